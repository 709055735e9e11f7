/** Everything about a level in play that a press can change. */
export interface Position {
  display: number;
  /** What Store remembers, or `NOTHING`. */
  memory: number;
  /** How far `[+]` has raised the keys. */
  raise: number;
  /** The place of the locked digit, or 0. */
  lock: number;
}

/** Below every display, so that Store refuses it as it refuses any negative number. */
export const NOTHING = -1_000_000;

/** A position on its way through a press. Keys read it, and note in it whatever they change besides the display. */
export interface PressInProgress extends Position {
  /** The place that the player chose, or 0. */
  place: number;
  /** Bits of `DISPUTE_BIT`. */
  disputes: number;
}

export function samePosition(one: Position, other: Position): boolean {
  return (
    one.display === other.display && one.memory === other.memory && one.raise === other.raise && one.lock === other.lock
  );
}
