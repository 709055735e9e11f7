// Whole games as a player plays them, with wrong turns, CLR and odd moments. Only the reference's rules are used.
import { displayFor, movesAt, nameOf, press, shortest, shownLabel, startOf } from "./reference.ts";

const costOf = (move, { storeIsFree }) => (move.hold && storeIsFree ? 0 : 1);
const isWord = (goal) => typeof goal === "string";

export function stepsFrom(game, { state, left }) {
  return movesAt(game.level, state).flatMap((move) => {
    const next = press(game.level, state, move, game.storeIsFree);
    return next?.disputed.size === 0 ? [{ move, state: next, left: left - costOf(move, game) }] : [];
  });
}

/** The moves of a shortest way from a position to a goal, without a word's ABC. */
function wayFrom(game, position, goal) {
  const seen = new Map();
  const queue = [{ ...position, moves: [] }];
  for (const { state, left, moves } of queue) {
    if (left < (isWord(goal) ? 1 : 0) || seen.get(nameOf(state)) >= left) continue;
    if (state.display === displayFor(goal)) return moves;
    seen.set(nameOf(state), left);
    if (left > 0)
      queue.push(...stepsFrom(game, { state, left }).map((step) => ({ ...step, moves: [...moves, step.move] })));
  }
  return undefined;
}

/** The level as the game shows it at a position. */
export const shownIn = (level, { state, left }) => ({
  ...level,
  start: Number(state.display),
  moves: left,
  buttons: level.buttons.map((button) => shownLabel(button, state.raise)),
  stored: state.memory === undefined ? undefined : Number(state.memory),
});

/**
 * What the screen shows from a level's start to its end. A scene has the level as `shown`, and options for `draw`.
 * One that lasts has the `truth`; one that is `odd` is gone again in a moment.
 */
export function playThrough(level, game, random) {
  const rules = { level, storeIsFree: shortest(level).some((answer) => answer.rules.storeIsFree) };
  const start = { state: startOf(level), left: level.moves };
  const shownAt = (position) => shownIn(level, position);
  const scenes = [];
  const goalsLeft = [...level.goals];
  let now = start;

  function moveTo(next) {
    const [before, after] = [shownAt(now), shownAt(next)];
    const odd = random.pick([
      { shown: before, pressed: random.pick([1, 4, 7]) },
      { shown: { ...before, start: after.start } },
      { shown: { ...before, moves: after.moves } },
      { shown: { ...after, start: 8 * after.start + 1 > 99_999 ? 8 : 8 * after.start + 1 } },
      { shown: before, hand: true },
    ]);
    if (scenes.length > 0 && random.chance(0.5)) scenes.push({ ...odd, odd: true });
    now = next;
    scenes.push({ shown: after, truth: { ...rules, ...now, goalsLeft: [...goalsLeft] } });
  }

  for (const goal of level.goals) {
    moveTo(start);
    for (let wrong = random.pick([0, 1, 2]); wrong > 0 && now.left > 1; wrong--) {
      const harmless = stepsFrom(rules, now).filter(
        ({ state }) => !level.goals.map(displayFor).includes(state.display),
      );
      if (harmless.length > 0) moveTo(random.pick(harmless));
    }
    if (!wayFrom(rules, now, goal) || (now !== start && level.goals.length > 1)) moveTo(start);
    const moves = wayFrom(rules, now, goal);
    for (const move of isWord(goal) ? moves : moves.slice(0, -1)) {
      moveTo({ state: press(level, now.state, move, rules.storeIsFree), left: now.left - costOf(move, rules) });
    }
    const last = { ...shownAt(now), moves: now.left - 1 };
    // WIN comes up before CLR turns into OK.
    scenes.push({ shown: last, display: "WIN", odd: true }, { shown: last, screen: "won", wins: goal });
    goalsLeft.shift();
  }
  if (game === 1 && random.chance(0.3)) scenes.push({ shown: level, screen: "dialogue" });
  return scenes.map((scene) => ({ game, ...scene }));
}

/** Whether some advice, `{ says: "press" | "clear" | "won", goal, label, place, hold, assumes }`, is true. */
export function isSound({ says, goal, label, place, hold, assumes = [{}] }, truth) {
  const { level, state, left, goalsLeft } = truth;
  const target = level.goals.find((one) => String(one) === goal);
  if (target === undefined) return false;
  if (says === "won") return state.display === displayFor(target) || !goalsLeft.includes(target);
  // Advice that says what it takes for granted is judged under that, or under any reading of it.
  const states = assumes.map((fact) => ({ ...state, ...fact }));
  if (says === "clear")
    return (goalsLeft.includes(target) ? [target] : goalsLeft).every((one) => !wayFrom(truth, truth, one));
  if (label === "ABC") return state.display === displayFor(target) && left > 0;
  return states.some((state) =>
    stepsFrom(truth, { state, left }).some(
      (step) =>
        shownLabel(step.move.button, state.raise) === label &&
        (step.move.place ?? 0) === place &&
        (step.move.hold ?? false) === hold &&
        wayFrom(truth, step, target),
    ),
  );
}
