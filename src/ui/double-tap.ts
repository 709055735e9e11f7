/** How soon, in milliseconds, and how near, in pixels, a second tap counts as part of the first. */
const DOUBLE = { time: 400, distance: 32 };

const CONTROLS = "button, a, input, textarea, label, summary, dialog";

/**
 * A tap often changes what lies under the finger, and the second half of a double tap would hit that. So it counts
 * only on the same control, still saying the same; and not even there if the control has `data-once`.
 */
export function guardAgainstDoubleTaps(): void {
  let first: { x: number; y: number; time: number; control: Element | null; text?: string | null } | undefined;

  function isStray({ clientX, clientY, timeStamp, target }: MouseEvent): boolean {
    if (!first || timeStamp - first.time > DOUBLE.time) return false;
    if (Math.hypot(clientX - first.x, clientY - first.y) > DOUBLE.distance) return false;
    const control = (target as Element).closest(CONTROLS);
    if (control === first.control)
      return control?.textContent !== first.text || control?.hasAttribute("data-once") === true;
    // A neighbour that was there all along is fair game, as when digits are typed quickly.
    return !first.control?.contains(document.elementFromPoint(first.x, first.y)) || first.control.matches("dialog");
  }

  function guard(event: MouseEvent): void {
    // The keyboard, and a label passing its click on, have no count of clicks or no new time.
    if (event.detail === 0 || !event.isTrusted || (event.type === "click" && event.timeStamp === first?.time)) return;
    if (isStray(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      const control = (event.target as Element).closest(CONTROLS);
      first = { x: event.clientX, y: event.clientY, time: event.timeStamp, control, text: control?.textContent };
    }
  }
  // The focus moves, and a keyboard opens, before the click.
  addEventListener("mousedown", guard, true);
  addEventListener("click", guard, true);
}
