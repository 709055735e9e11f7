import { message } from "../../input/message.ts";
import { Calculator, type Move, type Rules } from "../rules/calculator.ts";
import { closingMoves, type Goal, type Level, targetOf } from "../rules/level.ts";
import { type Position, samePosition } from "../rules/position.ts";
import { Budget, PRICE } from "./budget.ts";
import { StateTable } from "./state-table.ts";
import { playOut, type Sequence } from "./steps.ts";

export interface AllSolutions {
  /** As text, since it can pass 2^53. */
  count: string;
  /** The first of them, shortest first. */
  sequences: Sequence[];
}

class OutOfBudget extends Error {}

const PROGRESS_EVERY = 0xffff;

/**
 * Counts and lists the solutions within a level's limit, without those that pass through the goal or have a press
 * that changes nothing. Undefined means that it gave up counting. The list has a budget of its own, so that a long one
 * is cut short and never costs a count.
 *
 * This is dynamic programming over positions and moves left, since the solutions can be far too many to visit. The
 * number of ways to win in k moves is the sum of those in k − 1 from where the presses lead. Each such count is worked
 * out once, and the same counts keep the listing out of dead ends.
 */
export function allSolutions(
  level: Level,
  goal: Goal,
  rules: Rules,
  listed: number,
  budget = new Budget(),
  listingBudget = new Budget(),
): AllSolutions | undefined {
  const calculator = new Calculator(level, rules);
  if (level.start === goal) return { count: "1", sequences: listed > 0 ? [playOut(calculator, [])] : [] };
  const table = new StateTable(calculator.start, calculator.hasHiddenState);
  const counts = new Map<number, bigint>();
  const target = targetOf(goal);

  /** Each press that may come next, with where it leads and the moves that are then left. */
  function pressesFrom(from: Position, moves: number): [Move, Position, number][] {
    const presses: [Move, Position, number][] = [];
    for (const move of from.display === goal ? [] : calculator.moves) {
      const left = calculator.isFree(move) ? moves : moves - 1;
      if (left < 0 || !calculator.press(from, move) || samePosition(from, calculator.after)) continue;
      const { display, memory, raise, lock } = calculator.after;
      if (left > 0 || display === target) presses.push([move, { display, memory, raise, lock }, left]);
    }
    return presses;
  }

  function countFrom(from: Position, moves: number): bigint {
    const key = table.stateOf(from) * (level.moves + 1) + moves;
    let count = counts.get(key);
    if (count !== undefined) return count;
    if (!budget.spend(PRICE.countedPosition + PRICE.countedPress * calculator.moves.length) || table.isFull)
      throw new OutOfBudget();
    count = moves === 0 && from.display === target ? 1n : 0n;
    for (const [, to, left] of pressesFrom(from, moves)) count += countFrom(to, left);
    counts.set(key, count);
    if ((counts.size & PROGRESS_EVERY) === 0)
      budget.onProgress?.(message("task.searched", { move: moves, count: table.size }));
    return count;
  }

  function* solutionsFrom(from: Position, moves: number): Generator<Move[]> {
    if (countFrom(from, moves) === 0n) return;
    if (moves === 0 && from.display === target) yield [];
    for (const [move, to, left] of pressesFrom(from, moves))
      for (const rest of solutionsFrom(to, left)) yield [move, ...rest];
  }

  const solutions: Sequence[] = [];
  let count = 0n;
  try {
    for (let moves = 0; moves + closingMoves(goal) <= level.moves; moves++) {
      count += countFrom(calculator.start, moves);
      for (const sequence of solutionsFrom(calculator.start, moves)) {
        if (solutions.length >= listed || !listingBudget.spend(PRICE.countedPosition * sequence.length)) break;
        solutions.push(playOut(calculator, sequence, goal));
      }
    }
  } catch (error) {
    if (error instanceof OutOfBudget) return undefined;
    throw error;
  }
  return { count: String(count), sequences: solutions };
}
