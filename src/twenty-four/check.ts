import Fraction from "fraction.js";
import { InputError } from "../input/input-error.ts";
import { LIMITS } from "../input/limits.ts";
import { quote } from "../input/text.ts";
import { type Hand, TWENTY_FOUR } from "./hand.ts";
import { InvalidExpression, type Operator, type Token, toRpn } from "./rpn.ts";

/** One token of the reverse Polish notation, played on the stack. */
export interface StackStep {
  token: string;
  /** For an operator, such as "8 / 3 = 8/3". */
  sum?: string;
  stack: string[];
}

export type Verdict =
  | { outcome: "correct" | "wrong"; value: string; rpn: string; steps: StackStep[] }
  | { outcome: "invalid"; reason: string; position: number };

export function check(expression: string, hand: Hand, target = TWENTY_FOUR): Verdict {
  if (expression.length > LIMITS.expressionLength) {
    throw new InputError(`the expression is over the limit of ${LIMITS.expressionLength} characters`);
  }
  try {
    const rpn = toRpn(expression);
    checkCards(rpn, hand, expression.trimEnd().length + 1);
    const { value, steps } = evaluate(rpn);
    const outcome = value.equals(target) ? "correct" : "wrong";
    return { outcome, value: value.toFraction(), rpn: rpn.map(({ text }) => text).join(" "), steps };
  } catch (error) {
    if (!(error instanceof InvalidExpression)) throw error;
    return { outcome: "invalid", reason: error.message, position: error.position };
  }
}

/** An unused card is missed at `end`. */
function checkCards(rpn: readonly Token[], hand: Hand, end: number): void {
  const dealt = hand.map(String);
  const left = [...dealt];
  for (const { text, position } of rpn.filter(({ operator }) => !operator)) {
    const at = left.indexOf(text);
    if (at >= 0) left.splice(at, 1);
    else if (dealt.includes(text))
      throw new InvalidExpression(`${text} is used more often than it was dealt`, position);
    else if (isJoined(text, dealt)) throw new InvalidExpression(`cards cannot be joined to make ${text}`, position);
    else throw new InvalidExpression(`${quote(text)} was not dealt`, position);
  }
  if (left.length > 0)
    throw new InvalidExpression(`${left.join(" and ")} ${left.length > 1 ? "are" : "is"} not used`, end);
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

export function apply(operator: Operator, left: Fraction, right: Fraction): Fraction {
  if (operator === "+") return left.add(right);
  if (operator === "-") return left.sub(right);
  return operator === "*" ? left.mul(right) : left.div(right);
}

function evaluate(rpn: readonly Token[]): { value: Fraction; steps: StackStep[] } {
  const stack: Fraction[] = [];
  const steps = rpn.map(({ text, operator, position }): StackStep => {
    const [left, right] = operator ? stack.splice(-2) : [];
    if (operator === "/" && right.equals(0)) throw new InvalidExpression("this divides by zero", position);
    const value = operator ? apply(operator, left, right) : new Fraction(text);
    stack.push(value);
    const sum = operator && `${operand(left)} ${text} ${operand(right)} = ${value.toFraction()}`;
    return { token: text, sum, stack: stack.map((entry) => entry.toFraction()) };
  });
  return { value: stack[0], steps };
}

function operand(value: Fraction): string {
  return value.d === 1n && value.s > 0n ? value.toFraction() : `(${value.toFraction()})`;
}

export function describeVerdict(verdict: Verdict, target = TWENTY_FOUR): string {
  if (verdict.outcome === "invalid") return `Invalid at position ${verdict.position}: ${verdict.reason}.`;
  return verdict.outcome === "correct"
    ? `Correct: that is ${verdict.value}!`
    : `That is ${verdict.value}, not ${target.toFraction()}.`;
}
