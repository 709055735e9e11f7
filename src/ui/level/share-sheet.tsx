import type { JSX } from "preact";
import type { Draft } from "../../calculator/draft.ts";
import { makeLinkQuery } from "../../calculator/notation/link.ts";
import { describeLevel, describeSolution } from "../../calculator/wording.ts";
import { host } from "../host.ts";
import { Button } from "../parts/button.tsx";
import { copy } from "../parts/export.ts";
import { Sheet } from "../parts/sheet.tsx";
import { hrefOf } from "../router.ts";
import type { Solved } from "./solutions.ts";

export function ShareSheet({
  draft,
  level,
  solutions,
  onClose,
}: Solved & { draft: Draft; onClose: () => void }): JSX.Element {
  const link = new URL(hrefOf({ screen: "level", query: makeLinkQuery(draft) }), location.href).href;
  const text = [describeLevel(level), ...solutions.flatMap((solution) => describeSolution(level, solution))].join("\n");
  // A link into the extension would open for nobody else.
  const offers = [
    { name: "Solution", data: { text } },
    ...(host.isExtension ? [] : [{ name: "Link", data: { url: link } }]),
  ];

  function send(how: "copy" | "share", name: string, data: ShareData): void {
    onClose();
    // Sharing is also rejected when the player just closes the system's sheet.
    if (how === "share") navigator.share(data).catch(() => {});
    else copy(data.url ?? text, name);
  }
  return (
    <Sheet title="Share" onClose={onClose}>
      {offers.map(({ name, data }) => (
        <div key={name} class="buttons">
          <Button icon="paste" onClick={() => send("copy", name, data)}>
            Copy the {name.toLowerCase()}
          </Button>
          {"share" in navigator && (
            <Button icon="share" onClick={() => send("share", name, data)}>
              Share the {name.toLowerCase()}
            </Button>
          )}
        </div>
      ))}
    </Sheet>
  );
}
