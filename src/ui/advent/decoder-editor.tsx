import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ARROWS, type Arrow, type Calendar, type Mark } from "../../advent/calendar.ts";
import { withMark } from "../../advent/edits.ts";
import { Button } from "../parts/button.tsx";
import { Choice } from "../parts/choice.tsx";
import { DoorIcon } from "./door-icon.tsx";

export interface EditorProps {
  calendar: Calendar;
  onChange: (calendar: Calendar) => void;
}

export function stripeOptions({ stripes }: Calendar): [number, string][] {
  return stripes.map(({ colour }, at) => [at, `${at + 1} ${colour}`.trim()]);
}

const COMPASS: (Arrow | undefined)[] = ["NW", "N", "NE", "W", undefined, "E", "SW", "S", "SE"];
const DIGITS: [number | undefined, string][] = [
  ...Array.from({ length: 10 }, (_, digit): [number, string] => [digit, String(digit)]),
  [undefined, "None"],
];

export function DecoderEditor({ calendar, onChange }: EditorProps): JSX.Element {
  const [{ stripe, index }, select] = useState({ stripe: 0, index: 0 });
  const { marks } = calendar.stripes[stripe];
  const mark: Mark | undefined = marks[index];
  const set = (next: Mark): void => onChange(withMark(calendar, stripe, next));
  const [isRepeated, setRepeated] = useState(false);
  function toggled(arrows: Arrow[], arrow: Arrow): Arrow[] {
    if (arrows.includes(arrow)) return arrows.filter((other) => other !== arrow);
    return isRepeated ? [...arrows, arrow] : [arrow];
  }
  function next(): void {
    select(
      index + 1 < marks.length
        ? { stripe, index: index + 1 }
        : { stripe: (stripe + 1) % calendar.stripes.length, index: 0 },
    );
  }
  return (
    <div class="columns tight">
      <div class="stack tight">
        <Choice
          label="Stripe"
          options={stripeOptions(calendar)}
          value={stripe}
          onChange={(at) => select({ stripe: at, index: 0 })}
        />
        <div class="palette">
          {marks.map(({ icon, arrows, digit }, at) => (
            <button key={icon} type="button" aria-pressed={at === index} onClick={() => select({ stripe, index: at })}>
              <DoorIcon icon={icon} stripe={stripe} />
              <span class="spoken">{icon}</span> {arrows.map((arrow) => ARROWS[arrow].sign).join("") || "?"} {digit}
            </button>
          ))}
        </div>
      </div>
      {mark && (
        <div class="stack tight">
          <div class="compass">
            {COMPASS.map((arrow) =>
              arrow ? (
                <Button
                  key={arrow}
                  label={`Points ${ARROWS[arrow].name}`}
                  pressed={mark.arrows.includes(arrow)}
                  onClick={() => set({ ...mark, arrows: toggled(mark.arrows, arrow) })}
                >
                  {ARROWS[arrow].sign}
                </Button>
              ) : (
                <Button key="next" look="primary" onClick={next}>
                  Next
                </Button>
              ),
            )}
          </div>
          <Button pressed={isRepeated} onClick={() => setRepeated(!isRepeated)}>
            An icon has several arrows
          </Button>
          <div class="digits">
            <Choice
              label={`The digit that shows ${mark.icon}, if you want codes`}
              options={DIGITS}
              value={mark.digit}
              onChange={(digit) => set({ ...mark, digit })}
            />
          </div>
        </div>
      )}
    </div>
  );
}
