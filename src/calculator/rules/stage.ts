/** One of the things that a press does to the display, in the order in which the game does them. */
export type Stage =
  | { by: "key"; number: number }
  /** The digit at `place` is put back. */
  | { by: "lock"; number: number; place: number; digit: number }
  /** The digit falls out at the entry, and comes back at the exit, where it is worth `added`. */
  | { by: "portal"; number: number; digit: number; added: number };
