import type { JSX } from "preact";
import { type Draft, type Field, isCell, textOf, withText } from "../../calculator/draft.ts";
import { openDoubts } from "../../coach/level/record.ts";
import type { LevelEntry } from "../../storage/levels.ts";
import { describeField, describeValue } from "../../words/levels.ts";
import { capitalised, t } from "../../words/say.ts";
import { nameOfLevel } from "../collections/level-row.tsx";
import { offersForDoubts } from "../collections/offers.ts";
import { Digits } from "../guide/digits.tsx";
import { Button } from "../parts/button.tsx";
import { KeyCap } from "../parts/key-cap.tsx";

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
  const { puzzle, source } = entry.record;
  const { alternatives = [], reason } = source?.evidence[field] ?? {};
  const doubts = openDoubts(entry.record);
  const offers = offersForDoubts(entry);
  const candidates = [...new Set([textOf(puzzle, field), ...alternatives])].filter(Boolean).slice(0, MOST_CANDIDATES);
  const answer = (text: string): void => onAnswer(withText(puzzle, field, text), [field]);
  const topic = isCell(field) ? "key" : field;
  return (
    <div key={field} class="doubt stack tight">
      <div aria-live="polite">
        <h2>
          {t(`ask.${topic}`)} <span class="spoken">{capitalised(describeField(field))}</span>
        </h2>
        <small>
          {[reason && t(`reason.${reason}`), doubts.length > 1 && t("doubt.left", { count: doubts.length })]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </div>
      <div class="buttons answers">
        {candidates.map((text) => (
          <Button
            key={text}
            once
            label={field === "portal" ? describeValue(field, text) : undefined}
            onClick={() => answer(text)}
          >
            <Candidate puzzle={puzzle} field={field} text={text} />
          </Button>
        ))}
        <Button once onClick={onAnother}>
          {candidates.length > 0 ? t("doubt.another") : field === "portal" ? t("doubt.setPortal") : t("doubt.typeIt")}
        </Button>
        {["key", "portal", "stored"].includes(topic) && (
          <Button once onClick={() => answer("")}>
            {topic === "key" ? t("doubt.noKey") : topic === "portal" ? t("doubt.noPortal") : t("doubt.noNumber")}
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

function Candidate({ puzzle, field, text }: { puzzle: Draft; field: Field; text: string }): JSX.Element {
  if (isCell(field)) return <KeyCap label={text} />;
  if (field === "portal") return <Digits text={puzzle.start} portal={withText(puzzle, field, text).portal} />;
  return <b>{describeValue(field, text)}</b>;
}
