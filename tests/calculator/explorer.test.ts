import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { expect, it } from "vitest";
import { makeDot } from "../../src/calculator/explorer/dot.ts";
import { Exploration } from "../../src/calculator/explorer/exploration.ts";
import { graphOf } from "../../src/calculator/explorer/graph.ts";
import { drawGraph } from "../../src/calculator/explorer/svg.ts";
import { anyLevel, EVERY_NUMBER, LEVEL_199, SEED } from "../support/levels.ts";
import * as reference from "../support/reference.ts";

it.each([
  [8, 3089],
  [14, 446_078],
  [40, 1_099_999],
])("reaches in %i moves %i numbers", (moves, reachable) => {
  expect(new Exploration({ ...EVERY_NUMBER, moves }).reach).toMatchObject({ reachable, gaveUp: false });
});

it("agrees with the reference on a level large enough to mix decimals with the bit set", () => {
  const level = { start: 7, goals: [], moves: 9, buttons: ["/4", "x7", "-11", "Reverse", "3"] };
  const { reachable } = new Exploration(level, { disputed: true }).reach;
  expect(reachable).toBeGreaterThan(10_000);
  expect(reachable).toBe(reference.reach(level, { disputed: true }).size);
});

it("finds each number at the reference's depth, and has it once in the tree", () => {
  fc.assert(
    fc.property(anyLevel, fc.boolean(), (level, disputed) => {
      const exploration = new Exploration(level, { disputed });
      const expected = reference.reach(level, { storeIsFree: level.storeIsFree, disputed });
      const below = (number) =>
        exploration.branchesOf(number, 1e6).flatMap((branch) => [branch, ...below(branch.number)]);
      const tree = [{ number: level.start, moves: 0 }, ...below(level.start)];
      const layers = exploration.reach.byMoves.flatMap((_, moves) =>
        Array.from(exploration.numbersAt(moves), (number) => ({ number, moves })),
      );
      for (const found of [tree, layers]) {
        expect(found.map(({ number, moves }) => `${number},${moves}`).sort()).toEqual([...expected].map(String).sort());
      }
    }),
    { seed: SEED, numRuns: 1000 },
  );
});

const graph = graphOf(LEVEL_199, new Exploration(LEVEL_199), 20);

it("keeps the solution in a graph that leaves numbers out, and says so", () => {
  expect(graph.nodes).toContainEqual({ number: 3507, role: "goal" });
  expect(graph.edges.filter((edge) => edge.onSolution).length).toBeGreaterThanOrEqual(6);
  expect(graph.caption).toMatch(/are left out/);
});

const hostile = { ...graph, caption: '"]; <script>&\\' };

it("keeps text as text in SVG", () => {
  expect(drawGraph(hostile).svg).not.toContain("<script>");
});

it.skipIf(spawnSync("dot", ["-V"]).error)("writes DOT that Graphviz reads as the same graph", () => {
  const { stdout, stderr } = spawnSync("dot", ["-Tjson0"], { input: makeDot(hostile), encoding: "utf8" });
  const { objects, edges } = JSON.parse(stdout);
  expect(stderr).toBe("");
  expect(objects.map(({ name }) => Number(name))).toEqual(graph.nodes.map(({ number }) => number));
  expect(edges.map(({ label }) => label).sort()).toEqual(graph.edges.map(({ label }) => label).sort());
});
