import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { type KeyColour, nameOfKind } from "../../calculator/rules/key-kinds.ts";
import { namedKeysFor } from "../../coach/editing/named-keys.ts";
import { type Stroke, stemOf, textAt } from "../../coach/editing/typing.ts";
import { t } from "../../words/say.ts";
import { Button } from "../parts/button.tsx";
import { Icon } from "../parts/icon.tsx";
import { KeyCap } from "../parts/key-cap.tsx";
import type { Typist } from "./use-typing.ts";
import "./pads.css";

interface PadProps {
  typist: Typist;
  /** The buttons that end the last row. */
  children: ComponentChildren;
}

function padKey({ strike }: Typist, stroke: Stroke, face: ComponentChildren, label?: string, look = ""): JSX.Element {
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

const signs = (typist: Typist, text: string, look?: string): JSX.Element[] =>
  text.split(" ").map((sign) => padKey(typist, { type: "sign", sign }, sign, undefined, look));

const eraseKey = (typist: Typist): JSX.Element =>
  padKey(typist, { type: "erase" }, <Icon name="erase" />, t("common.erase"));

/** A phone's keypad. The number of moves has neither a sign nor a point. */
export function NumberPad({ typist, children }: PadProps): JSX.Element {
  const isWhole = typist.cursor?.field === "moves";
  return (
    <div class="pad number-pad">
      {signs(typist, "1 2 3")}
      {eraseKey(typist)}
      {signs(typist, "4 5 6")}
      {isWhole ? <span /> : padKey(typist, { type: "flip sign" }, "±", `± ${t("editor.sign")}`)}
      {signs(typist, "7 8 9")}
      {isWhole ? <span /> : padKey(typist, { type: "sign", sign: "." }, ".", t("editor.point"))}
      <span />
      {signs(typist, "0")}
      <div class="pad-end">{children}</div>
    </div>
  );
}

/** For a goal that is a word. */
export function LetterPad({ typist, children }: PadProps): JSX.Element {
  return (
    <div class="pad letter-pad">
      {signs(typist, [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].join(" "))}
      {eraseKey(typist)}
      <div class="pad-end">{children}</div>
    </div>
  );
}

/** The digits and the signs that labels are made of, below the named keys that fit. */
export function KeyPad({ typist, game, paint, children }: PadProps & { game: 1 | 2; paint?: KeyColour }): JSX.Element {
  const [turned, setTurned] = useState(0);
  const pages = namedKeysFor({ game, paint, typed: typist.cursor?.isSelected ? "" : textAt(typist) });
  const page = turned % pages.length;
  const comesLast = page === pages.length - 2;
  return (
    <>
      <div class="pad named-keys">
        {pages[page].map((kind) => (
          <button
            key={kind.label}
            type="button"
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => typist.strike({ type: "name", kind })}
          >
            <span class="spoken">{t(`kind.${nameOfKind(kind)}`)}: </span>
            <KeyCap label={stemOf(kind)} colour={kind.colour} />
          </button>
        ))}
      </div>
      <div class="pad label-pad">
        {signs(typist, "1 2 3")}
        {signs(typist, "+ -", "sign-key")}
        {signs(typist, "4 5 6")}
        {signs(typist, "x /", "sign-key")}
        {signs(typist, "7 8 9")}
        {signs(typist, "=>", "sign-key arrow")}
        {eraseKey(typist)}
        <Button leavesFocus onClick={() => setTurned(page + 1)}>
          <small>{comesLast && game === 1 ? t("editor.gameTwoKeys") : t("editor.moreKeys")}</small>
        </Button>
        {signs(typist, "0")}
        <div class="pad-end">{children}</div>
      </div>
    </>
  );
}
