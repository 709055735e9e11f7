import type { JSX } from "preact";
import { t } from "../../words/say.ts";
import { Button } from "../controls/button.tsx";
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

/** `isChief` if going on to the next level is the screen's largest button. */
export function Pager({ collection, index, sought, isChief }: PlaceInCollection & { isChief: boolean }): JSX.Element {
  const step = (icon: "back" | "forward", label: string, to: number, isLarge = false): JSX.Element => (
    <Button
      look={isLarge ? "primary" : undefined}
      icon={icon}
      isBare={!isLarge}
      disabled={!collection.levels[to]}
      onClick={() => openFrom(collection, to, sought, "replace")}
    >
      {label}
    </Button>
  );
  return (
    <>
      {step("back", t("collection.previous"), index - 1)}
      {step("forward", t("collection.next"), index + 1, isChief)}
    </>
  );
}
