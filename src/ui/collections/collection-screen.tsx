import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plainText } from "../../input/text.ts";
import { t } from "../../words/say.ts";
import { Button } from "../controls/button.tsx";
import { Disclosure } from "../controls/disclosure.tsx";
import { Problem, TextField } from "../controls/field.tsx";
import { Screen } from "../controls/screen.tsx";
import { route } from "../router.ts";
import { collections } from "../stores.ts";
import { CollectionSheet } from "./collection-sheet.tsx";
import { type Collection, collectionOf, MINE, openFrom, showCollection } from "./collections.ts";
import { LevelRow } from "./level-row.tsx";

const PAGE = 30;

export function CollectionScreen(): JSX.Element | null {
  const query = new URLSearchParams(route.value.query);
  const collection = collectionOf(query.get("id") ?? MINE);
  if (collection) return <Levels key={collection.id} collection={collection} typed={query.get("find") ?? ""} />;
  if (!collections.known.value) return null;
  const isOutOfReach = collections.known.value.gap === "unreachable";
  return (
    <Screen title={t("collection.title")}>
      <Problem message={isOutOfReach ? t("storage.noDatabase") : t("collection.gone")} />
    </Screen>
  );
}

/** What is searched for lies in the address, so that Back from a level finds it again. */
function Levels({ collection, typed }: { collection: Collection; typed: string }): JSX.Element {
  const { id, name, levels, problems, record } = collection;
  const setTyped = (text: string): void => showCollection(id, text, "replace");
  const [shown, setShown] = useState(PAGE);
  const [showsMore, setShowsMore] = useState(false);
  const sought = plainText(typed).trim();
  // In a file, a level without a number goes by its place.
  const numberAt = (index: number): string => String(levels[index].number ?? (record ? index + 1 : ""));
  const all = [...levels.keys()].filter((index) => numberAt(index).startsWith(sought));
  const exact = sought === "" ? [] : all.filter((index) => numberAt(index) === sought);
  const found = [...new Set([...exact, ...all])];

  function openExact(event: Event): void {
    event.preventDefault();
    if (exact.length > 0) openFrom(collection, exact[0], typed);
  }
  const corner = <Button look="quiet" icon="more" label={t("common.more")} onClick={() => setShowsMore(true)} />;
  return (
    <Screen title={name} corner={corner}>
      <form onSubmit={openExact}>
        <TextField label={t("collection.find", { count: levels.length })} value={typed} onInput={setTyped} />
      </form>
      {record?.file.warnings.slice(0, PAGE).map((warning) => (
        <p key={warning} class="caution">
          {warning}
        </p>
      ))}
      {problems.length > 0 && (
        <Disclosure summary={t("collection.unread", { count: problems.length })} startsOpen={problems.length <= 3}>
          {problems.slice(0, PAGE).map((message, at) => (
            <Problem key={at} message={message} />
          ))}
        </Disclosure>
      )}
      <p role="status">{sought !== "" && found.length === 0 && t("collection.notFound", { number: sought })}</p>
      <ul class="level-list">
        {found.slice(0, shown).map((index) => (
          <LevelRow
            key={levels[index].entry?.id ?? index}
            listed={levels[index]}
            place={record ? index + 1 : undefined}
            onOpen={() => openFrom(collection, index, typed)}
          />
        ))}
      </ul>
      {shown < found.length && <Button onClick={() => setShown(shown + PAGE)}>{t("common.showMore")}</Button>}
      {showsMore && <CollectionSheet collection={collection} onClose={() => setShowsMore(false)} />}
    </Screen>
  );
}
