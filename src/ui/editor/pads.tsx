import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { findKey } from "../../calculator/rules/key.ts";
import { type KeyColour, nameOfKind } from "../../calculator/rules/key-kinds.ts";
import { namedKeysFor } from "../../coach/editing/named-keys.ts";
import { type Stroke, stemOf, textAt } from "../../coach/editing/typing.ts";
import { t } from "../../words/say.ts";
import { Button } from "../controls/button.tsx";
import { Icon } from "../controls/icon.tsx";
import { KeyCap } from "../controls/key-cap.tsx";
import type { Keyboard } from "./use-typing.ts";
import "./pads.css";

interface PadProps {
  keyboard: Keyboard;
  /** The buttons that end the last row. */
  children: ComponentChildren;
}

function padKey({ strike }: Keyboard, stroke: Stroke, face: ComponentChildren, label?: string, look = ""): JSX.Element {
  return (
    // The focus stays where it is, so that a keyboard's Enter does not press this again.
    <button
      key={label ?? face}
      type="button"
      class={`button ${look}`}
      aria-label={label}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => strike(stroke)}
    >
      {face}
    </button>
  );
}

const signs = (keyboard: Keyboard, text: string, look?: string): JSX.Element[] =>
  text.split(" ").map((sign) => padKey(keyboard, { type: "sign", sign }, sign, undefined, look));

const eraseKey = (keyboard: Keyboard): JSX.Element =>
  padKey(keyboard, { type: "erase" }, <Icon name="erase" />, t("common.erase"));

/** A phone's keypad. The number of moves has neither a sign nor a point. */
export function NumberPad({ keyboard, children }: PadProps): JSX.Element {
  const isWhole = keyboard.cursor?.field === "moves";
  return (
    <div class="pad number-pad">
      {signs(keyboard, "1 2 3")}
      {eraseKey(keyboard)}
      {signs(keyboard, "4 5 6")}
      {isWhole ? <span /> : padKey(keyboard, { type: "flip sign" }, "±", `± ${t("editor.sign")}`)}
      {signs(keyboard, "7 8 9")}
      {isWhole ? <span /> : padKey(keyboard, { type: "sign", sign: "." }, ".", t("editor.point"))}
      <span />
      {signs(keyboard, "0")}
      <div class="pad-end">{children}</div>
    </div>
  );
}

/** For a goal that is a word. */
export function LetterPad({ keyboard, children }: PadProps): JSX.Element {
  return (
    <div class="pad letter-pad">
      {signs(keyboard, [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].join(" "))}
      {eraseKey(keyboard)}
      <div class="pad-end">{children}</div>
    </div>
  );
}

/** The digits and the signs that labels are made of, below the named keys that fit. */
export function KeyPad({
  keyboard,
  game,
  paint,
  children,
}: PadProps & { game: 1 | 2; paint?: KeyColour }): JSX.Element {
  const [turned, setTurned] = useState(0);
  const isOver = keyboard.cursor?.isSelected || (keyboard.isNew && findKey(textAt(keyboard)));
  const pages = namedKeysFor({ game, paint, typed: isOver ? "" : textAt(keyboard) });
  const page = turned % pages.length;
  const comesLast = page === pages.length - 2;
  return (
    <>
      <div class="pad named-keys">
        {pages[page].map((kind) => (
          <button
            key={kind.label}
            type="button"
            data-once
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => keyboard.strike({ type: "name", kind })}
          >
            <span class="spoken">{t(`kind.${nameOfKind(kind)}`)}: </span>
            <KeyCap label={stemOf(kind)} colour={kind.colour} />
          </button>
        ))}
      </div>
      <div class="pad label-pad">
        {signs(keyboard, "1 2 3")}
        {signs(keyboard, "+ -", "sign-key")}
        {signs(keyboard, "4 5 6")}
        {signs(keyboard, "x /", "sign-key")}
        {signs(keyboard, "7 8 9")}
        {signs(keyboard, "=>", "sign-key arrow")}
        {eraseKey(keyboard)}
        <Button leavesFocus onClick={() => setTurned(page + 1)}>
          <small>{comesLast && game === 1 ? t("editor.gameTwoKeys") : t("editor.moreKeys")}</small>
        </Button>
        {signs(keyboard, "0")}
        <div class="pad-end">{children}</div>
      </div>
    </>
  );
}
