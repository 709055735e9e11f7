import type { JSX } from "preact";
import { type Draft, type Field, isCell, textOf, withText } from "../../calculator/draft.ts";
import { openDoubts } from "../../coach/level/record.ts";
import type { LevelEntry } from "../../storage/levels.ts";
import { columnsIn } from "../../vision/reading.ts";
import { describeField, describeValue } from "../../words/levels.ts";
import { capitalised, t } from "../../words/say.ts";
import { nameOfLevel } from "../collections/level-row.tsx";
import { offersForDoubts } from "../collections/offers.ts";
import { Button } from "../controls/button.tsx";
import { KeyCap } from "../controls/key-cap.tsx";
import { Digits } from "../guide/digits.tsx";
import "./doubt-panel.css";

const MOST_CANDIDATES = 3;

interface DoubtPanelProps {
  entry: LevelEntry;
  field: Field;
  onAnswer: (puzzle: Draft, settles: Field[]) => void;
  /** The right answer is not among those offered. */
  onAnother: () => void;
}

/** One plain question about a field that may be misread, with its likeliest readings as the answers. */
export function DoubtPanel({ entry, field, onAnswer, onAnother }: DoubtPanelProps): JSX.Element {
  const { puzzle, source, conflicts } = entry.record;
  const own = conflicts?.[field];
  const { alternatives = [], reason } = source?.evidence[field] ?? {};
  const unclear = entry.record.unclear?.find((one) => one.field === field);
  const doubts = openDoubts(entry.record);
  const offers = own === undefined ? offersForDoubts(entry) : [];
  const read = textOf(puzzle, field);
  const candidates =
    own === undefined
      ? [...new Set([read, unclear?.other ?? "", ...alternatives])].filter(Boolean).slice(0, MOST_CANDIDATES)
      : [read, own];
  const why =
    own !== undefined ? t("doubt.conflict") : unclear ? t(`cause.${unclear.cause}`) : reason && t(`reason.${reason}`);
  const answer = (text: string): void => onAnswer(withText(puzzle, field, text), [field]);
  const topic = isCell(field) ? "key" : field;
  return (
    <div key={field} class="doubt stack tight">
      <div aria-live="polite">
        <h2>
          {t(`ask.${topic}`)}{" "}
          <span class="spoken">{capitalised(describeField(field, columnsIn(source?.evidence)))}</span>
        </h2>
        <small>
          {[why, doubts.length > 1 && t("doubt.left", { count: doubts.length })].filter(Boolean).join(" · ")}
        </small>
      </div>
      <div class="buttons answers">
        {candidates.map((text, at) => (
          <Button
            key={text}
            once
            label={field === "portal" ? describeValue(field, text) : undefined}
            onClick={() => answer(text)}
          >
            <Candidate puzzle={puzzle} field={field} text={text} />
            {own !== undefined && <small> {at === 0 ? t("doubt.inPicture") : t("doubt.yours")}</small>}
          </Button>
        ))}
        <Button once onClick={onAnother}>
          {candidates.length > 0 ? t("doubt.another") : field === "portal" ? t("doubt.setPortal") : t("doubt.typeIt")}
        </Button>
        {noneFor(field) && own === undefined && (
          <Button once onClick={() => answer("")}>
            {noneFor(field)}
          </Button>
        )}
      </div>
      {offers.map((offer, at) => (
        <Button key={at} look="primary" once onClick={() => onAnswer(offer.puzzle, doubts)}>
          {t("doubt.useKnown", {
            value: describeValue(field, textOf(offer.puzzle, field)),
            name: nameOfLevel(offer.puzzle),
            collection: offer.collection,
          })}
        </Button>
      ))}
    </div>
  );
}

/** For a field that may well be empty. */
function noneFor(field: Field): string | undefined {
  if (isCell(field)) return t("doubt.noKey");
  return field === "portal" ? t("doubt.noPortal") : field === "stored" ? t("doubt.noNumber") : undefined;
}

function Candidate({ puzzle, field, text }: { puzzle: Draft; field: Field; text: string }): JSX.Element {
  if (text === "") return <b>{noneFor(field) ?? t("common.none")}</b>;
  if (isCell(field)) return <KeyCap label={text} />;
  if (field === "portal") return <Digits text={puzzle.start} portal={withText(puzzle, field, text).portal} />;
  return <b>{describeValue(field, text)}</b>;
}
