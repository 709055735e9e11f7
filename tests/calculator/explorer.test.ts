import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { expect, it } from "vitest";
import { makeDot } from "../../src/calculator/explorer/dot.ts";
import { Exploration } from "../../src/calculator/explorer/exploration.ts";
import { graphOf } from "../../src/calculator/explorer/graph.ts";
import { LIGHT } from "../../src/calculator/explorer/graph-colours.ts";
import { layOut } from "../../src/calculator/explorer/layout.ts";
import { makeSvg } from "../../src/calculator/explorer/svg.ts";
import { graphWords } from "../../src/words/levels.ts";
import { anyLevel, EVERY_NUMBER, LEVEL_199, SEED } from "../support/levels.ts";
import * as reference from "../support/reference.ts";
import { hasShared, realLevels, sharedJson } from "../support/shared.ts";

it.each([
  [8, 3089],
  [14, 446_078],
  [40, 1_099_999],
])("reaches in %i moves %i numbers", (moves, reachable) => {
  expect(new Exploration({ ...EVERY_NUMBER, moves }).reach).toMatchObject({ reachable, gaveUp: false });
});

it("agrees with the reference on a level large enough to mix decimals with the bit set", () => {
  const level = { start: 7, goals: [], moves: 9, buttons: ["/4", "x7", "-11", "Reverse", "3"] };
  const { reachable } = new Exploration(level, true).reach;
  expect(reachable).toBeGreaterThan(10_000);
  expect(reachable).toBe(reference.reach(level, { disputed: true }).size);
});

it("finds each number at the reference's depth, and has it once in the tree", () => {
  fc.assert(
    fc.property(anyLevel, fc.boolean(), (level, disputed) => {
      const exploration = new Exploration(level, disputed);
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

it("finds the way to a word, if ABC can show it in time", () => {
  const level = { start: 5172, goals: [], moves: 2, buttons: ["+1", "ABC"] };
  expect(new Exploration(level).sequenceTo("MATH").steps.map(({ display }) => display)).toEqual([5173, "MATH"]);
  expect(new Exploration({ ...level, moves: 1 }).sequenceTo("MATH")).toBeUndefined();
  expect(new Exploration({ ...level, buttons: ["+1"] }).sequenceTo("MATH")).toBeUndefined();
});

/** The highlighted presses, read back from what is written. */
const HIGHLIGHTED_IN = {
  SVG: (graph, words) =>
    makeSvg(layOut(graph, words), LIGHT).matchAll(
      /class="solution" data-from="(.*?)" data-to="(.*?)">\s.*\s<text.*?>(.*?)<\/text>/g,
    ),
  DOT: (graph, words) => makeDot(graph, words).matchAll(/"(.*)" -> "(.*)" \[label="(.*?)", color/g),
};

/** Plays every highlighted path with the reference, and returns the goals at which they end. */
function endsOfPaths(level, edges, at = String(level.start), state = reference.startOf(level), moves = 0) {
  const onward = edges.filter(({ from }) => from === at);
  const goal = level.goals.find((one) => String(one) === at.split(" ")[0]);
  if (onward.length === 0) {
    expect([state.display, moves <= level.moves]).toEqual([reference.displayFor(goal), true]);
    return [goal];
  }
  const further = onward.flatMap(({ to, label }) => {
    const [, hold, shown, place] = /^(hold )?(\S+)(?: @(\d))?$/.exec(label);
    const button = level.buttons.find((key) => reference.shownLabel(key, state.raise) === shown);
    const after =
      shown === "ABC"
        ? state
        : reference.press(
            level,
            state,
            { button, hold: Boolean(hold), place: place && Number(place) },
            level.storeIsFree,
          );
    expect(after.display).toBe(shown === "ABC" ? reference.displayFor(to) : to.split(" ")[0]);
    return endsOfPaths(level, edges, to, after, moves + (hold && level.storeIsFree ? 0 : 1));
  });
  return goal === undefined ? further : [goal, ...further];
}

it.skipIf(!hasShared).each(Object.entries(HIGHLIGHTED_IN))(
  "in the %s of every real level, every highlighted path wins",
  (_format, highlightedIn) => {
    for (const level of [...realLevels(), ...sharedJson("levels/calculator1-free-store.json")]) {
      const graph = graphOf(level, new Exploration(level), 6);
      const edges = Array.from(highlightedIn(graph, graphWords(graph.extent)), ([, from, to, label]) => ({
        from,
        to,
        label: label.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
      }));
      expect(new Set(endsOfPaths(level, edges)), JSON.stringify(level)).toEqual(new Set(level.goals));
    }
  },
);

const graph = graphOf(LEVEL_199, new Exploration(LEVEL_199), 20);

it("keeps the solution in a graph that leaves numbers out, and says so", () => {
  expect(graph.nodes).toContainEqual({ id: "3507", shows: 3507, note: "", role: "goal" });
  expect(graphWords(graph.extent).caption).toMatch(/are left out/);
});

const hostile = { caption: '"]; <script>&\\', hold: "hold" };

it("keeps text as text in SVG", () => {
  expect(makeSvg(layOut(graph, hostile), LIGHT, hostile.caption)).not.toContain("<script>");
});

it.skipIf(spawnSync("dot", ["-V"]).error)("writes DOT that Graphviz reads as the same graph", () => {
  const { stdout, stderr } = spawnSync("dot", ["-Tjson0"], { input: makeDot(graph, hostile), encoding: "utf8" });
  const { objects, edges } = JSON.parse(stdout);
  expect(stderr).toBe("");
  expect(objects.map(({ name }) => name)).toEqual(graph.nodes.map(({ id }) => id));
  expect(edges.map(({ label }) => label).sort()).toEqual(graph.edges.map(({ label }) => label).sort());
});
