import { kindsBeginning } from "../../calculator/rules/key.ts";
import { KEY_KINDS, type KeyColour, type KeyKind } from "../../calculator/rules/key-kinds.ts";

/** The keys that the pad's digits and signs cannot spell. */
const NAMED = KEY_KINDS.filter(({ label }) => !/^([-+x/]?#|#=>#)$/.test(label));

interface Context {
  game: 1 | 2;
  /** The key's paint in the picture, if that is known. */
  paint?: KeyColour;
  /** What has been typed for it so far. */
  typed: string;
}

/**
 * The named keys, a page at a time. The first page has those that fit, and may be empty. The next has the rest of this
 * game's own keys, if there are any, and the last has those of the other game.
 */
export function namedKeysFor({ game, paint, typed }: Context): KeyKind[][] {
  const own = NAMED.filter((kind) => kind.game === game);
  const fitting =
    typed.trim() === ""
      ? own.filter(({ colour }) => colour === (paint ?? colour))
      : kindsBeginning(typed).filter((kind) => NAMED.includes(kind));
  const others = NAMED.filter((kind) => kind.game !== game);
  return own.every((kind) => fitting.includes(kind)) ? [fitting, others] : [fitting, own, others];
}
