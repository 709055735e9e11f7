import { once } from "node:events";
import { createWriteStream, openSync, statSync } from "node:fs";
import type { Writable } from "node:stream";
import { Budget } from "../calculator/solver/budget.ts";
import type { Chapter, WalkthroughFormat } from "../calculator/walkthrough.ts";
import { InputError } from "../input/input-error.ts";
import { printable } from "../input/text.ts";
import { say } from "../words/say.ts";
import { describeFileError } from "./files.ts";
import { refusal } from "./refusal.ts";

export const STATUS = { done: 0, no: 1, badInput: 2, gaveUp: 3 } as const;

/** The highest status wins. */
export function raiseStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

export function warn(message: string): void {
  clearProgress();
  process.stderr.write(`calcsnap: ${printable(message)}\n`);
}

export function warnAbout(file: string | null, text: string): void {
  warn(file === null ? text : `${file === "-" ? "standard input" : file}: ${text}`);
}

export interface OutputOptions {
  json?: boolean;
  /** The output is for Graphviz, so words for people go to standard error. */
  dot?: boolean;
  format?: WalkthroughFormat;
  output?: string;
}

/** Where a command's results go, for people or as JSON lines. */
export class Output {
  private stream: Writable | undefined;
  private isFirst = true;

  /** With a format, the results are gathered here, and written at the end. */
  readonly chapters: Chapter[] = [];

  constructor(private readonly options: OutputOptions) {}

  writesTo(file: string): boolean {
    return this.options.output !== undefined && isSameFile(file, this.options.output);
  }

  protect(inputs: readonly string[]): void {
    if (inputs.some((input) => this.writesTo(input)))
      throw refusal(`--output would overwrite the input ${this.options.output}`);
  }

  /** One result. Its lines for people are only worked out if they are wanted. */
  async result(data: object, lines: () => string[]): Promise<void> {
    if (this.options.json) return this.write([JSON.stringify(data)]);
    if (this.options.dot) return lines().forEach(warn);
    if (this.options.format) {
      const [title, ...warnings] = lines();
      return void this.chapters.push({ title, warnings, buttons: [], answers: [] });
    }
    await this.write([...(this.isFirst ? [] : [""]), ...lines()]);
    this.isFirst = false;
  }

  /** Does some work on one input. If that turns out bad, it says so in its place. `file` is null for an argument. */
  async guard(file: string | null, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      await this.refuse(file, error);
    }
  }

  async refuse(file: string | null, error: InputError): Promise<void> {
    const text = say(error.complaint);
    warnAbout(file, text);
    raiseStatus(STATUS.badInput);
    if (this.options.json) await this.write([JSON.stringify({ file, error: text })]);
  }

  async write(lines: readonly string[]): Promise<void> {
    // Opened only now, so that a run with nothing to say leaves an existing file as it is.
    this.stream ??= this.open();
    clearProgress();
    if (!this.stream.write(`${lines.map(printable).join("\n")}\n`)) await once(this.stream, "drain");
  }

  private open(): Writable {
    const { output } = this.options;
    if (!output || output === "-") return process.stdout;
    try {
      return createWriteStream(output, { fd: openSync(output, "w") }).on("error", (error) => {
        warn(`cannot write ${output}: ${describeFileError(error)}`);
        process.exit(STATUS.badInput);
      });
    } catch (error) {
      // Not an InputError, after which the run would go on.
      throw new Error(`cannot write ${output}: ${describeFileError(error)}`);
    }
  }
}

function isSameFile(one: string, other: string): boolean {
  try {
    const [first, second] = [one, other].map((path) => statSync(path));
    return first.isFile() && first.ino === second.ino && first.dev === second.dev;
  } catch {
    return false;
  }
}

let lastProgress = performance.now();
let isProgressShown = false;

/** A line that rewrites itself, on a terminal only, and only once the work has taken a moment. */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY || (!isProgressShown && performance.now() < 700)) return;
  if (isProgressShown && performance.now() - lastProgress < 100) return;
  process.stderr.write(`\r\x1b[K${printable(text).slice(0, (process.stderr.columns || 80) - 1)}`);
  [lastProgress, isProgressShown] = [performance.now(), true];
}

export function clearProgress(): void {
  if (isProgressShown) process.stderr.write("\r\x1b[K");
  isProgressShown = false;
}

export const newBudget = (): Budget => new Budget((progress) => showProgress(say(progress)));
