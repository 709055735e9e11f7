import { plainText, quote } from "../input/text.ts";

export type Operator = "+" | "-" | "*" | "/";

export interface Token {
  text: string;
  /** Where it begins, counted in characters from 1. */
  position: number;
  operator?: Operator;
}

/** Why an expression does not count, and where. */
export class InvalidExpression extends Error {
  constructor(
    reason: string,
    readonly position: number,
  ) {
    super(reason);
  }
}

const OPERATORS = new Map(
  Object.entries<Operator>({ "+": "+", "-": "-", "*": "*", x: "*", X: "*", "×": "*", "·": "*", "/": "/", "÷": "/" }),
);
const PRECEDENCE: Record<Operator, number> = { "+": 1, "-": 1, "*": 2, "/": 2 };
const CLOSERS = new Map([
  ["(", ")"],
  ["[", "]"],
  ["{", "}"],
]);

function tokensOf(expression: string): Token[] {
  // Sign by sign, so that positions still count what was typed.
  const plain = [...expression].map((sign) => plainText(sign) || " ").join("");
  return Array.from(plain.matchAll(/\d+(?:[.,]\d+)?|\*\*|\/\/|\S/gu), ({ 0: text, index }) => {
    const operator = OPERATORS.get(text);
    return { text: operator && text !== "*" ? operator.replace("*", "x") : text, position: index + 1, operator };
  });
}

/** Dijkstra's shunting-yard: numbers go straight to the output, and operators wait until no tighter one can follow. */
export function toRpn(expression: string): Token[] {
  const output: Token[] = [];
  const waiting: Token[] = [];
  let wantsNumber = true;
  function release(tighterThan: number): void {
    for (let top = waiting.at(-1); top?.operator && PRECEDENCE[top.operator] > tighterThan; top = waiting.at(-1)) {
      output.push(...waiting.splice(-1));
    }
  }

  const tokens = tokensOf(expression);
  for (const token of tokens) {
    const { text, position, operator } = token;
    const isNumber = /^\d/.test(text);
    if (isNumber || CLOSERS.has(text)) {
      if (!wantsNumber) throw new InvalidExpression(`an operator is missing before ${quote(text)}`, position);
      (isNumber ? output : waiting).push(token);
      wantsNumber = !isNumber;
    } else if (operator) {
      const why =
        operator === "-" ? "a minus in front of a number is not allowed" : `a number is missing before ${quote(text)}`;
      if (wantsNumber) throw new InvalidExpression(why, position);
      release(PRECEDENCE[operator] - 1);
      waiting.push(token);
      wantsNumber = true;
    } else if ([...CLOSERS.values()].includes(text)) {
      release(0);
      if (CLOSERS.get(waiting.pop()?.text ?? "") !== text)
        throw new InvalidExpression(`this ${quote(text)} closes no bracket`, position);
      if (wantsNumber) throw new InvalidExpression(`a number is missing before ${quote(text)}`, position);
    } else {
      throw new InvalidExpression(`${quote(text)} is not allowed; use + - x / and brackets`, position);
    }
  }

  const last = tokens.at(-1);
  if (!last) throw new InvalidExpression("the expression is empty", 1);
  if (last.operator) throw new InvalidExpression(`a number is missing after ${quote(last.text)}`, last.position);
  release(0);
  const open = waiting.at(-1);
  if (open) throw new InvalidExpression(`this ${quote(open.text)} is never closed`, open.position);
  return output;
}
