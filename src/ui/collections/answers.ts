import { type LevelRecord, openDoubts } from "../../coach/level/record.ts";
import { type Answered, answersIn, answersLike, withAnswers } from "../../storage/collection-doubts.ts";
import type { CollectionRecord } from "../../storage/collection-record.ts";
import { t } from "../../words/say.ts";
import { notify } from "../notices.ts";
import { collections } from "../stores.ts";
import { placeInCollection } from "./pager.tsx";

/** Once the open level's doubts are settled, its collection keeps the answers, and offers them for its other levels. */
export function keepAnswers(record: LevelRecord): void {
  const place = placeInCollection();
  const file = place?.collection.record;
  if (!place || !file || !record.unclear || openDoubts(record).length > 0) return;
  const { id } = place.collection;
  function keep(answered: readonly Answered[]): CollectionRecord | undefined {
    const latest = collections.known.peek()?.records.get(id);
    const next = latest && withAnswers(latest, answered, Date.now());
    if (next) collections.save(id, next);
    return next;
  }
  const given = answersIn(file, place.index, record.puzzle);
  const kept = given.length > 0 && keep(given);
  const alike = kept ? answersLike(kept, given) : [];
  if (alike.length === 0) return;
  const action = { label: t("collection.answerAll"), run: () => keep(alike) };
  notify({ topic: "file", text: t("collection.alike", { count: alike.length }), action });
}
