import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Calendar } from "../../advent/calendar.ts";
import { credited } from "../../advent/edits.ts";
import { t } from "../../words/say.ts";
import { Button } from "../controls/button.tsx";
import { Choice } from "../controls/choice.tsx";
import { Screen } from "../controls/screen.tsx";
import { chosenCalendar, saveCalendar } from "./calendars.ts";
import { DecoderEditor } from "./decoder-editor.tsx";
import { DoorsEditor } from "./doors-editor.tsx";
import { type EditorPlace, firstGap, marksIn, useReturnToCalendar } from "./editing.ts";
import { NamesEditor } from "./names-editor.tsx";

interface CalendarEditorProps {
  id: string;
  calendar: Calendar;
  first?: EditorPlace;
}

/** Every tap is saved, so a calendar can be entered over several sittings. */
export function CalendarEditor({ id, calendar, first }: CalendarEditorProps): JSX.Element {
  const [place, setPlace] = useState(first ?? firstGap(calendar));
  const [undo, setUndo] = useState<{ calendar: Calendar; place: EditorPlace }[]>([]);

  function change(next: Calendar, nextPlace = place): void {
    setUndo([...undo, { calendar, place }]);
    saveCalendar(id, credited(next, calendar));
    setPlace(nextPlace);
  }
  function takeBack(): void {
    const last = undo[undo.length - 1];
    setUndo(undo.slice(0, -1));
    saveCalendar(id, last.calendar);
    setPlace(last.place);
  }
  const finish = useReturnToCalendar(() => {
    chosenCalendar.value = id;
  });

  const [icons, arrows] = [
    calendar.doors.flat().map(Boolean),
    marksIn(calendar).map(({ mark }) => mark.arrows.length > 0),
  ];
  const progressOf = (entered: boolean[]): string =>
    t("common.of", { number: entered.filter(Boolean).length, count: entered.length });
  const parts = [
    ["doors", t("entering.doors"), progressOf(icons)],
    ["decoder", t("entering.decoder"), progressOf(arrows)],
    ["more", t("entering.names")],
  ] as const;
  const openPart = (part: EditorPlace["part"]): void =>
    setPlace({ part, at: part === "doors" ? icons.indexOf(false) : arrows.indexOf(false) });
  const props = { calendar, at: place.at, onChange: change, onMove: setPlace };
  const corner = (
    <>
      <Button look="quiet" icon="undo" label={t("common.undo")} disabled={undo.length === 0} onClick={takeBack} />
      <Button look="quiet" onClick={finish}>
        {t("common.done")}
      </Button>
    </>
  );
  return (
    <Screen title={calendar.name} back={{ label: t("calendar.back"), go: finish }} corner={corner}>
      <div class="stack tight">
        <Choice label={t("entering.part")} hidesLabel options={parts} value={place.part} onChange={openPart} />
        {place.part === "doors" && <DoorsEditor {...props} />}
        {place.part === "decoder" && <DecoderEditor {...props} />}
        {place.part === "more" && <NamesEditor id={id} {...props} />}
      </div>
    </Screen>
  );
}
