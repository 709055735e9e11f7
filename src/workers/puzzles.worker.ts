import { findTour } from "../advent/tour.ts";
import { deal } from "../twenty-four/deal.ts";
import { parseHand, parseTarget } from "../twenty-four/hand.ts";
import { Solver } from "../twenty-four/solver.ts";
import { serve } from "./serve.ts";

const api = {
  deal,
  solveHand: (hand: string, target: string): string[] =>
    new Solver().solve(parseHand(hand), parseTarget(target)).map(({ text }) => text),
  findTour,
};

export type PuzzlesApi = typeof api;
serve(api);
