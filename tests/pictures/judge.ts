/** Compares a line of `calcsnap read --json` with the truth. An error is silent unless the wrong field itself is marked. */
export function judge(read, expected) {
  if (read.kind !== "level" || expected.kind !== "level") {
    const exact = read.kind === expected.kind;
    // Turning a level down is a miss that the player sees; making one up is not.
    return { wrong: exact ? [] : ["kind"], silent: !exact && read.kind === "level" ? ["kind"] : [], marked: false };
  }
  const differs = (field) => JSON.stringify(read[field]) !== JSON.stringify(expected[field]);
  const wrong = [
    ...["start", "goals", "moves", "portal", "stored"].filter(differs),
    ...wrongKeys(read, expected.buttons),
  ];
  return { wrong, silent: wrong.filter((field) => !read.doubtful.includes(field)), marked: read.doubtful.length > 0 };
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
