import type { Reason } from "../reading.ts";

/**
 * All that is measured about a field, each with the reason that the player is given if it weighs most. More is always
 * worse. Those with no reason only say what sort of field it is.
 */
export const MEASURES = {
  // Of the model's reading.
  modelUnsure: "blurred",
  secondReading: "two likely readings",
  scribble: "drawn on",
  // Of the print.
  blur: "blurred",
  smallPrint: "blurred",
  faintInk: "glare",
  halfTones: "blurred",
  unevenInk: "glare",
  oddFirstSign: "drawn on",
  tintedInk: "drawn on",
  solidInk: "covered",
  strayInk: "drawn on",
  scratched: "drawn on",
  offCentre: "covered",
  widestGap: "covered",
  atRim: "covered",
  extraSigns: "drawn on",
  missingSigns: "blurred",
  lineFillsField: "drawn on",
  smallerThanOthers: "covered",
  // Of the surface, near the print or all over it.
  brighter: "glare",
  burntOut: "glare",
  darker: "covered",
  edge: "covered",
  tint: "covered",
  brightSpot: "glare",
  edgeAnywhere: "covered",
  tintAnywhere: "covered",
  // Of the other fields. What has spoilt them has hardly spared this one.
  digitsUnsure: "blurred",
  troubleElsewhere: "blurred",
  // Of the part as a whole.
  notFound: "covered",
  outside: "cut off",
  unevenBar: "covered",
  chipBeyond: "covered",
  misfit: "covered",
  gapCovered: "covered",
  otherGround: "covered",
  otherPaint: "glare",
  // Of a cell in which no key was read.
  labelUnderneath: "covered",
  inkOnEmpty: "covered",
  unlikeEmpty: "covered",
  keyPaint: "covered",
  foreignPaint: "covered",
  notFurniture: "covered",
  secondClearKey: "covered",
  mayHoldKey: undefined,
  // What sort of field it is.
  isSecondGame: undefined,
  isDisplay: undefined,
  isKey: undefined,
  isPaleKey: undefined,
  isCounter: undefined,
  isLevel: undefined,
  isHeading: undefined,
  isChip: undefined,
  isPortal: undefined,
  hasMarks: undefined,
  isNoKey: undefined,
  standsApart: undefined,
} satisfies Record<string, Reason | undefined>;

export type MeasureName = keyof typeof MEASURES;

/** What is left out counts as 0. */
export type Measures = Partial<Record<MeasureName, number>>;
