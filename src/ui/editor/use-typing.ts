import { useEffect, useRef, useState } from "preact/hooks";
import { type Draft, type Field, isCell, withButtons } from "../../calculator/draft.ts";
import { parseKeypad, splitKeys } from "../../calculator/notation/fields.ts";
import { chosen, type Stroke, type Typing } from "../../coach/editing/typing.ts";
import { type Input, resumed, type Typist, typedInto } from "../../coach/editing/typist.ts";
import { attempt, InputError } from "../../input/input-error.ts";
import { newId } from "../../storage/kind.ts";
import { act, type Current, current } from "../current.ts";
import { messageFor, notify } from "../notices.ts";

export interface Keyboard extends Typing {
  strike: (stroke: Stroke) => void;
  choose: (field: Field | undefined, goal?: number) => void;
  change: (draft: Draft) => void;
}

/** The cursor in the open level's puzzle. A keyboard types as the pad does, and its Enter calls `onEnter`. */
export function useTyping(start: Omit<Typing, "cursor">, first: Field | undefined, onEnter: () => void): Keyboard {
  const [typist, setTypist] = useState((): Typist => ({ ...chosen(start, first), gesture: `${newId()} ` }));
  // Strokes can come faster than renders.
  const latest = useRef({ typist, onEnter });
  latest.current.onEnter = onEnter;

  function strike(input: Input): void {
    const { typist, action } = typedInto((current.peek() as Current).record, latest.current.typist, input);
    latest.current.typist = typist;
    setTypist(typist);
    if (action) act(action);
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: the listeners read only `latest` and `current`
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const stroke = latest.current.typist.cursor && strokeOf(event);
      if (!stroke) return;
      event.preventDefault();
      if (stroke === "enter") latest.current.onEnter();
      else strike(stroke);
    }
    /** Several keys at once, which replace those that are there. Elsewhere, pasted text is taken for a whole level. */
    function onPaste(event: ClipboardEvent): void {
      const [field, text] = [latest.current.typist.cursor?.field, event.clipboardData?.getData("text/plain")];
      if (!field || !isCell(field) || !text) return;
      event.stopImmediatePropagation();
      const keypad = attempt(() => parseKeypad(splitKeys(text)));
      if (keypad instanceof InputError) notify({ topic: "paste", tone: "problem", text: messageFor(keypad) });
      else if (keypad.buttons.length === 1) for (const sign of text.trim()) strike({ type: "sign", sign });
      else {
        const { puzzle } = (current.peek() as Current).record;
        const stored = String(keypad.stored ?? puzzle.stored);
        strike({ type: "change", draft: { ...withButtons(puzzle, keypad.buttons), stored } });
        strike({ type: "choose", field: undefined });
      }
    }
    addEventListener("keydown", onKeyDown);
    addEventListener("paste", onPaste, true);
    return () => {
      removeEventListener("keydown", onKeyDown);
      removeEventListener("paste", onPaste, true);
    };
  }, []);

  return {
    ...resumed(typist, start.draft),
    strike,
    choose: (field, goal) => strike({ type: "choose", field, goal }),
    change: (draft) => strike({ type: "change", draft }),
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
