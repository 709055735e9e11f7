import { transfer } from "comlink";
import type { Followed } from "../../coach/tracking/follow.ts";
import { isSettled, NOTHING_SEEN, type Watch } from "../../coach/tracking/watch.ts";
import type { LevelEntry } from "../../storage/levels.ts";
import type { Reading } from "../../vision/reading.ts";
import { reader, solver } from "../../workers/bridges.ts";
import type { PlacedMarks } from "../host.ts";
import type { Frame, Source } from "./sources.ts";
import { Stillness } from "./stillness.ts";

/** One look at the game. */
export interface Glimpse {
  frame: Frame;
  reading: Reading;
  watch: Watch;
}

export interface Watcher {
  openLevel: () => LevelEntry | undefined;
  /** After each look. `followed` is there if the coach had something to weigh. */
  onGlimpse: (glimpse: Glimpse, followed?: Followed) => void | Promise<void>;
  onPause?: () => void;
  /** What to draw on the game, after each look. */
  marksFor?: (glimpse: Glimpse) => PlacedMarks[];
}

/** In milliseconds. A change too small to notice is found after this long. */
const READ_ANYWAY = 10_000;

/** Reads frame after frame and tells the coach, until the signal ends it. */
export async function watchGame(source: Source, signal: AbortSignal, watcher: Watcher): Promise<void> {
  const stillness = new Stillness();
  let watch = NOTHING_SEEN;
  let last: { reading: Reading; time: number } | undefined;
  let weighed: LevelEntry["record"] | undefined;

  async function lookAt(frame: Frame): Promise<Glimpse | undefined> {
    const start = performance.now();
    const isNew = (await stillness.hasChanged(frame)) || !last || start - last.time > READ_ANYWAY;
    if (isNew || !last) {
      const bitmap = await createImageBitmap(frame.image);
      last = { reading: await reader.run<Reading>((api) => api.readFrame(transfer(bitmap, [bitmap]))), time: start };
    }
    const { reading } = last;
    stillness.focusOn(reading.kind === "not-game" ? undefined : reading.outline);
    // For the benchmark, and for a browser's profiler.
    performance.clearMeasures(performance.measure(isNew ? "reading" : "still", { start }).name);

    const open = watcher.openLevel();
    const isWorthWeighing = isNew || !isSettled(watch) || open?.record !== weighed;
    const [before, level] = [watch, open && { id: open.id, record: open.record }];
    const followed = isWorthWeighing ? await solver.run((api) => api.follow(before, level, reading)) : undefined;
    // If the player has changed the level meanwhile, the next look is weighed against that.
    if (signal.aborted || open?.record !== watcher.openLevel()?.record) return undefined;
    [watch, weighed] = [followed?.watch ?? watch, open?.record];
    await watcher.onGlimpse({ frame, reading, watch }, followed);
    return { frame, reading, watch };
  }

  try {
    while (!signal.aborted) {
      const frame = await source.frame();
      if (!frame) watcher.onPause?.();
      const glimpse = frame && (await lookAt(frame));
      const placed = (glimpse && !signal.aborted && watcher.marksFor?.(glimpse)) || [];
      await source.mark?.(placed);
      await new Promise((resume) => setTimeout(resume, source.pause));
    }
  } finally {
    await source.mark?.([]);
  }
}
