/** The choices for holding Store, by whether it is free. */
export const HOLDING = [
  [false, "Costs a move"],
  [true, "Is free"],
] as const;
