/** What to tell a player who has got so far. */
import type { Play, Turn } from "../../calculator/play.ts";
import type { Dispute } from "../../calculator/rules/disputes.ts";
import { AT_THE_START, movesOf, type Path } from "../level/attempt.ts";
import { type Challenge, commonOutlook, type Outlook, outlookAfter } from "./outlook.ts";
import { type Question, questionAmong } from "./question.ts";

export interface Advice {
  /** `lost` can be won again after CLR, and `none` not even from the start. `unclear` waits for the question. */
  status: Outlook["status"] | "none" | "unclear";
  /** The known presses, and where they have left the game. */
  now: Play;
  /** How many moves were made before those. */
  unknownMoves: number;
  /** What cannot be told about the present position. */
  unknown: Question["about"][];
  /** The presses that win: from here or, if it is lost or was won unseen, from the start. */
  ahead: Turn[];
  disputed: Dispute[];
  /** The index among the known presses of the one that lost it. */
  mistake?: number;
  /** With any other status than `unclear`, the advice holds only if the answer is what `now` has. */
  question?: Question;
}

export function advise(challenge: Challenge, path: Path): Advice {
  const { level, solution } = challenge;
  if (path.ending) return adviceAtEnd(challenge, path.ending);
  const moves = movesOf(level, path.presses);
  const outlooks = (path.from ?? [undefined]).map((state) => outlookAfter(challenge, moves, state));
  const common = commonOutlook(challenge, outlooks);
  const question = common ? undefined : questionAmong(challenge, outlooks);
  const assumed = path.isAssumed || !question ? outlooks.find(({ status }) => status === "winnable") : undefined;
  const { origin, ...outlook } = common ?? assumed ?? outlooks[0];

  const unknown = (["raise", "memory"] as const).filter((topic) =>
    outlooks.some(({ now }) => now.position[topic] !== outlook.now.position[topic]),
  );
  const advice = { ...outlook, unknownMoves: level.moves - origin.movesLeft, unknown, question };
  if (question && !assumed) return { ...advice, status: "unclear", ahead: [], disputed: [] };
  if (outlook.status === "won" && path.from && moves.length === 0) return adviceAtEnd(challenge, "win");
  if (outlook.status !== "lost") return advice;

  const anew = outlookAfter(challenge, []);
  if (anew.status !== "winnable") return { ...advice, status: solution.status === "gave-up" ? "gave-up" : "none" };
  const isLostAfter = (count: number): boolean =>
    outlookAfter(challenge, moves.slice(0, count), path.from?.[0]).status === "lost";
  const isKnown = outlooks.length === 1 && !isLostAfter(0);
  const mistake = isKnown ? moves.findIndex((_, at) => isLostAfter(at + 1)) : undefined;
  return { ...advice, ahead: anew.ahead, disputed: anew.disputed, mistake };
}

function adviceAtEnd(challenge: Challenge, ending: Path["ending"]): Advice {
  const anew = advise(challenge, AT_THE_START);
  if (ending === "win") return { ...anew, status: "won" };
  return anew.status === "winnable" ? { ...anew, status: "lost" } : anew;
}
