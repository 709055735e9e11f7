import Fraction from "fraction.js";
import { InputError } from "../input/input-error.ts";
import { LIMITS } from "../input/limits.ts";
import type { Message } from "../input/message.ts";
import { message } from "../input/message.ts";
import { quote } from "../input/text.ts";
import type { Puzzle } from "./hand.ts";
import { isGoodEnough } from "./merges.ts";
import { apply, isCountable, sumOf } from "./operators.ts";
import { InvalidExpression, type Token, toRpn } from "./rpn.ts";
import type { HandAnswer } from "./solver.ts";

/** One token of the reverse Polish notation, played on the stack. */
export interface StackStep {
  token: string;
  /** For an operator, such as "8 / 3 = 8/3". */
  sum?: string;
  stack: string[];
}

export type Verdict =
  | { outcome: "correct" | "wrong"; value: string; rpn: string; steps: StackStep[] }
  | { outcome: "invalid"; reason: Message; position: number };

/** `nearest` is for a Countdown whose target cannot be made. */
export function check(expression: string, puzzle: Puzzle, nearest?: HandAnswer["nearest"]): Verdict {
  if (expression.length > LIMITS.expressionLength) {
    throw new InputError("expression.tooLong", { most: LIMITS.expressionLength });
  }
  try {
    const { tokens: rpn, claim } = toRpn(expression);
    checkCards(rpn, puzzle, expression.trimEnd().length + 1);
    const { value, steps } = evaluate(rpn, puzzle);
    const outcome = isGoodEnough(value, puzzle, nearest) ? "correct" : "wrong";
    if (outcome === "correct" && claim && !value.equals(claim.text))
      throw new InvalidExpression(
        message("expression.falseClaim", { value: value.toFraction(), claim: claim.text }),
        claim.position,
      );
    return { outcome, value: value.toFraction(), rpn: rpn.map(({ text }) => text).join(" "), steps };
  } catch (error) {
    if (!(error instanceof InvalidExpression)) throw error;
    return { outcome: "invalid", reason: error.reason, position: error.position };
  }
}

/** An unused card is missed at `end`. */
function checkCards(rpn: readonly Token[], { hand, countdown }: Puzzle, end: number): void {
  const dealt = hand.map(String);
  const left = [...dealt];
  for (const { text, position } of rpn.filter(({ operator }) => !operator)) {
    const at = left.indexOf(text);
    if (at >= 0) left.splice(at, 1);
    else if (dealt.includes(text))
      throw new InvalidExpression(message("expression.overused", { card: text }), position);
    else if (isJoined(text, dealt)) throw new InvalidExpression(message("expression.joined", { text }), position);
    else throw new InvalidExpression(message("expression.notDealt", { text: quote(text) }), position);
  }
  if (left.length > 0 && !countdown)
    throw new InvalidExpression(message("expression.unused", { cards: left, count: left.length }), end);
}

function isJoined(text: string, cards: readonly string[]): boolean {
  return (
    text === "" ||
    cards.some(
      (card, at) =>
        text.startsWith(card) &&
        isJoined(
          text.slice(card.length),
          cards.filter((_, other) => other !== at),
        ),
    )
  );
}

function evaluate(rpn: readonly Token[], { countdown }: Puzzle): { value: Fraction; steps: StackStep[] } {
  const stack: Fraction[] = [];
  const steps = rpn.map(({ text, operator, position }): StackStep => {
    const [left, right] = operator ? stack.splice(-2) : [];
    if (operator === "/" && right.equals(0)) throw new InvalidExpression(message("expression.byZero"), position);
    const value = operator ? apply(operator, left, right) : new Fraction(text);
    if (countdown && !isCountable(value))
      throw new InvalidExpression(message("expression.notWhole", { value: value.toFraction() }), position);
    stack.push(value);
    const sum = operator && sumOf(left, text, right, value);
    return { token: text, sum, stack: stack.map((entry) => entry.toFraction()) };
  });
  return { value: stack[0], steps };
}
