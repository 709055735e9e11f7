/** The worker's end of a `Bridge`. */
import { expose } from "comlink";
import type { SearchOptions } from "../calculator/solver/search.ts";
import { describeProgress } from "../calculator/wording.ts";
import type { WorkerNews } from "./bridge.ts";

function tell(news: WorkerNews): void {
  postMessage(news);
}

export function reportProgress(progress: string): void {
  tell({ progress });
}

export const SEARCH_PROGRESS: SearchOptions = { onProgress: (progress) => reportProgress(describeProgress(progress)) };

export function serve(api: object): void {
  expose(api);
  const lifeLock = `calcsnap-worker-${Math.random()}`;
  // There are no locks over plain HTTP, and they are refused where storage is blocked.
  navigator.locks?.request(lifeLock, () => new Promise(() => tell({ lifeLock }))).catch(() => {});
}
