import type { JSX } from "preact";
import { t } from "../words/say.ts";
import { Button } from "./controls/button.tsx";
import { Problem } from "./controls/field.tsx";
import { IntakeStatus } from "./intake/intake-status.tsx";
import { dismiss, type Notice, notices } from "./notices.ts";

export function Messages(): JSX.Element {
  return (
    <aside class="toasts" aria-label={t("common.messages")} aria-live="polite">
      {notices.value.map((notice) => (
        <Toast key={notice.topic} {...notice} />
      ))}
      <IntakeStatus />
    </aside>
  );
}

/** In signs. */
const LONG = 50;

function Toast({ topic, text, tone, action }: Notice): JSX.Element {
  function act(): void {
    dismiss(topic);
    action?.run();
  }
  return (
    <div class={`toast row ${action && text.length > LONG ? "long" : ""}`}>
      {tone === "problem" ? <Problem message={text} /> : <p>{text}</p>}
      {action && (
        <Button look="primary" onClick={act}>
          {action.label}
        </Button>
      )}
      <Button look="quiet" icon="close" label={t("common.dismiss")} onClick={() => dismiss(topic)} />
    </div>
  );
}
