import type { JSX } from "preact";
import { checkDraft, type Field, textOf } from "../../calculator/draft.ts";
import type { Level } from "../../calculator/rules/level.ts";
import { describeField, describeValue } from "../../calculator/wording.ts";
import { messageOf } from "../../input/input-error.ts";
import { notify } from "../notices.ts";
import { Button } from "../parts/button.tsx";
import { download } from "../parts/export.ts";
import type { Original, Session } from "../session.ts";

/** What the player has changed since the picture was read. */
export function Corrections({ session: { entry, original } }: { session: Session }): JSX.Element {
  const { draft, evidence } = entry;
  const changed = (Object.keys(evidence) as Field[]).filter((field) => textOf(draft, field) !== evidence[field]?.value);
  const { level } = checkDraft(draft);
  return (
    <>
      {changed.map((field) => (
        <p key={field} class="note">
          Changed: the {describeField(field)} was read as {describeValue(field, evidence[field]?.value ?? "")}, and is
          now {describeValue(field, textOf(draft, field))}.
        </p>
      ))}
      {changed.length > 0 && original && level && (
        <Button look="quiet" icon="download" onClick={() => saveTestPicture(original, level)}>
          Save this as a test picture
        </Button>
      )}
    </>
  );
}

async function saveTestPicture({ file, game }: Original, { storeIsFree: _, ...level }: Level): Promise<void> {
  const topic = "test picture";
  try {
    const { makeTestPicture } = await import("../../vision/test-picture.ts");
    const picture = new Uint8Array(await file.arrayBuffer());
    const zip = makeTestPicture({ picture, expected: { kind: "level", game, ...level } });
    download(`calcsnap-test-level-${level.level ?? "unknown"}.zip`, "application/zip", zip);
    notify({ topic, text: "Saved on this device: your whole picture, with the level as you corrected it." });
  } catch (error) {
    notify({ topic, tone: "problem", text: `The test picture could not be saved: ${messageOf(error)}` });
  }
}
