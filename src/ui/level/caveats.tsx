import type { JSX } from "preact";
import type { Way } from "../../calculator/solver/steps.ts";
import { caveats } from "../../calculator/wording.ts";

export function Caveats({
  way,
  storeIsFree,
}: {
  way: Pick<Way, "disputed" | "steps">;
  storeIsFree?: boolean;
}): JSX.Element {
  return (
    <>
      {caveats(way, storeIsFree).map((caveat) => (
        <p key={caveat} class="note">
          {caveat}
        </p>
      ))}
    </>
  );
}
