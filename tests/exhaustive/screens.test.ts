import { describe, it } from "vitest";
import { useApp } from "../support/app.ts";
import { expectSoundScreen } from "../support/screen-checks.ts";
import { screensIn } from "../support/screens.ts";
import { wordsIn } from "../support/words.ts";

const visit = useApp();

// German has the longest words, and Russian the widest letters.
describe.each(["en", "de", "ru"])("in %s", (locale) => {
  it.each(Object.entries(screensIn(wordsIn(locale))))("%s is accessible and fits", (_name, screen) =>
    expectSoundScreen(visit, locale, screen),
  );
});
