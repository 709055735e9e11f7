import type { JSX } from "preact";
import { startOf } from "../../calculator/play.ts";
import { exampleOfKey } from "../../calculator/working.ts";
import { KeyCap } from "../controls/key-cap.tsx";
import type { Guide } from "../guide/guide.ts";
import { Working } from "../guide/working.tsx";

/** What each key does, with an example on the present number. It knows nothing of the solution. */
export function KeyGuide({ guide: { level, advice } }: { guide: Guide }): JSX.Element {
  const position = advice.unknown.length > 0 ? startOf(level) : advice.now.position;
  return (
    <dl class="key-guide">
      {level.buttons.map((_, button) => {
        const turn = exampleOfKey(level, position, button);
        return (
          <div key={button}>
            <dt>
              <KeyCap label={turn.label} />
            </dt>
            <dd>
              <Working level={level} turn={turn} />
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
