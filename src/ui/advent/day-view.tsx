import type { JSX } from "preact";
import { nextBoxCheck } from "../../advent/box-check.ts";
import { arrowsBetween, type Calendar } from "../../advent/calendar.ts";
import { codeOfDay, isSuspect, type MendedTour } from "../../advent/suspects.ts";
import { daysUpTo } from "../../advent/tour.ts";
import type { Code } from "../../input/message.ts";
import { t } from "../../words/say.ts";
import { Button } from "../controls/button.tsx";
import { BoxCheckView } from "./box-check.tsx";
import { BUILT_IN, chooseDay, dayIn } from "./calendars.ts";
import { DoorIcons, describeIcons } from "./door-icon.tsx";
import { Doors } from "./doors.tsx";
import { Trouble } from "./trouble.tsx";

interface DayViewProps {
  id: string;
  calendar: Calendar;
  tour: MendedTour;
  /** It lasts while the order is worked out anew, as after a check. */
  help: [Help | undefined, (help: Help) => void];
}

/** How much help has been given toward the day after `day`. */
export interface Help {
  day: number;
  help: number;
  guess?: number;
  showsCode?: boolean;
}

const HELP: Code[] = ["calendar.showArrow", "calendar.showIcons", "calendar.showDoor"];

/** The doors up to a day, and help toward the next one in steps. Nothing beyond that is put in the page. */
export function DayView({ id, calendar, tour, help: [progress, setProgress] }: DayViewProps): JSX.Element {
  const day = Math.max(1, Math.min(calendar.doors.length, dayIn(id)));
  const state: Help = progress?.day === day ? progress : { day, help: 0 };
  const { help, guess } = state;
  const [yesterday, today, next] = [day - 2, day - 1, day].map((index): number | undefined => tour.doors[index]);
  const check = id === BUILT_IN ? undefined : nextBoxCheck(calendar, tour);
  const asksForDoor = next !== undefined && (guess === next || help === HELP.length || state.showsCode === true);
  const due = check && check.day <= (asksForDoor ? day + 1 : day) ? check : undefined;
  const [from, to] = help > 0 ? [today, next] : [yesterday, today];
  const route = from === undefined || to === undefined ? undefined : arrowsBetween(calendar, from, to);
  const arrows = route?.slice(0, help > 0 && help < HELP.length ? 1 : undefined);
  const code = codeOfDay(calendar, tour, day);
  const isLast = day === calendar.doors.length;

  const goTo = (other: number): void => chooseDay(id, other);
  function verdictOn(door: number): string {
    if (door === next) return t("calendar.yes", { day: day + 1 });
    const opened = daysUpTo(calendar, tour, day)[door];
    return opened ? t("calendar.alreadyOpen", { day: opened }) : t("calendar.no");
  }
  const helpOn = (): void =>
    help < HELP.length ? setProgress({ ...state, help: help + 1, guess: undefined }) : goTo(day + 1);
  return (
    <div class="columns tight">
      <div class="stack tight">
        <div class="day-stepper">
          <Button icon="minus" label={t("calendar.previous")} once disabled={day === 1} onClick={() => goTo(day - 1)} />
          <h2 class="headline" aria-live="polite">
            {t("calendar.day", { day })}
          </h2>
          <Button icon="plus" label={t("calendar.next")} once disabled={isLast} onClick={() => goTo(day + 1)} />
        </div>
        <Doors
          calendar={calendar}
          days={daysUpTo(calendar, tour, due ? Math.max(1, due.day - 1) : help === HELP.length ? day + 1 : day)}
          current={due?.door ?? guess ?? today}
          trail={!due && arrows && from !== undefined ? { from, arrows } : undefined}
          onPick={(door) => !due && next !== undefined && setProgress({ ...state, guess: door })}
        />
      </div>
      <div class="stack tight">
        <Trouble id={id} calendar={calendar} tour={tour} />
        {due && !tour.doubtsStart ? (
          <BoxCheckView id={id} calendar={calendar} check={due} />
        ) : next === undefined ? (
          <p class="lead">{isLast ? t("calendar.last") : t("calendar.uncertain", { day: day + 1 })}</p>
        ) : (
          <>
            <div class="card stack tight" role="status">
              {guess === undefined ? (
                help < HELP.length && <p>{t("calendar.ask", { day: day + 1 })}</p>
              ) : (
                <p class="lead">
                  <b>{verdictOn(guess)}</b>
                </p>
              )}
              {help > 0 && (
                <p>
                  {arrows
                    ? t("calendar.arrows", {
                        count: arrows.length,
                        directions: arrows.map((arrow) => t(`arrow.${arrow}`)).join("; "),
                      })
                    : t("calendar.noArrows")}
                </p>
              )}
              {help > 1 &&
                (isSuspect(calendar, tour, next) ? (
                  <p>{t("calendar.noIcons")}</p>
                ) : (
                  <p class="row">
                    <span class="icon-hint">
                      <DoorIcons calendar={calendar} door={next} />
                    </span>{" "}
                    {describeIcons(calendar.doors[next])}
                  </p>
                ))}
              {state.showsCode && <p>{t("calendar.code", { day, code })}</p>}
            </div>
            <div class="buttons">
              <Button look="primary" once onClick={helpOn}>
                {help < HELP.length ? t(HELP[help]) : t("calendar.goOn", { day: day + 1 })}
              </Button>
              {code && (
                <Button onClick={() => setProgress({ ...state, showsCode: true })}>{t("calendar.showCode")}</Button>
              )}
            </div>
          </>
        )}
      </div>
    </div>
  );
}
