import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Calendar } from "../../advent/calendar.ts";
import { calendarData, parseCalendar } from "../../advent/calendar-file.ts";
import { packCalendar } from "../../advent/calendar-link.ts";
import { EXIT_2020 } from "../../advent/exit-2020.ts";
import { t } from "../../words/say.ts";
import { Button, FileButton } from "../controls/button.tsx";
import { Choice } from "../controls/choice.tsx";
import { saveFile } from "../controls/export.ts";
import { Problem } from "../controls/field.tsx";
import { LinkButton } from "../controls/link-button.tsx";
import { readOnce } from "../controls/read-once.ts";
import { Sheet } from "../controls/sheet.tsx";
import { messageFor, notify } from "../notices.ts";
import { navigate } from "../router.ts";
import {
  addCalendar,
  allCalendars,
  BUILT_IN,
  chooseDay,
  chosenCalendar,
  dayIn,
  deleteCalendar,
  saveCalendar,
} from "./calendars.ts";
import { startEditing } from "./editing.ts";

const creditOf = (text: string): string => (text === EXIT_2020.provenance ? t("calendar.credit2020") : text);

function choose(id: string): void {
  chosenCalendar.value = id;
}

export function CalendarsSheet({
  id,
  calendar,
  onClose,
}: {
  id: string;
  calendar: Calendar;
  onClose: () => void;
}): JSX.Element {
  const calendars = allCalendars();
  const [problem, setProblem] = useState<string>();
  async function importFile([file]: File[]): Promise<void> {
    try {
      const [bytes, { decodeText }] = await Promise.all([readOnce(file), import("../../input/decode.ts")]);
      addCalendar(parseCalendar(decodeText(bytes)));
      onClose();
    } catch (error) {
      setProblem(messageFor(error));
    }
  }
  function editCopy(): void {
    const copy = addCalendar({ ...calendar, name: t("calendar.copy", { name: calendar.name }) });
    chooseDay(copy, dayIn(id));
    startEditing(copy);
  }
  function discard(): void {
    function run(): void {
      saveCalendar(id, calendar);
      choose(id);
    }
    deleteCalendar(id);
    choose(BUILT_IN);
    onClose();
    notify({
      topic: "deleted",
      text: t("common.deleted", { name: calendar.name }),
      action: { label: t("common.undo"), run },
    });
  }
  const exportFile = (): void =>
    saveFile(`${calendar.name}.json`, "application/json", JSON.stringify(calendarData(calendar), null, 2));
  return (
    <Sheet title={t("calendar.all")} onClose={onClose}>
      {calendars.size > 1 && (
        <Choice
          label={t("game.shown")}
          hidesLabel
          options={Array.from(calendars, ([key, { name }]) => [key, name])}
          value={id}
          onChange={choose}
        />
      )}
      {calendar.provenance && <p class="note">{creditOf(calendar.provenance)}</p>}
      {calendar.basedOn && <p class="note">{t("calendar.basedOn", { credit: creditOf(calendar.basedOn) })}</p>}
      <div class="menu">
        <Button icon="plus" onClick={() => navigate({ screen: "advent", query: "new" }, "replace")}>
          {t("calendar.enter")}
        </Button>
        <Button icon="edit" onClick={id === BUILT_IN ? editCopy : () => startEditing(id)}>
          {id === BUILT_IN ? t("calendar.editCopy") : t("common.edit")}
        </Button>
        <LinkButton screen="advent" query={`calendar=${packCalendar(calendar)}`}>
          {t("calendar.share")}
        </LinkButton>
        <Button icon="download" once onClick={exportFile}>
          {t("calendar.export")}
        </Button>
        <FileButton icon="list" onFiles={importFile}>
          {t("calendar.import")}
        </FileButton>
        {id !== BUILT_IN && (
          <Button icon="trash" onClick={discard}>
            {t("common.delete")}
          </Button>
        )}
      </div>
      <Problem message={problem} />
    </Sheet>
  );
}
