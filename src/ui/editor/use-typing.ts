import { useEffect, useRef, useState } from "preact/hooks";
import { type Draft, type Field, isCell, withButtons } from "../../calculator/draft.ts";
import { parseKeypad, splitKeys } from "../../calculator/notation/fields.ts";
import { type Cursor, chosen, type Stroke, type Typing, typed } from "../../coach/editing/typing.ts";
import { differingFields } from "../../coach/level/puzzle.ts";
import { attempt, InputError } from "../../input/input-error.ts";
import { newId } from "../../storage/kind.ts";
import { act, current } from "../current.ts";
import { messageFor, notify } from "../notices.ts";

export interface Typist extends Typing {
  strike: (stroke: Stroke) => void;
  choose: (field: Field | undefined, goal?: number) => void;
  /** A change that is no stroke, such as a portal's places. */
  change: (draft: Draft) => void;
}

/** The cursor in the open level's puzzle. A keyboard types as the pad does, and its Enter calls `onEnter`. */
export function useTyping(puzzle: Draft, first: Field | undefined, onEnter: () => void): Typist {
  const [cursor, setCursor] = useState<Cursor | undefined>(first && { field: first, isSelected: true });
  // Strokes can come faster than renders. All that is typed in one visit to a field is one step to undo.
  const latest = useRef({ cursor, gesture: newId(), onEnter });
  latest.current.onEnter = onEnter;

  function apply(how: (typing: Typing) => Typing): void {
    const before = { draft: current.peek()?.record.puzzle ?? puzzle, cursor: latest.current.cursor };
    const after = how(before);
    const { gesture } = latest.current;
    if (after.cursor?.field !== before.cursor?.field) latest.current.gesture = newId();
    latest.current.cursor = after.cursor;
    setCursor(after.cursor);
    if (JSON.stringify(after.draft) !== JSON.stringify(before.draft))
      act({
        type: "corrected",
        puzzle: after.draft,
        settles: differingFields(before.draft, after.draft).filter(isTypedIn),
        gesture,
      });

    // One more goal says nothing about those that were read.
    function isTypedIn(field: Field): boolean {
      return field !== "goals" || before.draft.goals.length === 1;
    }
  }
  const strike = (stroke: Stroke): void => apply((typing) => typed(typing, stroke));

  // biome-ignore lint/correctness/useExhaustiveDependencies: the listeners read only `latest` and `current`
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const stroke = latest.current.cursor && strokeOf(event);
      if (!stroke) return;
      event.preventDefault();
      if (stroke === "enter") latest.current.onEnter();
      else strike(stroke);
    }
    /** Several keys at once, which replace those that are there. Elsewhere, pasted text is taken for a whole level. */
    function onPaste(event: ClipboardEvent): void {
      const [field, text] = [latest.current.cursor?.field, event.clipboardData?.getData("text/plain")];
      if (!field || !isCell(field) || !text) return;
      event.stopImmediatePropagation();
      const keypad = attempt(() => parseKeypad(splitKeys(text)));
      if (keypad instanceof InputError) notify({ topic: "paste", tone: "problem", text: messageFor(keypad) });
      else if (keypad.buttons.length === 1) for (const sign of text.trim()) strike({ type: "sign", sign });
      else
        apply(({ draft }) => ({
          draft: { ...withButtons(draft, keypad.buttons), stored: String(keypad.stored ?? draft.stored) },
        }));
    }
    addEventListener("keydown", onKeyDown);
    addEventListener("paste", onPaste, true);
    return () => {
      removeEventListener("keydown", onKeyDown);
      removeEventListener("paste", onPaste, true);
    };
  }, []);

  return {
    draft: puzzle,
    cursor,
    strike,
    choose: (field, goal) => apply((typing) => chosen(typing, field, goal)),
    change: (draft) => apply((typing) => ({ ...typing, draft })),
  };
}

function strokeOf({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): Stroke | "enter" | undefined {
  const isOn = (selector: string): boolean => target instanceof Element && target.matches(selector);
  // Some layouts type [ and ] with both Ctrl and Alt.
  if ((ctrlKey && !altKey) || metaKey || isOn("input, textarea")) return undefined;
  if (key === "Backspace" || key === "Delete") return { type: "erase" };
  // On a button of the pad, these two press it.
  if ((key === "Enter" || key === " ") && isOn("button:not(.surface *)")) return undefined;
  if (key === "Enter") return "enter";
  if (key === "," || key === ";") return { type: "next" };
  return key.length === 1 ? { type: "sign", sign: key } : undefined;
}
