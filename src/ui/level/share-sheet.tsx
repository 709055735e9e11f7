import type { JSX } from "preact";
import { checkDraft, type Draft } from "../../calculator/draft.ts";
import { makeLinkQuery } from "../../calculator/notation/link.ts";
import { describeLevel, describeSolution } from "../../calculator/wording.ts";
import { host } from "../host.ts";
import { Button } from "../parts/button.tsx";
import { copy } from "../parts/export.ts";
import { Sheet } from "../parts/sheet.tsx";
import { hrefOf } from "../router.ts";
import { hintsOnly } from "./hint-mode.tsx";
import type { Solved } from "./solutions.ts";

interface ShareSheetProps {
  draft: Draft;
  solved: Solved | undefined;
  onClose: () => void;
}

export function ShareSheet({ draft, solved, onClose }: ShareSheetProps): JSX.Element {
  const link = new URL(hrefOf({ screen: "level", query: makeLinkQuery(draft) }), location.href).href;
  const { level } = checkDraft(draft);
  // The system's share sheet shows the text, so with hints only it has no presses.
  const answers =
    solved && !hintsOnly.value ? solved.solutions.flatMap((one) => describeSolution(solved.level, one)) : [];
  const text = [level ? describeLevel(level) : "", ...answers].join("\n");
  // A link into the extension would open for nobody else.
  const offers = [
    { name: answers.length > 0 ? "Solution" : "Level", data: { text } },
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
