/** The one question that tells apart states of the game which need different advice. */
import type { GameState } from "../../calculator/play.ts";
import { type Challenge, commonOutlook, type Outlook } from "./outlook.ts";

/** In the order in which they are easy to answer. */
const TOPICS = ["display", "raise", "memory", "lock"] as const;

export interface Question {
  about: (typeof TOPICS)[number];
  replies: Reply[];
}

export interface Reply {
  /** Left out for "none of these", which stands for all that are lost. */
  value?: number;
  /** The states that the presses can then have begun in. */
  from: GameState[];
}

export function questionAmong(challenge: Challenge, outlooks: readonly Outlook[]): Question | undefined {
  const splits = TOPICS.map((about) => {
    const groups = groupsBy(about, outlooks);
    const settled = groups.filter((group) => commonOutlook(challenge, group)).flat().length;
    return { about, groups, settled };
  });
  const [best] = splits.filter(({ groups }) => groups.length > 1).sort((one, other) => other.settled - one.settled);
  if (!best) return undefined;

  const { about, groups } = best;
  const lost = groups.filter((group) => group.every(({ status }) => status === "lost"));
  const rest = lost.length > 1 ? lost : [];
  const originsOf = (group: readonly Outlook[]): GameState[] => group.map(({ origin }) => origin);
  const named = groups
    .filter((group) => !rest.includes(group))
    .map((group) => ({ value: group[0].now.position[about], from: originsOf(group) }))
    .sort((one, other) => one.value - other.value);
  return { about, replies: rest.length > 0 ? [...named, { from: originsOf(rest.flat()) }] : named };
}

function groupsBy(topic: Question["about"], outlooks: readonly Outlook[]): Outlook[][] {
  const values = new Set(outlooks.map(({ now }) => now.position[topic]));
  return [...values].map((value) => outlooks.filter(({ now }) => now.position[topic] === value));
}
