import { cpus } from "node:os";

export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];
export const ms = (time) => `${time.toFixed(time < 10 ? 1 : 0)} ms`;
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

export function heading(text) {
  console.log(`\n${text}`);
}

export function describeMachine(...software) {
  console.log([`${cpus().length} × ${cpus()[0].model}`, `Node ${process.versions.node}`, ...software].join(", "));
}

/**
 * A figure's floor is what has been reached, less the noise between runs. Its goal is what would be good, and is the
 * floor itself if left out.
 */
const bounded = (isWithin) => (value, floor, goal) => ({
  floor,
  goal: goal ?? floor,
  holdsFloor: isWithin(value, floor),
  meetsGoal: isWithin(value, goal ?? floor),
});
export const atMost = bounded((value, bound) => value <= bound);
export const atLeast = bounded((value, bound) => value >= bound);

/** Prints a figure with its floor and its goal. Only a floor that does not hold fails the run. */
export function report(name, figure, bounds) {
  const verdict = bounds
    ? `floor ${bounds.floor}${bounds.holdsFloor ? "" : " BROKEN"}, goal ${bounds.goal}${bounds.meetsGoal ? "" : " not met"}`
    : "";
  console.log(`  ${name.padEnd(48)} ${figure.padEnd(40)} ${verdict}`.trimEnd());
  if (bounds && !bounds.holdsFloor) process.exitCode = 1;
}
