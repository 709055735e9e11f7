import type { JSX } from "preact";
import { t } from "../../words/say.ts";
import { Button } from "../controls/button.tsx";
import { host } from "../host.ts";

export function Install(): JSX.Element | null {
  const installation = host.installation.value;
  if (!installation) return null;
  if (installation.how === "prompt") {
    return (
      <div class="card row">
        <p>{t("install.why")}</p>
        <Button onClick={installation.run}>{t("install.button")}</Button>
      </div>
    );
  }
  return (
    <details class="card">
      <summary>{t("install.ios")}</summary>
      <ol class="steps">
        <li>{t("install.share")}</li>
        <li>{t("install.add")}</li>
        <li>{t("install.open")}</li>
      </ol>
    </details>
  );
}
