import { BROWSERS_THAT_WORK, OLDEST_BROWSERS } from "../../src/ui/oldest-browsers.ts";

export const TARGET = Object.entries(OLDEST_BROWSERS).map(([browser, version]) => browser.toLowerCase() + version);

const MESSAGE = `Calcsnap cannot start in this browser. It needs one of these, or a newer one: ${BROWSERS_THAT_WORK}.`;

/** For a browser that cannot even run the app's script, and so in the oldest JavaScript. */
export const LAST_RESORT = `(function () {
  function explain() {
    if (!document.querySelector("main")) document.body.textContent = ${JSON.stringify(MESSAGE)};
  }
  addEventListener("noModule" in document.createElement("script") ? "error" : "load", explain);
})();`;
