/**
 * Moves what earlier releases stored to where it lies now. An old record goes only once its new one is stored, and
 * moving it twice does no harm, so this may be cut off at any point.
 */
import { batch } from "@preact/signals-core";
import * as v from "valibot";
import { COLLECTION_RECORD } from "../collection-record.ts";
import { addContents, Contents, SMALL_KINDS, type WrittenRecord } from "../contents.ts";
import type { Kind } from "../kind.ts";
import { PICTURE_AS_TEXT } from "../picture-text.ts";
import type { Stores } from "../stores.ts";
import { OLD_PLACES } from "./first-look.ts";
import { upgraded } from "./records.ts";

interface OldRecord extends WrittenRecord {
  /** Where it lies, as a kind that reads nothing. */
  place: Kind<never>;
}

const Written = v.pipe(v.string(), v.parseJson(), v.object({ version: v.number(), data: v.unknown() }));

function oldRecordsIn({ store }: Stores): OldRecord[] {
  return OLD_PLACES.flatMap(({ isOld, ...named }) =>
    store.idsOf(named).ids.flatMap((id) => {
      const text = store.textOf(named, id) ?? "";
      const written = v.safeParse(Written, text);
      const place = { ...named, version: 0, schema: v.never() };
      return isOld(id, text) && written.success ? { kind: named.name, id, ...written.output, place } : [];
    }),
  );
}

/** Resolves once the small records are there. The `rest` follows, since the database may keep it waiting. */
export async function upgradeStorage(stores: Stores): Promise<{ rest: Promise<void> }> {
  const old = oldRecordsIn(stores);
  const isLarge = ({ kind }: WrittenRecord): boolean => kind === "collection" || kind === "picture";
  const elsewhere = batch(() => old.filter((record) => !isLarge(record) && !rewriteInPlace(stores, record)));
  await moveSmallRecords(stores, elsewhere);
  return { rest: moveLargeRecords(stores, old.filter(isLarge)) };
}

/** Whether its kind still lies where it does. That needs no room, which a full storage would not have. */
function rewriteInPlace({ store }: Stores, old: OldRecord): boolean {
  const kind = SMALL_KINDS.find(({ name, prefix }) => name === old.kind && prefix === old.place.prefix);
  if (!kind || kind.version === old.version) return false;
  const record = new Contents(upgraded([old])).of(kind).get(old.id);
  if (record) store.save(kind, old.id, record);
  return true;
}

async function moveSmallRecords(stores: Stores, old: readonly OldRecord[]): Promise<void> {
  const { store } = stores;
  // The first release's hand depends on this setting, which stays where it is.
  const deal = v.safeParse(Written, store.textOf({ name: "setting" }, "deal"));
  const options = deal.success ? [{ kind: "setting", id: "deal", ...deal.output }] : [];
  const contents = new Contents(upgraded([...old, ...options]));
  await addContents(stores, contents);

  const moved = old.filter(({ kind, id }) => !contents.unreadable.some((one) => one.kind === kind && one.id === id));
  // Backwards, so that a score goes before the round that tells its dates.
  batch(() => moved.reverse().map(({ place, id }) => store.removeCopied(place, id)));
}

async function moveLargeRecords({ store, collections, pictures }: Stores, old: readonly OldRecord[]): Promise<void> {
  const contents = new Contents(upgraded(old));
  for (const { kind, id, place } of old) {
    const [collection, picture] = [contents.of(COLLECTION_RECORD).get(id), contents.of(PICTURE_AS_TEXT).get(id)];
    const isMoved =
      kind === "collection"
        ? collection && (await collections.add(collection, id)).isSaved
        : picture && (await pictures.save(id, picture));
    if (isMoved) store.remove(place, id);
  }
}
