/** The near end of the engine's thread. Whatever goes wrong there becomes a rejected promise here. */
import type { Column, LineImage, Recogniser } from "../vision/recogniser.ts";
import type { EngineAnswer } from "./engine.ts";

export interface EngineThread {
  send: (line: LineImage) => void;
  end: () => void;
}

/** Starts the thread. It reports its own errors and its end to `hear`, as failures. */
export type StartThread = (hear: (answer: EngineAnswer) => void) => EngineThread;

class OcrError extends Error {
  override readonly name = "OcrError";
}

/** An engine that the system has killed tells nobody. A line takes milliseconds, but loading may mean a download. */
const PATIENCE_SECONDS = { loading: 90, line: 20 };

/** The engine loads in the background, so that a picture can be decoded and located meanwhile. */
export class Ocr {
  readonly ready: Promise<unknown>;
  private readonly thread: EngineThread;
  private readonly waiting: { resolve: (columns: Column[]) => void; reject: (error: Error) => void }[] = [];
  private watchdog: ReturnType<typeof setTimeout> | undefined;
  private failure: OcrError | undefined;

  constructor(startThread: StartThread) {
    this.thread = startThread((answer) => this.hear(answer));
    this.ready = this.nextAnswer(PATIENCE_SECONDS.loading);
    // Whoever needs the engine hears of its failure.
    this.ready.catch(() => {});
  }

  /** Once it has failed or been stopped, it refuses every line. */
  get hasEnded(): boolean {
    return this.failure !== undefined;
  }

  readonly recognise: Recogniser = (line) => {
    if (this.failure) return Promise.reject(this.failure);
    this.thread.send(line);
    return this.nextAnswer(PATIENCE_SECONDS.line);
  };

  stop(why = "it was stopped"): void {
    if (this.failure) return;
    this.failure = new OcrError(why);
    clearTimeout(this.watchdog);
    this.thread.end();
    for (const { reject } of this.waiting.splice(0)) reject(this.failure);
  }

  private nextAnswer(seconds: number): Promise<Column[]> {
    if (this.waiting.length === 0) this.watch(seconds);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  private hear(answer: EngineAnswer): void {
    clearTimeout(this.watchdog);
    if ("failure" in answer) this.stop(answer.failure);
    else this.waiting.shift()?.resolve(answer.columns);
    if (this.waiting.length > 0) this.watch(PATIENCE_SECONDS.line);
  }

  /** It counts a second at a time, so that any time for which a phone has suspended the page counts as one. */
  private watch(seconds: number): void {
    this.watchdog = setTimeout(() => (seconds > 1 ? this.watch(seconds - 1) : this.stop("it stopped answering")), 1000);
  }
}
