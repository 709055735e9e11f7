import type { ComponentType, JSX } from "preact";
import { t } from "../../words/say.ts";
import { hasLaterWords } from "../language.ts";
import { useTask } from "../use-task.ts";
import { Button } from "./button.tsx";
import { Problem } from "./field.tsx";
import { Screen } from "./screen.tsx";

/** A screen or a sheet whose code is loaded when it is first shown, or ahead of that by `preload`. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> & { preload: () => void } {
  let Loaded: ComponentType<Props> | undefined;
  async function keep(): Promise<void> {
    [Loaded] = await Promise.all([load(), hasLaterWords()]);
  }
  function Lazy(props: Props): JSX.Element | null {
    const { status } = useTask("load", keep);
    if (Loaded) return <Loaded {...props} />;
    if (status !== "failed") return null;
    return (
      <Screen title={t("common.notLoadedTitle")}>
        <Problem message={t("common.notLoaded")} />
        <Button onClick={() => location.reload()}>{t("common.reload")}</Button>
      </Screen>
    );
  }
  // A failure shows when it is needed.
  return Object.assign(Lazy, { preload: () => void keep().catch(() => {}) });
}
