import { describe, expect, it } from "vitest";
import { withoutBands } from "../../src/vision/pixels/bands.ts";

const [WIDTH, HEIGHT] = [120, 400];

/** A grey picture with the given brightness at each place. */
function pictureOf(brightnessAt) {
  const data = Uint8ClampedArray.from({ length: 4 * WIDTH * HEIGHT }, (_, at) =>
    at % 4 === 3 ? 255 : brightnessAt((at >> 2) % WIDTH, Math.floor(at / 4 / WIDTH)),
  );
  return { width: WIDTH, height: HEIGHT, data };
}

const isOnTile = (x, y) => x < 40 && y >= 150 && y < 250;
const scene = (x, y) => (isOnTile(x, y) ? 80 : 200);
const banded = pictureOf((x, y) => scene(x, y) * (y % 32 < 16 ? 1 : 0.5));
const columnOf = ({ data }, x, top, bottom) =>
  Array.from({ length: bottom - top }, (_, row) => data[4 * ((top + row) * WIDTH + x)]);

describe("the bands of a rolling shutter", () => {
  it("are evened out", () => {
    const column = columnOf(withoutBands(banded), 100, 40, 360);
    expect(Math.max(...column) / Math.min(...column)).toBeLessThan(1.05);
  });

  it("leave a dark tile as much darker than its ground as it was", () => {
    const evened = withoutBands(banded);
    const [ground] = columnOf(evened, 20, 100, 101);
    for (const value of columnOf(evened, 20, 150, 250)) expect(value / ground).toBeCloseTo(0.4, 1);
  });

  it("are taken out of a copy, which stays opaque", () => {
    const before = banded.data.slice();
    const { data } = withoutBands(banded);
    expect(data.every((value, at) => at % 4 < 3 || value === 255)).toBe(true);
    expect(banded.data.every((value, at) => value === before[at])).toBe(true);
  });

  it.each([
    ["a plain scene", scene],
    ["a black picture", () => 0],
    ["light that falls off slowly", (x, y) => scene(x, y) * (1 - y / HEIGHT / 2)],
    ["stripes on a small part of each row", (x, y) => (x < 40 && y % 32 < 16 ? 60 : 200)],
    ["upright stripes", (x) => (x % 32 < 16 ? 100 : 200)],
  ])("are not seen in %s", (_name, brightnessAt) => {
    expect(withoutBands(pictureOf(brightnessAt))).toBeUndefined();
  });
});
