// A drawn film of whole games for Chromium's fake camera, and what the app advises while it plays.
import { appendFileSync, writeFileSync } from "node:fs";
import sharp from "sharp";
import { draw } from "../../scripts/drawing/draw.ts";
import { isSound } from "../support/games.ts";
import { overlay } from "./degrade.ts";

const [WIDTH, HEIGHT] = [720, 1280];
/** The fake camera shows 30 frames a second. */
const FRAMES = { odd: 3, lasting: 27, levelStart: 45, lead: 90 };
const BITS = 12;
const HAND = '<path d="M.62 .27L1.2 .6" stroke="#e0ac8c" stroke-width=".2" stroke-linecap="round"/>';

/** A strip along the top counts the scenes in binary, so that the page can tell which one it sees. */
export async function frameOf({ game, shown, screen, display, pressed, hand }, index) {
  const picture = await draw(shown, { game, screen, display, pressed, width: 560 });
  const phone = await sharp(hand ? await overlay(picture, HAND) : picture)
    .rotate(3, { background: "#556" })
    .toBuffer();
  const bits = Array.from({ length: BITS }, (_, bit) => {
    return `<rect x="${(bit * WIDTH) / BITS}" width="${WIDTH / BITS}" height="40" fill="${(index >> bit) & 1 ? "#fff" : "#000"}"/>`;
  });
  const ground = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}"><rect width="100%" height="100%" fill="#556"/>${bits.join("")}</svg>`;
  return sharp(Buffer.from(ground))
    .composite([{ input: phone }])
    .jpeg({ quality: 70 })
    .toBuffer();
}

/** Writes the scenes as Motion JPEG, and returns how many seconds they last. */
export async function record(scenes, file) {
  writeFileSync(file, "");
  let total = 0;
  for (const [index, scene] of scenes.entries()) {
    const isNewLevel = scene.shown.level !== scenes[index - 1]?.shown.level;
    const isEnd = index === 0 || index === scenes.length - 1;
    const frames = FRAMES[isEnd ? "lead" : scene.odd ? "odd" : isNewLevel ? "levelStart" : "lasting"];
    appendFileSync(file, Buffer.concat(new Array(frames).fill(await frameOf(scene, index))));
    total += frames;
  }
  return total / 30;
}

/** Runs in the page. It logs each frame that the app looks at, and each new advice, with the scene at that moment. */
function logAdvice(bits) {
  window.log = [];
  const strip = new OffscreenCanvas(bits, 1).getContext("2d", { willReadFrequently: true });
  function sceneIn(video) {
    strip.drawImage(video, 0, 10, video.videoWidth, 20, 0, 0, bits, 1);
    const { data } = strip.getImageData(0, 0, bits, 1);
    return Array.from({ length: bits }).reduce((sum, _, bit) => sum + (data[4 * bit] > 128 ? 2 ** bit : 0), 0);
  }
  // The app's first look at a frame is to take it from the video.
  let scene = 0;
  window.sceneIn = sceneIn;
  // Reading the strip is no part of the app's time.
  let ownTime = 0;
  window.VideoFrame = new Proxy(VideoFrame, {
    construct(Real, [video]) {
      const frame = new Real(video);
      const made = performance.now();
      scene = sceneIn(video);
      ownTime = performance.now() - made;
      return frame;
    },
  });
  new PerformanceObserver((list) => {
    for (const { name, duration } of list.getEntries())
      window.log.push({ look: name, duration: duration - ownTime, scene });
  }).observe({ type: "measure" });

  function assumedIn(headline) {
    const [, display] = /^If the display shows (\S+):/.exec(headline) ?? [];
    if (display) return [{ display }];
    const [, memory] = /^If Store remembers (\S+):/.exec(headline) ?? [];
    if (memory) return [{ memory: memory === "nothing" ? undefined : memory }];
    return /^If .* is locked/.test(headline) ? [0, 1, 2, 3, 4, 5, 6].map((lock) => ({ lock })) : undefined;
  }

  let before = "";
  new MutationObserver(() => {
    const textOf = (selector) => document.querySelector(selector)?.textContent;
    const headline = textOf(".headline") ?? "";
    const mark = document.querySelector(".timeline .next mark");
    const advice = {
      says: /CLR|CLEAR/.test(headline)
        ? "clear"
        : /^You won!$|is done/.test(headline)
          ? "won"
          : textOf(".timeline .next .key-cap") && !document.querySelector(".unsure")
            ? "press"
            : undefined,
      title: textOf("h1"),
      goal: textOf(".choice :checked + span")?.split(" ")[1],
      label: textOf(".timeline .next .key-cap")
        ?.replace(/^Hold |(?<=Store) .*/g, "")
        .replace("²", "^2")
        .replace("³", "^3"),
      hold: document.querySelector(".timeline .next .held") !== null,
      place: mark ? (mark.nextSibling?.textContent.length ?? 0) + 1 : 0,
      assumes: assumedIn(headline),
      made: document.querySelectorAll(".timeline .made").length,
    };
    if (JSON.stringify(advice) !== before) window.log.push({ advice, scene });
    before = JSON.stringify(advice);
  }).observe(document, { childList: true, subtree: true, characterData: true, attributes: true });
}

export const watchAdvice = (page) => page.addInitScript(`window.__name = (named) => named; (${logAdvice})(${BITS})`);

/** The wrong advice in a log, and for each scene that lasts how many looks it took until the advice was right. */
export function judgeLog(log, scenes) {
  const wrong = [];
  const looks = scenes.map((scene) => (scene.truth ? { count: 0, isAdvised: false } : undefined));
  const fits = (advice, { truth, shown }) =>
    advice.title.endsWith(` ${shown.level}`) &&
    isSound({ ...advice, goal: advice.goal ?? String(shown.goals[0]) }, truth);
  let showing = null;
  for (const { look, advice, scene } of log) {
    showing = advice ?? showing;
    const wait = looks[scene];
    if (look && wait && !wait.isAdvised) wait.count++;
    if (!showing?.says || !scenes[scene]) continue;
    if (wait && fits(showing, scenes[scene])) wait.isAdvised = true;
    if (!advice || (advice.says === "won" && scenes[scene].wins !== undefined)) continue;
    // The look that completes a reading may have been at an odd frame that shows nothing new.
    const lasting = scenes.findLast(({ truth }, index) => truth && index <= scene);
    if (!fits(advice, lasting)) wrong.push({ scene, ...advice });
  }
  return { wrong, waits: looks.flatMap((wait, scene) => (wait ? { scene, ...wait } : [])) };
}
