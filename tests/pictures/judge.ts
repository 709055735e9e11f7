/** Compares a line of `calcsnap read --json` with the truth. An error is silent unless the wrong field itself is marked. */
export function judge(read, expected) {
  if (read.kind !== "level" || expected.kind !== "level") {
    const exact = read.kind === expected.kind;
    // Turning a picture down is a miss that the player sees; saying that it shows something else is not.
    const isRefusal = read.kind === "unreadable" || read.kind === "not-game";
    return { wrong: exact ? [] : ["kind"], silent: exact || isRefusal ? [] : ["kind"], marked: false };
  }
  const differs = (field) => JSON.stringify(read[field]) !== JSON.stringify(expected[field]);
  const wrong = [
    ...["start", "goals", "moves", "portal", "stored"].filter(differs),
    ...wrongKeys(read, expected.buttons),
    // A level's number may be left out, but not made up.
    ...(read.level !== null && expected.level !== undefined && differs("level") ? ["level"] : []),
  ];
  return { wrong, silent: wrong.filter((field) => !read.doubtful.includes(field)), marked: read.doubtful.length > 0 };
}

/** From best to worst. `marked` is exact but has a doubt, and `asked` is wrong only in fields that have one. */
export const OUTCOMES = ["exact", "marked", "asked", "refused", "silent"];

/** One word for a reading, with the fields that it is about. */
export function outcomeOf(read, expected) {
  const { wrong, silent, marked } = judge(read, expected);
  if (silent.length > 0) return { outcome: "silent", fields: silent };
  if (wrong.includes("kind")) return { outcome: "refused", fields: [] };
  if (wrong.length > 0) return { outcome: "asked", fields: wrong };
  return marked ? { outcome: "marked", fields: read.doubtful } : { outcome: "exact", fields: [] };
}

/** Whether a picture of ../shared/rough or ../shared/overlaid is read as its `must` asks. */
export function meetsMust(read, expected) {
  const { wrong, silent, marked } = judge(read, expected);
  if (expected.must === "exact") return wrong.length === 0 && read.level === expected.level;
  return silent.length === 0 && (marked || expected.must === "exact or marked");
}

function wrongKeys({ buttons, doubtful }, expected) {
  if (buttons.length === expected.length) {
    return buttons.flatMap((label, index) => (label === expected[index] ? [] : [`buttons.${index}`]));
  }
  // With a key too many or too few, the sure ones must still be there, in order.
  let next = 0;
  const strays = buttons.flatMap((label, index) => {
    if (doubtful.includes(`buttons.${index}`)) return [];
    const at = expected.indexOf(label, next);
    next = at < 0 ? next : at + 1;
    return at < 0 ? [`buttons.${index}`] : [];
  });
  const extra = doubtful.find((name) => name.startsWith("buttons.")) ?? "buttons";
  return [...strays, buttons.length < expected.length ? "buttons" : extra];
}
