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

/** Prints a figure. If it has a target and misses it, the run fails. */
export function report(name, figure, target, isMet) {
  const verdict = target ? `${isMet ? "meets" : "MISSES"} ${target}` : "";
  console.log(`  ${name.padEnd(44)} ${figure.padEnd(46)} ${verdict}`.trimEnd());
  if (target && !isMet) process.exitCode = 1;
}
