// A camera that waits for the app: each scene stays for so many looks, however slow or fast the machine is.
import { frameOf, watchAdvice } from "../pictures/recording.ts";

/** Runs in the page. */
function installCamera(looksAtScene) {
  if (!navigator.mediaDevices) return;
  const canvas = Object.assign(document.createElement("canvas"), { width: 720, height: 1280 });
  let [scene, looks, picture] = [0, 0, undefined];
  async function show(next) {
    [scene, looks] = [next, 0];
    picture = await createImageBitmap(await (await fetch(`scene/${scene}`)).blob());
    draw();
  }
  // A canvas sends a frame only when it is drawn on.
  const draw = () => picture && canvas.getContext("2d").drawImage(picture, 0, 0);
  navigator.mediaDevices.getUserMedia = async () => {
    await show(0);
    return canvas.captureStream();
  };
  // The app waits while a video has no picture, so it never looks at a scene that is over.
  Object.defineProperty(HTMLVideoElement.prototype, "readyState", {
    get() {
      if (this.videoWidth > 0 && window.sceneIn(this) === scene) return this.HAVE_ENOUGH_DATA;
      draw();
      return this.HAVE_NOTHING;
    },
  });
  new PerformanceObserver(() => {
    if (++looks < looksAtScene[scene]) return;
    if (scene + 1 < looksAtScene.length) show(scene + 1);
    else window.hasEnded = true;
  }).observe({ type: "measure" });
}

/** For a visit's `before`. An odd scene gets one look. A lasting one gets the three that advice may take, and one more. */
export const steppingCamera =
  (scenes) =>
  async ({ page, site }) => {
    site.intercept = (request, response) => {
      const index = /scene\/(\d+)$/.exec(request.url)?.[1];
      return index && frameOf(scenes[index], Number(index)).then((frame) => response.end(frame));
    };
    await watchAdvice(page);
    await page.addInitScript(
      installCamera,
      scenes.map(({ odd }) => (odd ? 1 : 4)),
    );
  };
