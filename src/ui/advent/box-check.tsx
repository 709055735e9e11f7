import type { JSX } from "preact";
import type { BoxCheck } from "../../advent/box-check.ts";
import type { Calendar } from "../../advent/calendar.ts";
import { withConfirmed } from "../../advent/confirmations.ts";
import { describeMark, placeOfDoor } from "../../words/puzzles.ts";
import { t } from "../../words/say.ts";
import { Button } from "../controls/button.tsx";
import { saveCalendar } from "./calendars.ts";
import { DoorIcon } from "./door-icon.tsx";
import { placeOf, startEditing } from "./editing.ts";

/** The last check before a door is named. The player makes it with their box in their hands. */
export function BoxCheckView({
  id,
  calendar,
  check,
}: {
  id: string;
  calendar: Calendar;
  check: BoxCheck;
}): JSX.Element {
  const { day, door, entries } = check;
  const { row, door: number } = placeOfDoor(calendar, door);
  return (
    <div key={`${day} ${door}`} class="card stack tight box-check">
      <p role="status">
        {day === 1 ? t("tour.checkStart", { row, door: number }) : t("tour.checkDoor", { row, door: number })}
      </p>
      {day > 1 && (
        <ul>
          {calendar.doors[door].map((icon, stripe) => (
            <li key={stripe}>
              <DoorIcon calendar={calendar} icon={icon} stripe={stripe} /> {describeMark(calendar, door, stripe)}
            </li>
          ))}
        </ul>
      )}
      <div class="buttons">
        <Button icon="check" once onClick={() => saveCalendar(id, entries.reduce(withConfirmed, calendar))}>
          {t("tour.matches")}
        </Button>
        <Button icon="edit" onClick={() => startEditing(id, placeOf(calendar, entries[0]))}>
          {t("tour.differs")}
        </Button>
      </div>
    </div>
  );
}
