// How well and how fast pictures are read. Arguments pick parts: speed, cold, memory, peak, rival, accuracy.
import { parseArgs } from "node:util";
import { REPORTING_SEED } from "../pictures/sets.ts";
import { launch } from "../support/chromium.ts";
import { hasShared } from "../support/shared.ts";
import { accuracy } from "./reading-accuracy.ts";
import { cold } from "./reading-cold.ts";
import { rival } from "./reading-rival.ts";
import { memory, peak, speed } from "./reading-warm.ts";
import { describeMachine } from "./report.ts";

/** Tune the reader with a lower seed than the one for reporting. `--pictures` names a folder of test pictures. */
const { values, positionals } = parseArgs({
  options: { seed: { type: "string", default: String(REPORTING_SEED) }, pictures: { type: "string" } },
  allowPositionals: true,
});
const options = { seed: Number(values.seed), folder: values.pictures };

if (!hasShared && !options.folder) throw new Error("This benchmark needs the real screenshots in ../shared.");
const browser = await launch(["--enable-blink-features=ForceEagerMeasureMemory"]);
describeMachine(`Chromium ${browser.version()}`);
const wanted = options.folder ? ["accuracy"] : positionals;
for (const [name, part] of Object.entries({ speed, cold, memory, peak, rival, accuracy })) {
  if (wanted.length === 0 || wanted.includes(name)) await part(browser, options);
}
await browser.close();
