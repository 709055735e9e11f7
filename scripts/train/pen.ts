// Prints the fields of a training picture in all sorts of type, scribbles beside some, and notes what it did.
import { SCRIBBLE, spellingOf } from "../../src/vision/recogniser.ts";
import { printed } from "../../tests/pictures/draw.ts";
import { PIXEL_FONTS, PLAIN_FONTS, SANS_FONTS, SEGMENT_FONTS } from "../../tests/pictures/type/fonts.ts";
import { gridFont } from "../../tests/pictures/type/grid-font.ts";
import { typeset } from "../../tests/pictures/type/lettering.ts";
import { segmentFont } from "../../tests/pictures/type/segment-font.ts";
import { otherText } from "./texts.ts";

function segments(random, text) {
  if (/^[-\d]+$/.test(text) && random.chance(0.12))
    return { font: random.pick(SEGMENT_FONTS), slant: random.between(0, 12) };
  const width = random.between(0.5, 0.68);
  const shape = { width, pitch: width + random.between(0.15, 0.3), thick: random.between(0.07, 0.135) };
  const font = segmentFont({ ...shape, gap: random.between(0, 0.35), pick: random.pick });
  return { font, slant: random.between(4, 13), shadow: random.between(0, 8) };
}

function grid(random) {
  const rows = random.pick([5, 5, 6, 7, 7, 7, 7, 8, 9, 9, 11, 13, 14]);
  const columns = Math.max(4, Math.round(rows * random.between(0.45, 0.85)) + (rows === 5 ? random.whole(0, 1) : 0));
  return gridFont({
    rows,
    columns,
    corner: columns > 6 && rows > 8 ? random.whole(1, 2) : 1,
    waist: random.between(-0.08, 0.08),
    bold: rows > 6 && columns > 4 && random.chance(0.15),
    fixed: random.chance(0.5),
    pick: random.pick,
  });
}

function pixels(random) {
  const font = random.chance(0.5) ? grid(random) : random.pick(random.chance(0.6) ? PIXEL_FONTS : SANS_FONTS);
  return {
    font,
    stretch: random.between(0.72, 1.28),
    tracking: random.chance(0.5) ? 0 : random.between(0, 0.45),
    weight: random.chance(0.2) ? 0.03 : 0,
  };
}

function sans(random, text, { font, slant }) {
  return {
    font: random.chance(0.2) ? font : random.pick(random.chance(0.5) ? PLAIN_FONTS : SANS_FONTS),
    // Game 1 sets its words very tight.
    tracking: random.between(/[a-z]{2}|=/.test(text) ? -0.2 : -0.12, 0.08),
    weight: random.chance(0.3) ? random.between(0, 0.05) : 0,
    slant: slant && random.chance(0.8) ? random.between(10, 26) : 0,
  };
}

/** Drawn toward the text from one side of it, with (0, 0) at the text's edge and 1 for its height. */
function scribble(random) {
  const { between } = random;
  const [near, y] = [between(0.05, 0.55), between(-0.3, 0.3)];
  const [far, rise, head] = [near + between(0.7, 2), between(-0.5, 0.5), between(0.12, 0.35)];
  const shaft = `M${far} ${y + rise}Q${(near + far) / 2} ${y + between(-0.2, 0.2)} ${near} ${y}`;
  const lean = between(-0.25, 0.25);
  const beyond = () => between(0.66, 0.95);
  const wobble = Array.from(
    { length: random.whole(3, 6) },
    (_, step) => `${near + step * between(0.1, 0.25)} ${between(-0.6, 0.6)}`,
  );
  const radius = between(0.18, 0.45);
  return random.pick([
    `<path d="${shaft}m${head} ${-head * 0.8}L${near} ${y}l${head} ${head * 0.8}"/>`,
    `<path d="${shaft}"/><path fill="currentColor" d="M${near} ${y}l${head} ${-head / 2}v${head}z"/>`,
    `<path d="M${far} ${y}H${near + head}"/><path fill="currentColor" stroke="none" d="M${near} ${y}l${head} ${-head / 2}v${head}z"/>`,
    `<path d="M${near + 1.1} ${y + rise}L${near} ${y}"/>`,
    `<path d="M${near + 0.2 + lean} ${-beyond()}L${near + 0.2 - lean} ${beyond()}"/>`,
    `<path d="M${near} ${-beyond()}Q${near + between(0.3, 0.7)} 0 ${near} ${beyond()}"/>`,
    `<path d="M${wobble.join("L")}"/>`,
    `<ellipse fill="currentColor" cx="${near + radius}" cy="${y}" rx="${radius}" ry="${radius * between(0.7, 1.4)}"/>`,
  ]);
}

/** `print` is for `drawing`. `notes` then has each field's spelling, its lines' boxes, and the side of its scribble. */
export function anyPen(random, game) {
  const notes = new Map();
  function print(field, given, placing) {
    const isSans = field !== "start" && (game === 1 || !field.startsWith("goals"));
    let text = isSans && random.chance(0.025) ? otherText(random) : given;
    if (isSans && random.chance(0.2)) text = text.replace(/ (?!.*\n)/g, "");
    if (game === 2 && field.startsWith("cells") && random.chance(0.15)) {
      text = text.replace(/[A-Z]{3,}/, (word) => word[0] + word.slice(1).toLowerCase());
    }
    const type = isSans ? sans(random, text, placing) : game === 1 ? segments(random, text) : pixels(random);
    const style = {
      ...placing,
      stretch: random.between(0.86, 1.16),
      ...type,
      height: placing.height * random.between(0.85, 1.05),
    };
    const { boxes } = typeset(text, style);
    const spelling = spellingOf(text);
    if (boxes.length > 1 || !random.chance(field === "start" ? 0.2 : 0.025)) {
      notes.set(field, { spelling, boxes });
      return printed(text, style);
    }

    const [{ left, top, right, bottom }] = boxes;
    const side = field === "start" || random.chance(0.5) ? -1 : 1;
    const size = bottom - top;
    const isLight = /^#[a-f]/.test(style.fill);
    const colour = random.pick([style.fill, isLight ? "#fff" : "#000", isLight ? "#ffd60a" : "#e5352b"]);
    const place = `translate(${side < 0 ? left : right} ${(top + bottom) / 2}) scale(${side * size} ${size})`;
    const nib = `color="${colour}" stroke="${colour}" stroke-width="${random.between(0.05, 0.16)}" stroke-linecap="round"`;
    notes.set(field, { spelling: side < 0 ? SCRIBBLE + spelling : spelling + SCRIBBLE, boxes, side });
    return `${printed(text, style)}<g transform="${place}" fill="none" ${nib}>${scribble(random)}</g>`;
  }
  return { print, notes };
}
