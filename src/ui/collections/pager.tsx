import type { JSX } from "preact";
import { t } from "../../words/say.ts";
import { Button } from "../parts/button.tsx";
import { route } from "../router.ts";
import { type Collection, collectionOf, openFrom } from "./collections.ts";

interface PlaceInCollection {
  collection: Collection;
  index: number;
  sought?: string;
}

/** The collection that the open level came from, and its place there. */
export function placeInCollection(): PlaceInCollection | undefined {
  const { within } = route.value;
  const collection = within && collectionOf(within.id);
  return collection && { collection, index: within.index, sought: within.sought };
}

export function Pager({ collection, index, sought }: PlaceInCollection): JSX.Element {
  const step = (icon: "back" | "forward", label: string, to: number): JSX.Element => (
    <Button
      look="tile"
      icon={icon}
      disabled={!collection.levels[to]}
      onClick={() => openFrom(collection, to, sought, "replace")}
    >
      {label}
    </Button>
  );
  return (
    <>
      {step("back", t("collection.previous"), index - 1)}
      {step("forward", t("collection.next"), index + 1)}
    </>
  );
}
