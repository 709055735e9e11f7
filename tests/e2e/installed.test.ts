import { describe, expect, it } from "vitest";
import { LINK_199, picture199, useApp } from "../support/app.ts";
import { script, useNextVersion } from "../support/next-version.ts";

const visit = useApp();
const install = (hash = "", options = {}) => visit(hash, { serviceWorkers: "allow", ...options });

describe("the whole browser", () => {
  const visit = useApp(() => ({ isWhole: true }));

  it("finds the manifest installable", async () => {
    const { page, see } = await visit("", { serviceWorkers: "allow" });
    await see("Works offline");
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    // Every test runs in a private window. That it is the only complaint shows that the check has run.
    expect(installabilityErrors.map(({ errorId }) => errorId)).toEqual(["in-incognito"]);
    expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
  });
});

/** The share sheet does what this form does. */
async function share(page, ...pictures) {
  const { share_target: target } = await page.evaluate(async () => (await fetch("manifest.webmanifest")).json());
  await page.evaluate(
    ([{ action, method, enctype, params }, pictures]) => {
      const data = new DataTransfer();
      for (const bytes of pictures)
        data.items.add(new File([new Uint8Array(bytes)], "shared.png", { type: "image/png" }));
      const form = Object.assign(document.createElement("form"), { action, method, enctype });
      form.append(
        Object.assign(document.createElement("input"), { type: "file", name: params.files[0].name, files: data.files }),
      );
      document.body.appendChild(form).submit();
    },
    [target, pictures.map((bytes) => [...bytes])],
  );
}

it("a picture shared to the app is solved offline", async () => {
  const { page, site, see } = await install();
  await see("Works offline");
  site.stop();
  await share(page, await picture199());
  await see("To win in 6 moves");
  await expect
    .poll(() => page.evaluate(async () => (await (await caches.open("calcsnap-inbox")).keys()).length))
    .toBe(0);
});

it("a share that is repeated with no file, or whose address is reloaded, still shows its picture", async () => {
  const { page, site, see } = await install();
  await see("Works offline");
  await Promise.all([page.waitForEvent("load"), share(page, await picture199())]);
  for (const again of [() => share(page), () => page.goto(`${site.url}share`)]) {
    await Promise.all([page.waitForEvent("load"), again()]);
    await see("To win in 6 moves");
  }
});

it("a share without its file opens the picker with one tap, and not a picture left from before", async () => {
  const { page, see, tap } = await install();
  await see("Works offline");
  await page.evaluate(async () =>
    (await caches.open("calcsnap-inbox")).put(
      "shared-picture",
      new Response("stale", { headers: { "shared-at": "1" } }),
    ),
  );
  await share(page);
  await see("did not arrive");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap("Choose a picture")]);
  await chooser.setFiles({ name: "level.png", mimeType: "image/png", buffer: await picture199() });
  await see("To win in 6 moves");
});

it("a picture opened with the app is solved", async () => {
  const bytes = [...(await picture199())];
  const before = ({ page }) =>
    page.addInitScript((bytes) => {
      const files = [{ getFile: async () => new File([new Uint8Array(bytes)], "opened.png") }];
      Object.defineProperty(window, "launchQueue", { value: { setConsumer: (consume) => consume({ files }) } });
    }, bytes);
  const { presses } = await visit("", { before });
  await expect.poll(presses).toHaveLength(6);
});

it("offers the browser's install prompt, and the steps on iOS", async () => {
  const android = await visit(LINK_199);
  await android.tap("Home");
  await android.page.evaluate(() => {
    dispatchEvent(
      Object.assign(new Event("beforeinstallprompt"), {
        prompt: async () => Object.assign(window, { prompted: true }),
      }),
    );
  });
  await android.tap("Install");
  expect(await android.page.evaluate(() => window.prompted)).toBe(true);

  const before = ({ page }) => page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  const iphone = await visit(LINK_199, { before });
  await iphone.tap("Home");
  await iphone.see("Put Calcsnap on your Home Screen");
});

describe("an update", () => {
  const installedOld = useNextVersion(install);

  it("waits for the player, and keeps the draft", async () => {
    const { page, see, tap, old } = await installedOld();
    await tap("Edit", "moves: 6");
    await tap("7", "Done", "Show the answer");
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await see("A new version is ready");
    await page.reload();
    await see("A new version is ready");
    expect(await script(page)).toBe(old);
    await Promise.all([page.waitForEvent("load"), tap("Update")]);
    expect(await script(page)).not.toBe(old);
    await tap("Edit", "moves: 7");
  });
});
