import type { JSX } from "preact";
import { host } from "../host.ts";
import { Button } from "../parts/button.tsx";

export function Install(): JSX.Element | null {
  const installation = host.installation.value;
  if (!installation) return null;
  if (installation.how === "prompt") {
    return (
      <div class="card row">
        <p>Install Calcsnap, and you can share a screenshot straight to it.</p>
        <Button onClick={installation.run}>Install</Button>
      </div>
    );
  }
  return (
    <details class="card">
      <summary>Put Calcsnap on your Home Screen</summary>
      <ol class="steps">
        <li>Tap Share in the browser's toolbar or menu.</li>
        <li>Choose Add to Home Screen.</li>
        <li>Open it once from there while you are online.</li>
      </ol>
    </details>
  );
}
