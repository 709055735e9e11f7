import { useEffect } from "preact/hooks";
import { usePageVisibility } from "./use-page-visibility.ts";

/** Keeps the screen on, where the browser lets it. The lock is lost whenever the page is hidden. */
export function useWakeLock(): void {
  const isVisible = usePageVisibility();
  useEffect(() => {
    if (!isVisible || !navigator.wakeLock) return undefined;
    const ended = new AbortController();
    let lock: Promise<WakeLockSentinel | undefined>;
    function request(): void {
      lock = navigator.wakeLock.request("screen").catch(() => {
        // WebKit grants it only in a tap.
        addEventListener("click", request, { once: true, signal: ended.signal });
        return undefined;
      });
    }
    request();
    return () => {
      ended.abort();
      lock.then((held) => held?.release());
    };
  }, [isVisible]);
}
