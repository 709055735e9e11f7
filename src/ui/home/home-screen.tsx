import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LevelEntry } from "../../storage/levels.ts";
import { t } from "../../words/say.ts";
import { listingOf, MINE, showCollection } from "../collections/collections.ts";
import { LevelRow } from "../collections/level-row.tsx";
import { Button } from "../controls/button.tsx";
import { Problem } from "../controls/field.tsx";
import { Icon } from "../controls/icon.tsx";
import { KeyCap } from "../controls/key-cap.tsx";
import { lazy } from "../controls/lazy.tsx";
import { open } from "../current.ts";
import { canReadPictures, isDesktop, pasteKeys, tooOld } from "../device.ts";
import { HintMode } from "../guide/hint-mode.tsx";
import { host } from "../host.ts";
import { takeFile, warmUp } from "../intake/intake.ts";
import { typeLevelIn } from "../intake/intake-status.tsx";
import { PasteButton, PictureButton } from "../intake/picture-button.tsx";
import { refuse } from "../intake/progress.ts";
import { messageFor } from "../notices.ts";
import { navigate } from "../router.ts";
import { levels } from "../stores.ts";
import { Install } from "./install.tsx";
import { LanguageChoice } from "./language-choice.tsx";
import "./home.css";

const MenuSheet = lazy(async () => (await import("./menu-sheet.tsx")).MenuSheet);

/** A newcomer is told what this is. A returning player finds the level that they were on in its place. */
export function HomeScreen(): JSX.Element {
  const [showsMenu, setShowsMenu] = useState(false);
  const [latest] = levels.all();
  useEffect(() => {
    document.title = "Calcsnap";
  }, []);
  return (
    <>
      <header class="bar brand">
        <img src="./icon.svg" alt="" width="36" height="36" />
        <h1>Calcsnap</h1>
        <LanguageChoice />
        <Button look="quiet" icon="more" onClick={() => setShowsMenu(true)}>
          {t("common.more")}
        </Button>
      </header>
      <main class="stack home">
        <div class="stack">
          {latest ? <LatestLevel entry={latest} /> : <Introduction />}
          {latest && <Install />}
        </div>
        <section class="stack tight ways-in">
          <HintMode />
          {canReadPictures.value ? <WaysIn isNewcomer={!latest} /> : <TypingOnly />}
          <p class="fine-print" role="status">
            {t("home.private")}{" "}
            {host.worksOffline.value && (
              <span class="badge">
                <Icon name="check" /> {t("home.offline")}
              </span>
            )}
          </p>
        </section>
        {showsMenu && <MenuSheet onClose={() => setShowsMenu(false)} />}
      </main>
    </>
  );
}

function Introduction(): JSX.Element {
  return (
    <div class="hero">
      <div class="hero-sum lcd" aria-hidden="true">
        <b>3</b>
        <KeyCap label="x4" />
        <KeyCap label="5" />
        <KeyCap label="Reverse" />
        <b>521</b>
      </div>
      <h2>{t("home.stuck")}</h2>
      <p>{host.isExtension ? t("home.leadInExtension") : t("home.lead")}</p>
    </div>
  );
}

function LatestLevel({ entry }: { entry: LevelEntry }): JSX.Element {
  return (
    <section class="stack tight">
      <div class="row">
        <h2>{t("home.goOn")}</h2>
        <Button look="quiet" onClick={() => showCollection(MINE)}>
          {t("home.allMine")}
        </Button>
      </div>
      <ul class="level-list latest">
        <LevelRow listed={listingOf(entry)} isDeletable={false} onOpen={() => open(entry)} />
      </ul>
    </section>
  );
}

function WaysIn({ isNewcomer }: { isNewcomer: boolean }): JSX.Element {
  async function tryExample(): Promise<void> {
    warmUp();
    const example = await fetch("example.png")
      .then((response) => (response.ok ? response.blob() : undefined))
      .catch(() => undefined);
    if (example) takeFile(example);
    else refuse(t("home.noExample"), { label: t("common.tryAgain"), run: tryExample });
  }
  return (
    <>
      {host.isExtension && (
        <Button look="primary" icon="follow" onClick={() => navigate({ screen: "follow" })}>
          {t("follow.button")}
        </Button>
      )}
      <PictureButton look={host.isExtension ? undefined : "primary"}>{t("home.choose")}</PictureButton>
      <div class="buttons other-ways">
        <PasteButton />
        {/* A side panel cannot ask for the camera, and plain HTTP has no live view. */}
        {host.isExtension ? null : navigator.mediaDevices ? (
          <Button icon="camera" onClick={() => navigate({ screen: "camera" })}>
            {t("home.photo")}
          </Button>
        ) : (
          <PictureButton capture>{t("home.photo")}</PictureButton>
        )}
      </div>
      <div class="buttons">
        <Button look="quiet" onClick={typeLevelIn}>
          {t("home.typeItIn")}
        </Button>
        {isNewcomer && (
          <Button look="quiet" onClick={tryExample}>
            {t("home.example")}
          </Button>
        )}
      </div>
      {isDesktop() && <p class="fine-print">{t("home.drop", { keys: pasteKeys() })}</p>}
    </>
  );
}

function TypingOnly(): JSX.Element {
  return (
    <>
      <Problem message={messageFor(tooOld())} />
      <Button look="primary" icon="keyboard" onClick={typeLevelIn}>
        {t("home.typeItIn")}
      </Button>
    </>
  );
}
