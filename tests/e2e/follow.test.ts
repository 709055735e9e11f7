import { describe, expect, it } from "vitest";
import { picture199, useApp } from "../support/app.ts";
import { cameraOn, GAMES } from "../support/followed-camera.ts";
import { steppingCamera } from "../support/stepping-camera.ts";

const visit = useApp();

describe("a camera on the first game", () => cameraOn(1, visit));

it("a doubt is asked above the presses, and following goes on after its answer", async () => {
  const hidden = { game: 1, shown: { ...GAMES[1][0] }, hand: true };
  const { page, tap, see, presses } = await visit("", { before: steppingCamera(new Array(4).fill(hidden)) });
  await tap("More", "Follow along");
  await see("What is on the display?");
  await tap(/^(Another|Type it)$/, "0", "Done");
  await expect.poll(presses).toHaveLength(3);
  for (const none of await page.getByRole("button", { name: /^No (portal|key)$/ }).all()) await none.click();
  await page.locator(".viewfinder .mark.is-next").waitFor();
});

describe("on a desktop", () => {
  const visit = useApp(() => ({ isWhole: true, args: ["--auto-select-tab-capture-source-by-title=The game"] }));

  const refuseFirstPlay = ({ page }) =>
    page.addInitScript(() => {
      HTMLVideoElement.prototype.play = () => {
        delete HTMLVideoElement.prototype.play;
        return Promise.reject(new DOMException("paused to save power", "AbortError"));
      };
    });

  it("a shared tab is followed, though its video is refused at first, and its end is noticed", async () => {
    const { page, newPage, tap, see } = await visit("", {
      before: refuseFirstPlay,
      isMobile: false,
      hasTouch: false,
      viewport: { width: 900, height: 800 },
    });
    const game = await newPage();
    // A tab sends frames only while something in it moves.
    await game.setContent(
      `<title>The game</title><img height="700" src="data:image/png;base64,${(await picture199()).toString("base64")}"><progress></progress>`,
    );
    await page.bringToFront();
    await tap("More", "Follow along", "Share a window or tab");
    await see("Following level 199");
    await see("To win in 6 moves");
    await expect
      .poll(() => page.locator(".viewfinder .mark").allTextContents())
      .toEqual(["1", "2", "6", "3", "4", "5"]);
    await game.close();
    await see("No window is being shared");
  });
});
