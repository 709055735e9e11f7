import { type ComponentType, type JSX, render } from "preact";
import { t } from "../words/say.ts";
import "./theme.css";
import "./controls/controls.css";
import { Button } from "./controls/button.tsx";
import { Problem } from "./controls/field.tsx";
import { lazy } from "./controls/lazy.tsx";
import { Floating, topSheet } from "./controls/sheet.tsx";
import { current, followRoutes } from "./current.ts";
import { guardAgainstDoubleTaps } from "./double-tap.ts";
import { followStorage, upgradeIfNeeded } from "./follow-storage.ts";
import { HomeScreen } from "./home/home-screen.tsx";
import { acceptPasteAndDrop } from "./intake/clipboard.ts";
import { IntakeSheet } from "./intake/intake-sheet.tsx";
import { followLanguage, hasWords, language } from "./language.ts";
import { Messages } from "./messages.tsx";
import { notify } from "./notices.ts";
import { route } from "./router.ts";

const LevelScreen = lazy(async () => (await import("./level/level-screen.tsx")).LevelScreen);

const SCREENS = new Map<string, ComponentType>([
  ["level", () => (current.value ? <LevelScreen key={current.value.opening} open={current.value} /> : null)],
  ["explore", lazy(async () => (await import("./explorer/explorer-screen.tsx")).ExplorerScreen)],
  ["levels", lazy(async () => (await import("./collections/collection-screen.tsx")).CollectionScreen)],
  ["camera", lazy(async () => (await import("./camera/camera-screen.tsx")).CameraScreen)],
  ["follow", lazy(async () => (await import("./camera/follow-screen.tsx")).FollowScreen)],
  ["24", lazy(async () => (await import("./twenty-four/twenty-four-screen.tsx")).TwentyFourScreen)],
  ["advent", lazy(async () => (await import("./advent/advent-screen.tsx")).AdventScreen)],
]);

/** Resolves once it is on the screen. */
export async function startApp(): Promise<void> {
  await Promise.all([hasWords, upgradeIfNeeded()]);
  followStorage();
  followLanguage(() => notify({ topic: "language", tone: "problem", text: t("common.notLoaded") }));
  followRoutes();
  acceptPasteAndDrop();
  guardAgainstDoubleTaps();
  render(<App />, document.body);
  LevelScreen.preload();
}

/** In place of the app, when its words, or the code that opens an earlier release's records, cannot be loaded. */
export function showNotLoaded(): void {
  render(
    <main class="stack">
      <h1>Calcsnap</h1>
      <Problem message="Calcsnap could not be loaded. Check the connection." />
      <Button look="primary" onClick={() => location.reload()}>
        Try again
      </Button>
    </main>,
    document.body,
  );
}

function App(): JSX.Element {
  const Screen = SCREENS.get(route.value.screen) ?? HomeScreen;
  return (
    <Floating.Provider key={language.value} value={<Messages />}>
      <Screen />
      <IntakeSheet />
      {topSheet.value === undefined && <Messages />}
    </Floating.Provider>
  );
}
