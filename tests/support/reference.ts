// The rules once more, as plainly as possible: strings, a Map, and nothing from src/.

const reversed = (text) => [...text].reverse().join("");
const rotated = (text, start) => text.slice(start) + text.slice(0, start);

export const startOf = (level) => ({
  display: String(level.start),
  memory: level.stored?.toString(),
  raise: 0,
  lock: 0,
});

export function shownLabel(label, raise) {
  const match = /^(\+|-|x-?|\/-?|Cut|Insert|Digit[+-]|)(\d+)$/.exec(label);
  return match && raise > 0 ? match[1] + (Number(match[2]) + raise) : label;
}

function arithmetic(display, label) {
  const [whole, decimals = ""] = display.split(".");
  const top = BigInt(whole + decimals);
  const bottom = 10n ** BigInt(decimals.length);
  if (label === "+/-") return fraction(-top, bottom);
  if (label.startsWith("x^")) return fraction(top ** BigInt(label[2]), bottom ** BigInt(label[2]));
  const amount = BigInt(label.slice(1));
  if (label[0] === "+") return fraction(top + amount * bottom, bottom);
  if (label[0] === "-") return fraction(top - amount * bottom, bottom);
  if (label[0] === "x") return fraction(top * amount, bottom);
  return amount === 0n ? undefined : fraction(top, bottom * amount);
}

function fraction(top, bottom) {
  if (top % bottom === 0n) return String(top / bottom);
  if ((top * 10000n) % bottom !== 0n) return undefined;
  const scaled = String((top * 10000n) / bottom);
  const digits = scaled.replace("-", "").padStart(5, "0");
  return `${scaled[0] === "-" ? "-" : ""}${digits.slice(0, -4)}.${digits.slice(-4).replace(/0+$/, "")}`;
}

function onDigits(digits, label, place, state, disputed) {
  const at = digits.length - place;
  const put = (text) => digits.slice(0, at) + text + digits.slice(at + 1);
  if (/^\d+$/.test(label)) return digits + label;
  if (label.includes("=>")) return digits.replaceAll(...label.split("=>"));
  if (label.startsWith("Cut")) return digits.replaceAll(label.slice(3), "");
  if (label.startsWith("Insert")) return digits.slice(0, at + 1) + label.slice(6) + digits.slice(at + 1);
  if (label.startsWith("Replace")) return put(label.slice(7));
  if (label.startsWith("Digit")) {
    const changed = Number(digits[at]) + Number(label.slice(5));
    if (changed < 0 && digits[at] !== "0") disputed.add("digit-borrow");
    return put(((changed % 10) + 10) % 10);
  }
  switch (label) {
    case "<<":
      if (state.display[0] === "-") disputed.add("negative-backspace");
      return digits.slice(0, -1);
    case "Reverse":
      return reversed(digits);
    case "SUM":
      return String([...digits].reduce((sum, digit) => sum + Number(digit), 0));
    case "<Shift":
      return rotated(digits, 1);
    case "Shift>":
      return rotated(digits, digits.length - 1);
    case "Mirror":
      return digits + reversed(digits);
    case "Inv10":
      return [...digits].map((digit) => (10 - Number(digit)) % 10).join("");
    case "Store":
      return /^\d+$/.test(state.memory ?? "") ? digits + state.memory : undefined;
    case "Sort>":
      return [...digits].sort().join("");
    case "Sort<":
      return reversed([...digits].sort().join(""));
    case "Delete":
      return put("");
    case "Round":
      return Number(digits.slice(0, at + 1)) + (digits[at + 1] >= "5" ? 1 : 0) + "0".repeat(place - 1);
    case "Shift":
      if (digits.slice(1, at).includes("0") && digits.slice(at + 1).includes("0")) disputed.add("shift-past-zero");
      return rotated(digits, at);
    case "Lock":
      return state.lock ? undefined : digits;
    default:
      throw new Error(`unknown key ${label}`);
  }
}

const signed = (negative, digits) => String(BigInt(digits || "0") * (negative ? -1n : 1n));

function portalResult(digits, { entry, exit }, leftmostFirst) {
  let rest = digits;
  while (rest.length >= entry) {
    const at = leftmostFirst ? 0 : rest.length - entry;
    rest = String(Number(rest.slice(0, at) + rest.slice(at + 1)) + Number(rest[at] + "0".repeat(exit - 1)));
  }
  return rest;
}

/** The state after a move, with the disputed rules used, or undefined for ERROR. */
export function press(level, state, { button, place, hold }, storeIsFree) {
  const disputed = new Set();
  if (hold && storeIsFree) return { ...state, memory: state.display, disputed };
  const label = shownLabel(button, state.raise);
  const next = { ...state, lock: label === "Lock" ? place : 0, disputed };
  let result = state.display;
  if (hold) next.memory = state.display;
  else if (label.startsWith("[+]")) {
    if (state.memory !== undefined) disputed.add("bump-store");
    next.raise += Number(label.slice(3));
  } else if (/^[-+x/]/.test(label)) result = arithmetic(result, label);
  else {
    const digits = result.includes(".") ? undefined : onDigits(result.replace("-", ""), label, place, state, disputed);
    result = digits === undefined ? undefined : signed(result[0] === "-", digits);
  }
  if (result === undefined) return undefined;

  if (result.includes(".")) {
    disputed.add("decimal");
    return level.portal || state.lock || result.length > 6 ? undefined : { ...next, display: result };
  }
  if (state.lock) {
    const padded = [...result.replace("-", "").padStart(state.lock, "0")];
    padded[padded.length - state.lock] = state.display.replace("-", "").padStart(state.lock, "0").at(-state.lock);
    result = signed(result[0] === "-", padded.join(""));
  }
  const negative = result[0] === "-";
  const digits = result.replace("-", "");
  if (digits.length > (level.portal ? 15 : 6)) return undefined;
  if (digits.length > 6) disputed.add("wide-portal");
  if (digits.length === 6 && negative) disputed.add("wide-negative");
  if (level.portal && digits.length >= level.portal.entry) {
    const drained = portalResult(digits, level.portal, false);
    if (negative) disputed.add("negative-portal");
    if (drained !== portalResult(digits, level.portal, true)) disputed.add("portal-order");
    result = signed(negative, drained);
  }
  return { ...next, display: result };
}

export function movesAt(level, state) {
  const length = state.display.replace("-", "").length;
  const at = (button, from, to) =>
    Array.from({ length: to - from + 1 }, (_, index) => ({ button, place: from + index }));
  return level.buttons.flatMap((button) => {
    if (button === "ABC") return [];
    if (button === "Store") return [{ button }, { button, hold: true }];
    if (button === "Round") return at(button, 2, length);
    if (button === "Shift") return at(button, 1, length - 1);
    if (button.startsWith("Insert")) return at(button, 1, length + 1);
    return /^(Delete|Replace|Digit|Lock)/.test(button) ? at(button, 1, length) : [{ button }];
  });
}

export const nameOf = (state) => `${state.display} ${state.memory} ${state.raise} ${state.lock}`;

function* successors(level, state, rules) {
  for (const move of movesAt(level, state)) {
    const next = press(level, state, move, rules.storeIsFree);
    if (next && (rules.disputed || next.disputed.size === 0)) yield { next, free: move.hold && rules.storeIsFree };
  }
}

/** The fewest moves to each display. It stops as soon as it has seen everything in `wanted`. */
export function reach(level, rules, wanted) {
  let layer = [startOf(level)];
  const seen = new Set(layer.map(nameOf));
  const fewest = new Map([[layer[0].display, 0]]);
  const isNew = (state) => !seen.has(nameOf(state)) && seen.add(nameOf(state));
  for (let depth = 1; depth <= level.moves && layer.length > 0; depth++) {
    if (rules.storeIsFree && level.buttons.includes("Store")) {
      layer = [...layer, ...layer.map((state) => ({ ...state, memory: state.display })).filter(isNew)];
    }
    const nextLayer = [];
    for (const state of layer) {
      if (wanted?.every((display) => fewest.has(display))) return fewest;
      for (const { next, free } of successors(level, state, rules)) {
        if (free || !isNew(next)) continue;
        nextLayer.push(next);
        if (!fewest.has(next.display)) fewest.set(next.display, depth);
      }
    }
    layer = nextLayer;
  }
  return fewest;
}

const LETTERS = ["ABC", "DEF", "GHI", "JKL", "MNO", "PQR", "STU", "VWX", "YZ"];
const isWord = (goal) => typeof goal === "string";
export const displayFor = (goal) =>
  isWord(goal)
    ? [...goal].map((letter) => LETTERS.findIndex((group) => group.includes(letter)) + 1).join("")
    : String(goal);

/** For each goal the fewest moves and the rules that gave them, or undefined. */
export function shortest(level) {
  const editions =
    level.storeIsFree === undefined && level.buttons.includes("Store") ? [false, true] : [!!level.storeIsFree];
  const answers = level.goals.map(() => undefined);
  for (const rules of [false, true].flatMap((disputed) => editions.map((storeIsFree) => ({ storeIsFree, disputed })))) {
    if (answers.every(Boolean)) break;
    const fewest = reach(level, rules, level.goals.map(displayFor));
    level.goals.forEach((goal, index) => {
      const moves = fewest.get(displayFor(goal)) + (isWord(goal) ? 1 : 0);
      if (moves <= level.moves && (!isWord(goal) || level.buttons.includes("ABC"))) answers[index] ??= { moves, rules };
    });
  }
  return answers;
}

/** Counts solutions by trying every sequence. */
export function countSolutions(level, goal, rules, state = startOf(level), left = level.moves) {
  const arrived = state.display === displayFor(goal);
  if (arrived && !isWord(goal)) return 1;
  if (left === 0) return 0;
  let count = arrived ? 1 : 0;
  for (const { next, free } of successors(level, state, rules)) {
    if (nameOf(next) !== nameOf(state)) count += countSolutions(level, goal, rules, next, free ? left : left - 1);
  }
  return count;
}

/** Replays steps. It throws unless each is legal and shows what it claims, and the last, alone, shows the goal. */
export function replay(level, goal, steps, storeIsFree = false) {
  let state = startOf(level);
  const disputed = new Set();
  for (const [index, step] of steps.entries()) {
    if (state.display === String(goal)) throw new Error(`step ${index} comes after the goal`);
    if (step.button === "ABC") {
      if (state.display !== displayFor(goal) || step.display !== goal) throw new Error("ABC shows another word");
      state = { ...state, display: goal };
      continue;
    }
    const legal = movesAt(level, state).some((move) =>
      ["button", "place", "hold"].every((part) => move[part] === step[part]),
    );
    state = legal ? press(level, state, step, storeIsFree) : undefined;
    if (state?.display !== String(step.display))
      throw new Error(`step ${index} gives ${state?.display}, not ${step.display}`);
    for (const name of state.disputed) disputed.add(name);
  }
  if (state.display !== String(goal)) throw new Error(`the steps end on ${state.display}, not ${goal}`);
  return { moves: steps.filter((step) => !(step.hold && storeIsFree)).length, disputed: [...disputed].sort() };
}
