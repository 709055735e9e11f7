import type { JSX } from "preact";
import { STRIPES } from "../../advent/calendar.ts";
import { withIcon } from "../../advent/edits.ts";
import { describeIcon } from "../../words/puzzles.ts";
import { t } from "../../words/say.ts";
import { Button } from "../controls/button.tsx";
import { Choice } from "../controls/choice.tsx";
import { DoorIcon } from "./door-icon.tsx";
import { Doors } from "./doors.tsx";
import { type EditorProps, nextGap, stripeOptions } from "./editing.ts";

/** Each icon tapped moves on to the next that is missing. After the last, no door is chosen. */
export function DoorsEditor({ calendar, at, onChange, onMove }: EditorProps): JSX.Element {
  const [door, stripe] = [Math.floor(at / STRIPES), at % STRIPES];
  const isChosen = door in calendar.doors;
  const moveTo = (next: number): void => onMove({ part: "doors", at: next });
  const enter = (icon: string | null): void =>
    onChange(withIcon(calendar, door, stripe, icon), nextGap(calendar, "doors", at));
  return (
    <div class="columns tight">
      <Doors
        calendar={calendar}
        days={calendar.doors.map((_, other) => (other === calendar.start ? 1 : null))}
        current={door}
        onPick={(other) => moveTo(other * STRIPES)}
      />
      {isChosen ? (
        <div class="stack tight">
          <Choice
            label={t("entering.tapIcons")}
            options={stripeOptions(calendar)}
            value={stripe}
            onChange={(other) => moveTo(door * STRIPES + other)}
          />
          <div class="palette">
            {calendar.stripes[stripe].marks.map(({ icon }) => (
              <button
                key={icon}
                type="button"
                aria-label={describeIcon(icon)}
                aria-pressed={icon === calendar.doors[door][stripe]}
                onClick={() => enter(icon)}
              >
                <DoorIcon calendar={calendar} icon={icon} stripe={stripe} />
              </button>
            ))}
          </div>
          <div class="buttons">
            <Button onClick={() => enter(null)}>{t("entering.cannotSee")}</Button>
            <Button pressed={door === calendar.start} onClick={() => onChange({ ...calendar, start: door })}>
              {t("entering.first")}
            </Button>
          </div>
        </div>
      ) : (
        <div class="stack tight">
          <p role="status">{t("entering.allDoors")}</p>
          <Button look="primary" onClick={() => onMove(nextGap(calendar, "decoder", -1))}>
            {t("entering.toDecoder")}
          </Button>
        </div>
      )}
    </div>
  );
}
