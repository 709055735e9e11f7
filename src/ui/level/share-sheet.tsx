import type { JSX } from "preact";
import { checkDraft } from "../../calculator/draft.ts";
import { makeChallengeQuery, makeLinkQuery } from "../../calculator/notation/link.ts";
import { type LevelRecord, openDoubts } from "../../coach/level/record.ts";
import { describeLevel, describeSolution } from "../../words/levels.ts";
import { t } from "../../words/say.ts";
import type { Solved } from "../../workers/solver.worker.ts";
import { Button } from "../controls/button.tsx";
import { copy, saveFile, shareFile } from "../controls/export.ts";
import { Sheet } from "../controls/sheet.tsx";
import { drawAnswer } from "../float/draw-answer.ts";
import { hintsOnly } from "../guide/hint-mode.tsx";
import { host } from "../host.ts";
import { linkTo } from "../router.ts";

interface ShareSheetProps {
  record: LevelRecord;
  solved: Solved | undefined;
  onClose: () => void;
}

export function ShareSheet({ record, solved, onClose }: ShareSheetProps): JSX.Element {
  const draft = record.puzzle;
  const linkWith = (query: string): ShareData => ({ url: linkTo({ screen: "level", query }) });
  const links = [
    { name: "link", data: linkWith(makeLinkQuery(draft)) },
    { name: "challenge", data: linkWith(makeChallengeQuery(draft)) },
  ];
  const { level } = checkDraft(draft);
  // The system's share sheet shows the text, so with hints only it has no presses.
  const answers =
    solved && !hintsOnly.value ? solved.solutions.flatMap((one) => describeSolution(solved.level, one)) : [];
  const warnings = openDoubts(record).length > 0 ? [t("doubt.something")] : [];
  const text = [level ? describeLevel(level) : "", ...warnings, ...answers].join("\n");
  // A link into the extension would open for nobody else.
  const offers = [
    { name: answers.length > 0 ? "solution" : "level", data: { text } },
    ...(host.isExtension ? [] : links),
  ];

  function send(how: "copy" | "share", name: string, data: ShareData): void {
    onClose();
    // Sharing is also rejected when the player just closes the system's sheet.
    if (how === "share") navigator.share(data).catch(() => {});
    else copy(data.url ?? text, name);
  }
  async function sendPicture(): Promise<void> {
    onClose();
    const picture = solved && (await drawAnswer(draft, solved, warnings));
    if (!picture) return;
    const file = new File([picture], `calcsnap-${draft.level ?? "answer"}.png`, { type: picture.type });
    if (navigator.canShare?.({ files: [file] })) shareFile(file);
    else saveFile(file.name, file.type, file);
  }
  return (
    <Sheet title={t("share.title")} onClose={onClose}>
      {offers.map(({ name, data }) => (
        <div key={name} class="buttons">
          <Button icon="paste" onClick={() => send("copy", name, data)}>
            {t("share.copy", { what: name })}
          </Button>
          {"share" in navigator && (
            <Button icon="share" onClick={() => send("share", name, data)}>
              {t("share.send", { what: name })}
            </Button>
          )}
        </div>
      ))}
      {!host.isExtension && <p class="note">{t("share.aboutChallenge")}</p>}
      {!hintsOnly.value && solved?.solutions.some(({ status }) => status === "solved") && (
        <Button icon="picture" onClick={sendPicture}>
          {t("share.picture")}
        </Button>
      )}
    </Sheet>
  );
}
