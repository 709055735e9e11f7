/** The cases on which the public solvers differ, each with what a player is told when an answer relies on it. */
export const DISPUTES = {
  decimal: "the game carries on with decimals",
  "negative-backspace": "<< works on a negative number",
  "wide-negative": "the display takes six digits and a minus",
  "negative-portal": "a negative number goes through the portal",
  "wide-portal": "the portal acts on more than six digits",
  "portal-order": "the digit at the portal's entry falls first",
  "bump-store": "[+] leaves the remembered number alone",
  "digit-borrow": "a digit wraps around below zero",
  "shift-past-zero": "Shift can turn past a leading zero",
} as const;

export type Dispute = keyof typeof DISPUTES;

const NAMES = Object.keys(DISPUTES) as Dispute[];

/** One bit for each dispute, so that a press can name those it relies on without allocating. */
export const DISPUTE_BIT = Object.fromEntries(NAMES.map((name, bit) => [name, 1 << bit])) as Record<Dispute, number>;

export function disputesIn(bits: number): Dispute[] {
  return NAMES.filter((name) => bits & DISPUTE_BIT[name]);
}
