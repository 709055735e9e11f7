// Draws the PNG icons from public/icon.svg, and the example level. Run `npx tsx scripts/draw-assets.ts` after a change.
import sharp, { type Sharp } from "sharp";
import { draw } from "./drawing/draw.ts";

const icon = (size: number): Sharp => sharp("public/icon.svg", { density: 600 }).resize(size);
const save = (image: Sharp, name: string): Promise<unknown> =>
  image.png({ palette: true }).toFile(`public/${name}.png`);

for (const size of [48, 128, 192, 512]) await save(icon(size), `icon-${size}`);
// A launcher may crop a maskable icon to the circle in its middle.
const margin = { top: 56, bottom: 56, left: 56, right: 56, background: "#20282b" };
await save(icon(400).flatten(margin).extend(margin), "icon-maskable");

const EXAMPLE = { level: 24, start: 3, goals: [531], moves: 5, buttons: ["x4", "5", "Reverse", "+7", "2=>3"] };
await save(sharp(await draw(EXAMPLE, { width: 720 })), "example");
