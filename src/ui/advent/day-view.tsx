import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ARROWS, arrowsBetween, type Calendar, codeFor } from "../../advent/calendar.ts";
import { daysUpTo, describeTour, type Tour } from "../../advent/tour.ts";
import { Button } from "../parts/button.tsx";
import { Problem } from "../parts/field.tsx";
import { DoorIcons, describeIcons } from "./door-icon.tsx";
import { Doors } from "./doors.tsx";

interface DayViewProps {
  calendar: Calendar;
  tour: Tour;
  day: number;
  onDay: (day: number) => void;
}

const HELP = ["Show the first arrow", "Show the icons", "Show the door"];

/** The doors up to a day, and help toward the next one in steps. Nothing beyond that is put in the page. */
export function DayView({ calendar, tour, day, onDay }: DayViewProps): JSX.Element {
  const [progress, setProgress] = useState<{ day: number; help: number; guess?: number; showsCode?: boolean }>();
  const state = progress?.day === day ? progress : { day, help: 0 };
  const { help, guess } = state;
  const [yesterday, today, next] = [day - 2, day - 1, day].map((index): number | undefined => tour.doors[index]);
  const [from, to] = help > 0 ? [today, next] : [yesterday, today];
  const arrows =
    from === undefined || to === undefined
      ? undefined
      : arrowsBetween(calendar, from, to)?.slice(0, help > 0 && help < HELP.length ? 1 : undefined);
  const code = next === undefined ? undefined : codeFor(calendar, next);
  const isLast = day === calendar.doors.length;

  return (
    <div class="stack tight">
      <div class="day-stepper">
        <Button icon="minus" label="Previous day" disabled={day === 1} onClick={() => onDay(day - 1)} />
        <h2 class="headline" aria-live="polite">
          Day {day}
        </h2>
        <Button icon="plus" label="Next day" disabled={isLast} onClick={() => onDay(day + 1)} />
      </div>
      <Doors
        calendar={calendar}
        days={daysUpTo(calendar, tour, help === HELP.length ? day + 1 : day)}
        current={guess ?? today}
        trail={arrows && from !== undefined ? { from, arrows } : undefined}
        onPick={(door) => setProgress({ ...state, guess: door })}
      />
      <Problem message={describeTour(tour)} />
      {next === undefined ? (
        <p class="lead">{isLast ? "That is the last door." : `The door of day ${day + 1} is not known.`}</p>
      ) : (
        <>
          <div class="card stack tight" role="status">
            {guess === undefined ? (
              help < HELP.length && <p>Is this the right door for day {day + 1}? Tap one to ask.</p>
            ) : (
              <p class="lead">
                <b>{guess === next ? `Yes, that is the door of day ${day + 1}.` : "No, not that one."}</b>
              </p>
            )}
            {help > 0 && (
              <p>
                {arrows
                  ? `${arrows.length > 1 ? "The arrows point" : "The first arrow points"} ${arrows.map((arrow) => ARROWS[arrow].name).join("; ")}.`
                  : "The arrows are not known."}
              </p>
            )}
            {help > 1 && (
              <p class="icon-hint">
                <DoorIcons door={calendar.doors[next]} /> {describeIcons(calendar.doors[next])}
              </p>
            )}
            {state.showsCode && (
              <p>
                The code of day {day} is <b>{code}</b>.
              </p>
            )}
          </div>
          <div class="buttons">
            <Button
              look="primary"
              onClick={() =>
                help < HELP.length ? setProgress({ ...state, help: help + 1, guess: undefined }) : onDay(day + 1)
              }
            >
              {HELP[help] ?? `Go on to day ${day + 1}`}
            </Button>
            {code && <Button onClick={() => setProgress({ ...state, showsCode: true })}>Show the code</Button>}
          </div>
        </>
      )}
    </div>
  );
}
