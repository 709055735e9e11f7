import type { Flaw } from "../reading.ts";

/**
 * All that is measured about a field, each with the flaw of the picture that it is a sign of. More is always worse.
 * One that a clean picture of an unusual drawing can raise too is only "unsure". Those with neither say what sort of
 * field it is.
 */
export const MEASURES = {
  // Of the model's reading.
  modelUnsure: "unsure",
  secondReading: "unsure",
  scribble: "unsure",
  // Of the print.
  blur: "blurred",
  smallPrint: "blurred",
  faintInk: "unsure",
  firstSignShape: "drawn on",
  firstSignColour: "drawn on",
  solidInk: "unsure",
  strayInk: "drawn on",
  offCentre: "unsure",
  widestGap: "unsure",
  atSide: "unsure",
  atTopOrBottom: "unsure",
  extraSigns: "unsure",
  lineFillsField: "unsure",
  smallerThanOthers: "unsure",
  // Of the surface, near the print or all over it.
  brighter: "glare",
  burntOut: "glare",
  darker: "covered",
  edge: "covered",
  tint: "covered",
  edgeAnywhere: "covered",
  tintAnywhere: "covered",
  groundOfLabel: "covered",
  // Of the other fields. What has spoilt them has hardly spared this one.
  digitsUnsure: "unsure",
  troubleElsewhere: "unsure",
  // Of the part as a whole.
  notFound: "covered",
  outside: "cut off",
  unevenBar: "covered",
  chipBeyond: "covered",
  misfit: "unsure",
  gapCovered: "covered",
  otherGround: "covered",
  otherPaint: "unsure",
  // Of a cell in which no key was read.
  labelUnderneath: "unsure",
  unlikeEmpty: "covered",
  keyPaint: "covered",
  foreignPaint: "covered",
  notFurniture: "unsure",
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
  isNoKey: undefined,
  standsApart: undefined,
} satisfies Record<string, Flaw | "unsure" | undefined>;

export type MeasureName = keyof typeof MEASURES;

/** What is left out counts as 0. */
export type Measures = Partial<Record<MeasureName, number>>;
