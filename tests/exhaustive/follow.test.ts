import { describe, expect, it } from "vitest";
import { seeded } from "../../scripts/drawing/random.ts";
import { progressIn } from "../../src/coach/level/record.ts";
import { useApp } from "../support/app.ts";
import { cameraOn } from "../support/followed-camera.ts";
import { isSound, playThrough } from "../support/games.ts";
import { adviceIn, newPhone, readingOf } from "../support/phone.ts";
import { hasShared, sharedJson } from "../support/shared.ts";

describe("a camera on Calculator 2", () => cameraOn(2, useApp()));

function readingIn({ shown, screen, display, hand }) {
  return screen || display ? { kind: screen ?? "won" } : readingOf(shown, hand ? { start: "" } : {});
}

it.skipIf(!hasShared).each([1, 2])(
  "the camera's advice is sound within three readings, all through game %i",
  (game) => {
    const [random, phone] = [seeded(game), newPhone()];
    for (const level of sharedJson(`levels/calculator${game}.json`)) {
      for (const [index, scene] of playThrough(level, game, random).entries()) {
        const before = phone.id && progressIn(phone.record).path;
        phone.film(readingIn(scene), scene.odd ? 1 : 3);
        const where = `level ${level.level}, scene ${index}`;
        if (scene.odd) expect(progressIn(phone.record).path, where).toEqual(before);
        if (scene.truth) expect(isSound(adviceIn(phone.guide()), scene.truth), where).toBe(true);
        if (scene.screen) expect(phone.watch.scene, where).toBe(scene.screen);
      }
    }
  },
);
