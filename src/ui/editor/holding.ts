/** The choices for holding Store, by whether it is free. */
export const HOLDING = [
  [false, "Takes a move"],
  [true, "Takes none"],
] as const;
