// Each test plays what some real browser or phone does.
import { readFileSync } from "node:fs";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { TARGET } from "../../scripts/build/oldest-browsers.ts";
import { workingSize } from "../../src/vision/header.ts";
import { LINK_199, picture199, useApp } from "../support/app.ts";
import { pasteText, pictureIsKept } from "../support/player.ts";

const visit = useApp();
const playing =
  (script) =>
  ({ page }) =>
    page.addInitScript(`if (isSecureContext) (${script})()`);
const DESKTOP = { isMobile: false, hasTouch: false };

describe("a picked file", () => {
  it("that can be read only once, and only at once, is solved and gets its snapshot", async () => {
    const before = playing(() => {
      const { get } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "files");
      Object.defineProperty(HTMLInputElement.prototype, "files", {
        get() {
          const [real] = get.call(this);
          if (!real) return [];
          // Any way in but the first call finds nothing.
          const file = new File([], real.name);
          let isGone = false;
          setTimeout(() => {
            isGone = true;
          });
          file.arrayBuffer = () => {
            const reading = isGone ? Promise.reject(new DOMException("gone", "NotReadableError")) : real.arrayBuffer();
            isGone = true;
            return reading;
          };
          return [file];
        },
        set: Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "files").set,
      });
    });
    const { page, pick, see } = await visit("", { before });
    await pick(picture199());
    await see("To win in 6 moves");
    await pictureIsKept(page);
  });

  it("that cannot be read at all says what to do", async () => {
    const before = playing(() => {
      File.prototype.arrayBuffer = () => Promise.reject(new DOMException("raw words", "NotReadableError"));
    });
    const { pick, see } = await visit("", { before });
    await pick(picture199());
    await see("download it first, and choose it again");
  });

  it.each([
    ["JPEG", (image) => image.rotate(270).withMetadata({ orientation: 6 }).jpeg()],
    ["PNG", (image) => image.png({ compressionLevel: 1 })],
  ])("of 20 megapixels, as %s, is shrunk, upright and read", async (_format, save) => {
    const { page, pick, see } = await visit();
    const large = await sharp(await picture199())
      .resize(3400, 6000, { fit: "fill", kernel: "nearest" })
      .jpeg()
      .toBuffer();
    await pick(save(sharp(large)).toBuffer());
    await see("To win in 6 moves");
    await pictureIsKept(page);
  });

  it("as a large JPEG that ImageDecoder refuses is decoded the other way, upright and at its working size", async () => {
    const { page, pick, see, tap } = await visit();
    await tap("Try an example");
    await see("To win in");
    const worker = page.workers().find((one) => one.url().includes("reader"));
    await worker.evaluate(() => {
      self.ImageDecoder = class {
        decode = () => Promise.reject(new DOMException("no", "EncodingError"));
        close() {}
      };
      const real = createImageBitmap;
      self.sizes = [];
      self.createImageBitmap = (...args) =>
        real(...args).then((bitmap) => self.sizes.push([bitmap.width, bitmap.height]) && bitmap);
    });
    const large = sharp(await picture199()).resize(3400, 6000, { fit: "fill", kernel: "nearest" });
    await pick(
      sharp(await large.jpeg().toBuffer())
        .rotate(270)
        .withMetadata({ orientation: 6 })
        .jpeg()
        .toBuffer(),
    );
    await see("To win in 6 moves");
    const { width, height } = workingSize(3400, 6000);
    expect(await worker.evaluate("sizes")).toContainEqual([width, expect.closeTo(height, -1)]);
  });
});

it.each([
  ["at once", false],
  ["only in a tap, as in WebKit", true],
])("the screen stays awake while a level is open, where the lock is granted %s", async (_when, needsTap) => {
  const before = ({ page }) =>
    page.addInitScript((needsTap) => {
      window.locks = 0;
      if (!navigator.wakeLock) return;
      navigator.wakeLock.request = async () => {
        if (needsTap && window.event?.type !== "click") throw new DOMException("no tap", "NotAllowedError");
        window.locks++;
        return { release: () => window.locks-- };
      };
    }, needsTap);
  const { page, tap, tick } = await visit(LINK_199, { before });
  if (needsTap) await tick(1);
  await expect.poll(() => page.evaluate("locks")).toBe(1);
  await tap("Home");
  await expect.poll(() => page.evaluate("locks")).toBe(0);
});

describe("pasting", () => {
  const refusing = playing(() => {
    navigator.clipboard.read = () => Promise.reject(new DOMException("raw words", "NotAllowedError"));
  });
  const permissions = ["clipboard-read"];

  it("names no keys on a phone, and names them on a desktop", async () => {
    for (const [device, hasKeys] of [
      [{}, false],
      [DESKTOP, true],
    ]) {
      const { page, tap, see } = await visit("", { ...device, permissions, before: refusing });
      await tap("Paste");
      await see("clipboard could not be read");
      expect(/Ctrl|⌘/.test(await page.locator(".toast").textContent())).toBe(hasKeys);
      expect(/Ctrl|⌘/.test(await page.locator("main").textContent())).toBe(hasKeys);
    }
  });

  it.each([
    ["cannot read the clipboard", { permissions, before: playing(() => delete Clipboard.prototype.read) }],
    ["has been told not to", { permissions: ["camera"] }],
  ])("has no button where the browser %s", async (_why, options) => {
    const { button, see, tap } = await visit("", options);
    await tap("More");
    await see("Open a level file");
    await expect.poll(() => button("Paste").count()).toBe(0);
  });
});

describe("an installed iOS app", () => {
  const before = playing(() => {
    window.shared = [];
    Object.assign(navigator, {
      standalone: true,
      canShare: ({ files }) => files.length === 1,
      async share({ files: [file] }) {
        if (window.isTooLate) throw new DOMException("raw words", "NotAllowedError");
        window.shared.push(file.name);
      },
    });
  });
  const shared = (page) => () => page.evaluate(() => window.shared);

  it("exports through the share sheet, never by a download", async () => {
    const { page, tap, choose } = await visit(LINK_199.replace("level?", "explore?"), { before });
    const downloads = [];
    page.on("download", (download) => downloads.push(download));
    await choose("Graph");
    await tap("Export SVG", "Export DOT");
    await expect.poll(shared(page)).toEqual(["calcsnap.svg", "calcsnap.dot"]);
    expect(downloads).toEqual([]);
  });

  it("asks for another tap if the first has worn off", async () => {
    const { page, tap, see } = await visit("", { before });
    await page.evaluate(() => Object.assign(window, { isTooLate: true }) && null);
    await tap("More", "Save a backup");
    await see("is ready");
    await page.evaluate(() => delete window.isTooLate);
    await tap("Share");
    await expect.poll(shared(page)).toEqual([expect.stringMatching(/^calcsnap-backup-/)]);
  });
});

describe("storage that the browser may clear", () => {
  const before = playing(() => {
    Object.assign(navigator, { standalone: false });
    StorageManager.prototype.persist = async () =>
      sessionStorage.setItem("asked", Number(sessionStorage.asked ?? 0) + 1);
  });

  it("is asked to persist once there is something to lose, and Safari's player is told once", async () => {
    const { page, see, tap, choose } = await visit("", { before });
    const asked = () => page.evaluate(() => sessionStorage.asked);
    await choose("One hint at a time");
    expect(await asked()).toBeUndefined();
    await tap("Try an example");
    await see("can be won");
    expect([await asked(), await page.locator(".toast").count()]).toEqual(["1", 0]);
    await tap("Home");
    await see("Install Calcsnap to keep it");
    await page.reload();
    await see("Go on with");
    expect([await asked(), await page.locator(".toast").count()]).toEqual(["1", 0]);
  });
});

describe("too old a browser", () => {
  const OLDEST_BROWSERS = "Safari 16.6, Chrome 111, Firefox 121";

  it.each([
    ["without wasm SIMD", () => Object.assign(WebAssembly, { validate: () => false })],
    ["without wasm", () => delete window.WebAssembly],
    ["without OffscreenCanvas", () => delete window.OffscreenCanvas],
  ])("%s says so before any picture is tried, and solves a level that is typed in", async (_lack, script) => {
    const { page, see, pick, tap } = await visit("", { before: playing(script) });
    await see(OLDEST_BROWSERS);
    await tap("More");
    await see("Open a level file");
    await pick(picture199());
    await page.locator(".toast").getByText(OLDEST_BROWSERS).waitFor();
    expect(page.workers()).toEqual([]);
    await pasteText(page, "0 3 8 '+2, +3'");
    await see("To win in 3 moves");
    await tap("Home", "Type it in", "1", "Next", "2", "Next", "1", "Next", "+", "1", "Done");
    await see("To win in 1 move");
  });

  it("that cannot even parse the script says so too", async () => {
    function before({ site }) {
      site.intercept = (request, response) =>
        /index.*\.js$/.test(request.url) &&
        response.setHeader("content-type", "text/javascript").end("newer ?! syntax");
    }
    const { see, expectError } = await visit("", { before });
    expectError(/^Unexpected/);
    await see(OLDEST_BROWSERS);
  });

  it("is one older than the build's target, as the manual says", () => {
    expect(TARGET).toEqual(OLDEST_BROWSERS.toLowerCase().replaceAll(" ", "").split(","));
    expect(readFileSync("docs/installing.md", "utf8")).toContain(OLDEST_BROWSERS);
  });
});
