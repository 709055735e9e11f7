import { useLayoutEffect, useRef } from "preact/hooks";
import { addLayer } from "../router.ts";

/** While it is open, Back closes it and leaves the screen as it is. */
export function useLayer(isOpen: boolean, close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => (isOpen ? addLayer(() => latest.current()) : undefined), [isOpen]);
}
