import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Field } from "../../calculator/draft.ts";

/**
 * A pad leaves room for only a part of the calculator. This scrolls to the field that is being corrected, and marks
 * the edges behind which there is more.
 */
export function useChosenInView(
  field: Field | undefined,
  picture: string | undefined,
): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: both change what lies where
  useLayoutEffect(() => {
    const stage = ref.current as HTMLDivElement;
    function markEdges(): void {
      stage.classList.toggle("more-above", stage.scrollTop > 8);
      stage.classList.toggle("more-below", stage.scrollHeight - stage.clientHeight - stage.scrollTop > 8);
    }
    const observer = new ResizeObserver(() => {
      stage.querySelector("[aria-current=true], .places")?.scrollIntoView({ block: "nearest" });
      markEdges();
    });
    observer.observe(stage);
    stage.addEventListener("scroll", markEdges);
    return () => {
      observer.disconnect();
      stage.removeEventListener("scroll", markEdges);
    };
  }, [field, picture]);
  return ref;
}
