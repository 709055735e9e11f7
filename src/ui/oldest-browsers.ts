/** The oldest browsers that Calcsnap is built for. The build's target and every message about it come from here. */
export const OLDEST_BROWSERS = {
  // Before this, its WebAssembly SIMD gives wrong numbers.
  Safari: "16.6",
  Chrome: "111",
  // The styles need `:has()`.
  Firefox: "121",
};

export const BROWSERS_THAT_WORK = Object.entries(OLDEST_BROWSERS)
  .map((browser) => browser.join(" "))
  .join(", ");
