import type { Code } from "../../input/message.ts";
import type { Game } from "../../storage/games.ts";
import type { Operator } from "../../twenty-four/operators.ts";
import type { Round } from "../../twenty-four/round.ts";
import type { HandAnswer } from "../../twenty-four/solver.ts";

export interface BoardProps {
  game: Game;
  round: Round;
  answer: HandAnswer;
}

export const SIGNS: readonly { operator: Operator; sign: string; name: Code }[] = [
  { operator: "+", sign: "+", name: "game.plus" },
  { operator: "-", sign: "−", name: "game.minus" },
  { operator: "*", sign: "×", name: "game.times" },
  { operator: "/", sign: "÷", name: "game.dividedBy" },
];
