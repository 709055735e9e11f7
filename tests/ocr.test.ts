import { expect, it, onTestFinished, vi } from "vitest";
import { Ocr } from "../src/ocr/ocr.ts";

/** An engine that has loaded, and is asked for a line. Each call of `wake` fires the timer that is due, however late. */
function waitingForALine() {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const thread = { hear() {} };
  const ocr = new Ocr((hear) => Object.assign(thread, { hear, send() {}, end() {} }));
  thread.hear({ columns: [] });
  return { ocr, thread, line: ocr.recognise({}), wake: () => vi.advanceTimersToNextTimer() };
}

it("the time for which the page was suspended does not count against the engine", async () => {
  const { thread, line, wake } = waitingForALine();
  wake();
  thread.hear({ columns: [] });
  expect(await line).toEqual([]);
});

it("an engine that says nothing for 20 seconds is given up", async () => {
  const { ocr, line } = waitingForALine();
  vi.advanceTimersByTime(19_000);
  expect(ocr.hasEnded).toBe(false);
  vi.advanceTimersByTime(1000);
  await expect(line).rejects.toThrow("stopped answering");
});
