import { createInterface } from "node:readline";
import { attempt, InputError } from "../input/input-error.ts";
import { check } from "../twenty-four/check.ts";
import { type DealOptions, type Difficulty, deal, gentleSeed, randomSeed } from "../twenty-four/deal.ts";
import { hintsFor } from "../twenty-four/hints.ts";
import { answerTo, type HandAnswer } from "../twenty-four/solver.ts";
import { describeHandHint, describeVerdict } from "../words/puzzles.ts";
import { say, t } from "../words/say.ts";
import { Output, raiseStatus, STATUS } from "./output.ts";

export interface PlayOptions {
  seed?: number;
  difficulty?: Difficulty;
  any?: boolean;
  highest: string;
}

export function describeAnswer({ solutions, nearest }: HandAnswer): string[] {
  return nearest
    ? ["No solution.", `Nearest: ${nearest.solution} = ${nearest.value}`]
    : [`${t("game.solutions", { count: solutions.length })}:`, ...solutions];
}

export async function play({ seed: given, difficulty, any, highest }: PlayOptions): Promise<void> {
  const output = new Output({});
  const options: DealOptions = { highest: highest === "13" ? 13 : 9, wanted: difficulty ?? (any ? "any" : "solvable") };
  const seed = given ?? (difficulty === "hard" ? randomSeed() : gentleSeed(randomSeed(), options));
  const puzzle = deal(seed, options);
  const answer = answerTo(puzzle);
  const hints = hintsFor(puzzle, answer);

  function respond(line: string): { lines: string[]; ends?: number } {
    if (/^(hint|\?)$/i.test(line))
      return { lines: [describeHandHint((hints.length > 1 && hints.shift()) || hints[0], puzzle)] };
    if (/^(quit|q|exit)$/i.test(line)) return { lines: ["Bye."], ends: STATUS.no };
    if (/^give ?up$/i.test(line)) return { lines: describeAnswer(answer), ends: STATUS.no };
    const verdict = attempt(() => check(line, puzzle));
    if (verdict instanceof InputError) return { lines: [`Invalid: ${say(verdict.complaint)}.`] };
    return { lines: [describeVerdict(verdict, puzzle)], ends: verdict.outcome === "correct" ? STATUS.done : undefined };
  }

  await output.write([
    `Make 24 from ${puzzle.hand.join(" ")} (seed ${seed}).`,
    'Type an expression, "hint", "give up" or "quit".',
  ]);
  const lines = createInterface({ input: process.stdin, output: process.stdin.isTTY ? process.stdout : undefined });
  let status: number = STATUS.no;
  lines.prompt();
  for await (const line of lines) {
    const turn = respond(line.trim());
    await output.write(turn.lines);
    if (turn.ends !== undefined) {
      status = turn.ends;
      break;
    }
    lines.prompt();
  }
  lines.close();
  raiseStatus(status);
}
