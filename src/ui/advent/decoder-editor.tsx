import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ARROWS, type Arrow, type Mark } from "../../advent/calendar.ts";
import { withMark } from "../../advent/edits.ts";
import { describeIcon } from "../../words/puzzles.ts";
import { capitalised, t } from "../../words/say.ts";
import { Button } from "../controls/button.tsx";
import { Choice } from "../controls/choice.tsx";
import { Disclosure } from "../controls/disclosure.tsx";
import { DoorIcon } from "./door-icon.tsx";
import { type EditorProps, marksIn, nextGap, stripeOptions } from "./editing.ts";

const COMPASS: (Arrow | undefined)[] = ["NW", "N", "NE", "W", undefined, "E", "SW", "S", "SE"];
const DIGITS = Array.from({ length: 10 }, (_, digit): [number | undefined, string] => [digit, String(digit)]);

/** A first arrow moves on to the next icon that has none. After the last, none is chosen. */
export function DecoderEditor({ calendar, at, onChange, onMove }: EditorProps): JSX.Element {
  const marks = marksIn(calendar);
  const chosen: (typeof marks)[0] | undefined = marks[at];
  const stripe = chosen?.stripe ?? (at < 0 ? 0 : calendar.stripes.length - 1);
  const [isRepeated, setRepeated] = useState(false);
  const moveTo = (next: number): void => onMove({ part: "decoder", at: next });
  const set = (mark: Mark, next = at): void =>
    onChange(withMark(calendar, stripe, mark), { part: "decoder", at: next });

  function point(mark: Mark, arrow: Arrow): void {
    const others = mark.arrows.filter((other) => other !== arrow);
    if (isRepeated) set({ ...mark, arrows: others.length < mark.arrows.length ? others : [...others, arrow] });
    else set({ ...mark, arrows: [arrow] }, mark.arrows.length === 0 ? nextGap(calendar, "decoder", at).at : at);
  }
  return (
    <div class="columns tight">
      <div class="stack tight">
        <Choice
          label={t("entering.stripe")}
          hidesLabel
          options={stripeOptions(calendar)}
          value={stripe}
          onChange={(other) => moveTo(marks.findIndex((one) => one.stripe === other))}
        />
        <div class="palette">
          {marks.map(
            ({ stripe: own, mark: { icon, arrows, digit } }, index) =>
              own === stripe && (
                <button key={icon} type="button" aria-pressed={index === at} onClick={() => moveTo(index)}>
                  <DoorIcon calendar={calendar} icon={icon} stripe={stripe} />
                  <span class="spoken">{describeIcon(icon)}</span>{" "}
                  {arrows.map((arrow) => ARROWS[arrow].sign).join("") || "?"} {digit}
                </button>
              ),
          )}
        </div>
      </div>
      <div class="stack tight">
        <p class="note" role="status">
          {chosen ? t("entering.whichWay") : t("entering.allArrows")}
        </p>
        {chosen && (
          <>
            <div class="compass">
              {COMPASS.map((arrow) =>
                arrow ? (
                  <Button
                    key={arrow}
                    label={t("entering.points", { way: t(`arrow.${arrow}`) })}
                    pressed={chosen.mark.arrows.includes(arrow)}
                    onClick={() => point(chosen.mark, arrow)}
                  >
                    {ARROWS[arrow].sign}
                  </Button>
                ) : (
                  <span key="icon" class="icon-hint">
                    <DoorIcon calendar={calendar} icon={chosen.mark.icon} stripe={stripe} />
                  </span>
                ),
              )}
            </div>
            <Disclosure summary={t("entering.digits")} startsOpen={marks.some(({ mark }) => mark.digit !== undefined)}>
              <div class="mark-digits">
                <Choice
                  label={t("entering.digit")}
                  options={[...DIGITS, [undefined, capitalised(t("common.none"))]]}
                  value={chosen.mark.digit}
                  onChange={(digit) => set({ ...chosen.mark, digit })}
                />
              </div>
            </Disclosure>
            <Button pressed={isRepeated} onClick={() => setRepeated(!isRepeated)}>
              {t("entering.twice")}
            </Button>
          </>
        )}
      </div>
    </div>
  );
}
