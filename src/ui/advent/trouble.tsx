import type { JSX } from "preact";
import { ARROWS, arrowsAt, type Calendar, iconAt, spotOf } from "../../advent/calendar.ts";
import { type Confirmable, withConfirmed } from "../../advent/confirmations.ts";
import type { MendedTour } from "../../advent/suspects.ts";
import { describeIcon, describeSuspect, describeTour } from "../../words/puzzles.ts";
import { t } from "../../words/say.ts";
import { Button } from "../controls/button.tsx";
import { Disclosure } from "../controls/disclosure.tsx";
import { Problem } from "../controls/field.tsx";
import { notify } from "../notices.ts";
import { loadCalendar, saveCalendar } from "./calendars.ts";
import { placeOf, startEditing } from "./editing.ts";

interface TroubleProps {
  id: string;
  calendar: Calendar;
  tour: MendedTour;
}

const SHOWN_AT_ONCE = 3;

/** Why days are held back, with each entry that may be wrong, to change or to confirm. */
export function Trouble({ id, calendar, tour }: TroubleProps): JSX.Element | null {
  const message = describeTour(tour);
  if (!message) return null;
  const first: Confirmable[] = tour.suspects.slice(0, SHOWN_AT_ONCE);
  if (tour.doubtsStart) first.push("start");
  const others = tour.suspects.slice(SHOWN_AT_ONCE);
  const rowOf = (entry: Confirmable): JSX.Element => (
    <SuspectRow key={JSON.stringify(entry)} id={id} calendar={calendar} entry={entry} />
  );
  return (
    <div class="card stack tight">
      <Problem message={message} />
      {first.map(rowOf)}
      {others.length > 0 && (
        <Disclosure summary={t("common.showMore")}>
          <div class="stack tight">{others.map(rowOf)}</div>
        </Disclosure>
      )}
      {tour.status !== "stuck" || first.length === 0 ? (
        <Button icon="edit" onClick={() => startEditing(id)}>
          {t("common.edit")}
        </Button>
      ) : null}
    </div>
  );
}

function SuspectRow({ id, calendar, entry }: { id: string; calendar: Calendar; entry: Confirmable }): JSX.Element {
  const name = entry === "start" ? t("tour.suspectStart") : describeSuspect(calendar, entry);
  function confirm(): void {
    saveCalendar(id, withConfirmed(calendar, entry));
    function run(): void {
      // Whatever has been edited since stays.
      const latest = loadCalendar(id);
      if (latest) saveCalendar(id, { ...latest, confirmed: calendar.confirmed });
    }
    notify({
      topic: "confirmed",
      text: t("tour.confirmed", { entry: name }),
      action: { label: t("common.undo"), run },
    });
  }
  return (
    <fieldset class="suspect" aria-label={name}>
      <Button icon="edit" onClick={() => startEditing(id, placeOf(calendar, entry))}>
        {name}
      </Button>
      <Button icon="check" once onClick={confirm}>
        {describeAsEntered(calendar, entry)}
      </Button>
    </fieldset>
  );
}

function describeAsEntered(calendar: Calendar, entry: Confirmable): string {
  if (entry === "start") {
    const { row, column } = spotOf(calendar, calendar.start);
    return t("tour.confirmStart", { row: row + 1, door: column + 1 });
  }
  const value =
    "row" in entry
      ? describeIcon(iconAt(calendar, entry))
      : arrowsAt(calendar, entry).map((arrow) => ARROWS[arrow].sign);
  return t("tour.confirm", { value });
}
