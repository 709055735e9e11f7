// Chromium's fake camera, and what a test can see of it.

export const FAKE_CAMERA = "--use-fake-device-for-media-stream";
/** The flag grants the permission, for which the headless shell has no prompt. */
export const withCamera = (...args) => ({ args: [...args, "--use-fake-ui-for-media-stream"] });

export function keepTracks({ page }) {
  return page.addInitScript(() => {
    if (!navigator.mediaDevices) return;
    window.tracks = [];
    const original = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wishes) => {
      const stream = await original(wishes);
      window.tracks.push(...stream.getTracks());
      return stream;
    };
  });
}
export const liveTracks = (page) => () =>
  page.evaluate(() => window.tracks.filter(({ readyState }) => readyState === "live").length);

export const framesLater = (page, count) =>
  page.evaluate(
    (left) =>
      new Promise((resolve) => new PerformanceObserver(() => --left === 0 && resolve()).observe({ type: "measure" })),
    count,
  );
