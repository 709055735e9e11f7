import { type ComponentType, type JSX, render } from "preact";
import "./theme.css";
import "./parts/parts.css";
import { HomeScreen } from "./home/home-screen.tsx";
import { acceptPasteAndDrop } from "./intake/clipboard.ts";
import { IntakeStatus } from "./intake/intake-status.tsx";
import { LevelScreen } from "./level/level-screen.tsx";
import { dismiss, type Notice, notices, notify } from "./notices.ts";
import { Button } from "./parts/button.tsx";
import { Problem } from "./parts/field.tsx";
import { lazy } from "./parts/lazy.tsx";
import { route } from "./router.ts";
import { followRoutes, session } from "./session.ts";
import { storageFailed } from "./storage/store.ts";

const SCREENS = new Map<string, ComponentType>([
  ["level", () => (session.value ? <LevelScreen key={session.value.opening} session={session.value} /> : null)],
  ["explore", lazy(async () => (await import("./explorer/explorer-screen.tsx")).ExplorerScreen)],
  ["camera", lazy(async () => (await import("./intake/camera-screen.tsx")).CameraScreen)],
  ["24", lazy(async () => (await import("./twenty-four/twenty-four-screen.tsx")).TwentyFourScreen)],
  ["advent", lazy(async () => (await import("./advent/advent-screen.tsx")).AdventScreen)],
]);

export function startApp(): void {
  followRoutes();
  acceptPasteAndDrop();
  storageFailed.subscribe((failed) => {
    if (failed)
      notify({
        topic: "storage",
        text: "Storage is full or blocked, so this may not be kept. Everything else still works.",
      });
  });
  render(<App />, document.body);
}

function App(): JSX.Element {
  const Screen = SCREENS.get(route.value.screen) ?? HomeScreen;
  return (
    <>
      <Screen />
      <aside class="toasts" aria-label="Messages" aria-live="polite">
        {notices.value.map((notice) => (
          <Toast key={notice.topic} {...notice} />
        ))}
        <IntakeStatus />
      </aside>
    </>
  );
}

function Toast({ topic, text, tone, action }: Notice): JSX.Element {
  function act(): void {
    dismiss(topic);
    action?.run();
  }
  return (
    <div class="toast row">
      {tone === "problem" ? <Problem message={text} /> : <p>{text}</p>}
      {action && (
        <Button look="primary" onClick={act}>
          {action.label}
        </Button>
      )}
      <Button look="quiet" icon="close" label="Dismiss" onClick={() => dismiss(topic)} />
    </div>
  );
}
