import { useEffect } from "preact/hooks";
import { usePageVisibility } from "./use-page-visibility.ts";

/** Keeps the screen on, where the browser lets it. The lock is lost whenever the page is hidden. */
export function useWakeLock(): void {
  const isVisible = usePageVisibility();
  useEffect(() => {
    const lock = isVisible ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
    return () => void lock?.then((held) => held?.release());
  }, [isVisible]);
}
