import type { JSX } from "preact";
import { t } from "../../words/say.ts";
import { Icon } from "../controls/icon.tsx";
import { chosenLanguage, LANGUAGES } from "../language.ts";

/** A globe, which needs no reading, over the device's own list. */
export function LanguageChoice(): JSX.Element {
  function choose({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    chosenLanguage.value = currentTarget.value;
  }
  return (
    <span class="language">
      <Icon name="globe" />
      <select aria-label={t("home.language")} value={chosenLanguage.value} onChange={choose}>
        <option value="">{t("home.browsersLanguage")}</option>
        {Object.entries(LANGUAGES).map(([tag, name]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}
