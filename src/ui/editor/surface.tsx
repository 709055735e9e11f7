import type { ComponentChildren, CSSProperties, JSX } from "preact";
import { COLUMNS, cellOf, type Field, type FieldProblem, MOST_CELLS, paddedCells } from "../../calculator/draft.ts";
import type { Cursor } from "../../coach/editing/typing.ts";
import { correctedFields, gameOf, type LevelRecord, openDoubts } from "../../coach/level/record.ts";
import { LOOKS } from "../../vision/looks.ts";
import { columnsIn } from "../../vision/reading.ts";
import { describeField, describeValue } from "../../words/levels.ts";
import { t } from "../../words/say.ts";
import { placedAt } from "../controls/close-up.tsx";
import { KeyCap, printedLabel } from "../controls/key-cap.tsx";
import type { ShownPicture } from "../controls/use-picture.ts";
import { Digits } from "../guide/digits.tsx";
import { cellBoxes } from "./field-boxes.ts";
import "./surface.css";

interface SurfaceProps {
  record: LevelRecord;
  picture: ShownPicture | undefined;
  /** The field that is being typed in, or asked about. */
  cursor: Cursor | undefined;
  problems: FieldProblem[];
  onChoose: (field: Field, goal?: number) => void;
  /** What lies on the display in place of its fields. */
  overDisplay?: ComponentChildren;
}

/** The calculator, with each field as a button. The fields lie on the picture if there is one, and are drawn if not. */
export function Surface({ record, picture, cursor, problems, onChoose, overDisplay }: SurfaceProps): JSX.Element {
  const { puzzle, source } = record;
  const doubts = openDoubts(record);
  const corrected = correctedFields(record);
  const boxes = picture && source?.evidence.start ? cellBoxes(source.evidence, puzzle.cells) : undefined;
  const columns = boxes ? columnsIn(source?.evidence) : COLUMNS;
  function styleOf(field: Field): CSSProperties | undefined {
    const found = boxes && (boxes[cellOf(field) ?? -1] ?? source?.evidence[field]?.box);
    return found && placedAt(found);
  }

  /** Its spoken name repeats what it shows, so that voice control finds it. */
  function button(field: Field, text: string, look: string, children: ComponentChildren, goal?: number): JSX.Element {
    // Store's number is printed on its key.
    const fields: Field[] = text === "Store" ? [field, "stored"] : [field];
    const isChosen = cursor !== undefined && fields.includes(cursor.field) && (cursor.goal ?? goal) === goal;
    const isInvalid = text !== "" && !isChosen && problems.some((problem) => problem.field === field);
    const isDoubtful = fields.some((one) => doubts.includes(one));
    const mark = isInvalid ? "invalid" : isDoubtful ? "doubtful" : corrected.includes(field) ? "corrected" : "";
    const name = t("common.labelled", { label: describeField(field, columns), text: text || t("common.none") });
    return (
      <button
        key={`${field} ${goal}`}
        type="button"
        class={`spot ${look} ${mark}`}
        style={look.startsWith("key") ? styleOf(field) : undefined}
        aria-label={mark ? `${name}, ${t(`mark.${mark}`)}` : name}
        aria-current={isChosen}
        onClick={() => onChoose(fields.find((one) => doubts.includes(one)) ?? field, goal)}
      >
        {children}
      </button>
    );
  }
  const tag = (caption: string, text: ComponentChildren): JSX.Element => (
    <span class="tag-read">
      <small>{caption}</small> <b>{text || "?"}</b>
    </span>
  );
  function key(label: string, cell: number): JSX.Element {
    const stored = label === "Store" && puzzle.stored !== "" ? Number(puzzle.stored) : undefined;
    const content = label ? <KeyCap label={label} stored={stored} /> : <span class="vacant" />;
    const { clearCell, padCell } = LOOKS[gameOf(record)];
    // A key can be added there too, but a plus on the game's own buttons would only puzzle.
    const isFurniture = columns === COLUMNS && (cell % COLUMNS === 0 || cell === clearCell || cell === padCell);
    const look = label ? "key" : `key empty ${isFurniture ? "furniture" : ""}`;
    return button(`cells.${cell}`, printedLabel(label), look, content);
  }

  const isFull = puzzle.cells.every(Boolean) || (cursor && (cellOf(cursor.field) ?? 0) >= puzzle.cells.length);
  const hasNewRow = isFull && !boxes && puzzle.cells.length < MOST_CELLS;
  const cells = hasNewRow ? paddedCells([...puzzle.cells, ...new Array<string>(COLUMNS).fill("")]) : puzzle.cells;
  const portalText = puzzle.portal ? describeValue("portal", `${puzzle.portal.entry} ${puzzle.portal.exit}`) : "";
  const start = puzzle.start !== "" || puzzle.portal ? <Digits text={puzzle.start} portal={puzzle.portal} /> : "";
  return (
    <>
      <div class={`surface ${boxes ? "pictured" : "drawn"}`} style={boxes && { "--ratio": picture?.ratio }}>
        {boxes && <img src={picture?.url} alt={t("editor.straightened")} />}
        <div class="screen-area">
          <div class="area moves" style={styleOf("moves")}>
            {button("moves", puzzle.moves, "counter", tag(t("editor.moves"), puzzle.moves))}
          </div>
          <div class="area goals" style={styleOf("goals")}>
            {puzzle.goals.map((goal, at) =>
              button("goals", goal, "counter", tag(at > 0 ? "" : t("editor.goal"), goal), at),
            )}
          </div>
          <div class="area display" style={styleOf("start")}>
            {overDisplay ?? [
              button(
                "portal",
                portalText,
                `portal ${portalText ? "" : "empty"}`,
                <span class="tag-read">{portalText ? t("editor.portal") : `+ ${t("editor.portal")}`}</span>,
              ),
              button("start", puzzle.start, "start", tag(t("editor.start"), start)),
            ]}
          </div>
        </div>
        <div class="keys-area">{cells.slice(0, boxes?.length).map(key)}</div>
      </div>
      {picture && !boxes && <img class="plain-picture" src={picture.url} alt={t("editor.picture")} />}
    </>
  );
}
