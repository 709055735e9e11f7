import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Calendar } from "../../advent/calendar.ts";
import { unpackCalendar } from "../../advent/calendar-link.ts";
import { blankCalendar } from "../../advent/edits.ts";
import { EXIT_2020 } from "../../advent/exit-2020.ts";
import { attempt, InputError } from "../../input/input-error.ts";
import { t } from "../../words/say.ts";
import { puzzles } from "../../workers/bridges.ts";
import { Button } from "../controls/button.tsx";
import { Screen } from "../controls/screen.tsx";
import { TaskStatus } from "../controls/task-status.tsx";
import { messageFor, notify } from "../notices.ts";
import { navigate, route } from "../router.ts";
import { useTask } from "../use-task.ts";
import { CalendarEditor } from "./calendar-editor.tsx";
import { addCalendar, allCalendars, BUILT_IN, chosenCalendar } from "./calendars.ts";
import { CalendarsSheet } from "./calendars-sheet.tsx";
import { DayView, type Help } from "./day-view.tsx";
import { Doors } from "./doors.tsx";
import { placeIn, startEditing, useReturnToCalendar } from "./editing.ts";
import "./advent.css";

function followLink(packed: string): void {
  const calendar = attempt(() => unpackCalendar(packed));
  if (calendar instanceof InputError) notify({ topic: "link", tone: "problem", text: messageFor(calendar) });
  else addCalendar(calendar);
  navigate({ screen: "advent" }, "replace");
}

export function AdventScreen(): JSX.Element | null {
  const calendars = allCalendars();
  const query = new URLSearchParams(route.value.query);
  const [edited, packed] = [query.get("edit"), query.get("calendar")];
  useLayoutEffect(() => void (packed !== null && followLink(packed)), [packed]);
  const id = [edited, chosenCalendar.value].find((known) => known !== null && calendars.has(known)) ?? BUILT_IN;
  const calendar = calendars.get(id) ?? EXIT_2020;
  if (packed !== null) return null;
  if (query.has("new")) return <FirstDay />;
  if (id === edited && id !== BUILT_IN)
    return <CalendarEditor key={id} id={id} calendar={calendar} first={placeIn(query)} />;
  return <Days key={id} id={id} calendar={calendar} />;
}

function FirstDay(): JSX.Element {
  const blankFrom = (start: number): Calendar => blankCalendar(t("calendar.mine"), start);
  const blank = blankFrom(0);
  const leave = useReturnToCalendar();
  return (
    <Screen title={t("calendar.anotherYear")} back={{ label: t("calendar.back"), go: leave }}>
      <h2 class="headline">{t("calendar.whereFirst")}</h2>
      <p>{t("calendar.tapFirst")}</p>
      <Doors calendar={blank} days={[]} onPick={(door) => startEditing(addCalendar(blankFrom(door)))} />
    </Screen>
  );
}

function Days({ id, calendar }: { id: string; calendar: Calendar }): JSX.Element {
  const [showsCalendars, setShowsCalendars] = useState(false);
  const help = useState<Help>();
  const task = useTask(calendar, (job) => puzzles.run((api) => api.mendedTour(calendar), job));
  const corner = (
    <Button look="quiet" onClick={() => setShowsCalendars(true)}>
      {t("calendar.all")}
    </Button>
  );
  return (
    <Screen title={calendar.name} corner={corner}>
      {/* Never the last calendar's order on this one's doors. */}
      {task.status === "done" && task.value ? (
        <DayView id={id} calendar={calendar} tour={task.value} help={help} />
      ) : (
        <TaskStatus task={task} doing={t("task.arrows")} />
      )}
      {id === BUILT_IN && <p class="note">{t("calendar.only2020")}</p>}
      {showsCalendars && <CalendarsSheet id={id} calendar={calendar} onClose={() => setShowsCalendars(false)} />}
    </Screen>
  );
}
