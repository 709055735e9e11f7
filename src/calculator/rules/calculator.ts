import { digitAt, lengthOf, unitAt, withDigit } from "./digits.ts";
import { ERROR, fits, isWhole, LARGEST, PACKED_ERROR, pack, SYMBOLS, unpack } from "./display.ts";
import { DISPUTE_BIT } from "./disputes.ts";
import { parseKey, raisedKey } from "./key.ts";
import { type Key, KINDS } from "./key-kinds.ts";
import type { Level } from "./level.ts";
import { type Portal, throughPortal } from "./portal.ts";
import { NOTHING, type Position, type PressInProgress } from "./position.ts";
import type { Stage } from "./stage.ts";

export interface Rules {
  storeIsFree: boolean;
  /** Whether a press may rely on a disputed rule. */
  disputed: boolean;
}

/** One thing that a player can do. */
export interface Move {
  /** An index into the level's buttons. */
  readonly button: number;
  /** The chosen place, or 0. */
  readonly place: number;
  readonly hold: boolean;
}

/** Doubles are exact up to here, so this is the most that a portal is asked to swallow. */
const WIDEST = 1e15 - 1;
const LOWEST_AGREED = -99_999;

/** A level's calculator. A press leaves its result in `after`, so that a search allocates nothing. */
export class Calculator {
  readonly after: PressInProgress = { display: 0, memory: NOTHING, raise: 0, lock: 0, place: 0, disputes: 0 };
  readonly start: Position;
  /** Every move but `ABC`, which only ever closes a word goal. */
  readonly moves: readonly Move[];
  /** Whether positions can differ in more than the display. */
  readonly hasHiddenState: boolean;
  /** Whether a press was refused only because it is disputed. If none was, the disputed rules add nothing. */
  refusedDispute = false;

  private readonly portal: Portal | undefined;
  private readonly keypad: readonly Key[];
  private raised: { by: number; keys: readonly Key[] };
  private readonly raisedBy = new Map<number, Calculator["raised"]>();

  constructor(
    level: Level,
    readonly rules: Rules,
  ) {
    this.portal = level.portal;
    this.keypad = level.buttons.map(parseKey);
    this.raised = { by: 0, keys: this.keypad };
    this.start = { display: level.start, memory: level.stored ?? NOTHING, raise: 0, lock: 0 };
    this.moves = movesOf(this.keypad);
    this.hasHiddenState = this.keypad.some(({ kind }) => [KINDS.store, KINDS.raise, KINDS.lock].includes(kind));
  }

  /** The keys as `[+]` has left them. */
  keysAt(raise: number): readonly Key[] {
    if (this.raised.by !== raise) {
      this.raised = this.raisedBy.get(raise) ?? { by: raise, keys: this.keypad.map((key) => raisedKey(key, raise)) };
      if (this.raisedBy.size < 1000) this.raisedBy.set(raise, this.raised);
    }
    return this.raised.keys;
  }

  isFree(move: Move): boolean {
    return move.hold && this.rules.storeIsFree;
  }

  /**
   * Acts in the game's order: the key, the lock, the width check, the portal. False means ERROR or not allowed.
   * If it is given `stages`, it notes in them how the display came about.
   */
  press(from: Position, move: Move, stages?: Stage[]): boolean {
    const { after } = this;
    after.display = from.display;
    after.memory = move.hold ? from.display : from.memory;
    after.raise = from.raise;
    after.place = move.place;
    after.disputes = 0;
    after.lock = this.isFree(move) ? from.lock : 0;
    if (this.isFree(move)) return true;

    let result = move.hold ? from.display : keyResult(this.keysAt(from.raise)[move.button], after);
    stages?.push({ by: "key", number: result + 0 });
    if (from.lock > 0) result = after.lock > 0 ? ERROR : withLockedDigit(result, from, stages);
    after.display = this.settled(result, stages);
    return !Number.isNaN(after.display);
  }

  /**
   * One move on many packed displays, where there is no hidden state. Each becomes what it then shows, or `PACKED_ERROR`. A processor
   * is far quicker at one key many times than at all keys in turn.
   */
  pressOnAll(displays: Int32Array, move: Move): void {
    const key = this.keypad[move.button];
    this.after.place = move.place;
    if (key.kind.isLinear && !this.portal) this.scaleAll(displays, key);
    else this.pressOnSome(displays, key, 0, displays.length);
  }

  /** Calling a key's effect costs more than its sum. So two calls find its line, and most displays go by that. */
  private scaleAll(displays: Int32Array, key: Key): void {
    const offset = key.kind.effect(0, key, this.after);
    const slope = key.kind.effect(1, key, this.after) - offset;
    for (let at = 0; at < displays.length; at++) {
      at = scaleWhileAgreed(displays, at, slope, offset);
      if (at < displays.length) this.pressOnSome(displays, key, at, at + 1);
    }
  }

  private pressOnSome(displays: Int32Array, key: Key, first: number, end: number): void {
    const { after } = this;
    const { effect, places } = key.kind;
    // A whole number from here on needs none of the checks of `keyResult`.
    const least = places ? unitAt(Math.max(1, after.place - places.pastLeftmost)) : 0;
    for (let at = first; at < end; at++) {
      const packed = displays[at];
      after.display = unpack(packed);
      after.disputes = 0;
      const result = packed >= least && packed <= LARGEST ? effect(packed, key, after) : keyResult(key, after);
      const isPlain = this.portal === undefined && after.disputes === 0 && isAgreed(result);
      displays[at] = isPlain ? result | 0 : pack(this.settled(result));
    }
  }

  /** What the display makes of a key's result. */
  private settled(result: number, stages?: Stage[]): number {
    let shown = isAgreed(result) ? result | 0 : this.checkWidth(result);
    if (Number.isNaN(shown)) return ERROR;
    if (this.portal) shown = throughPortal(shown, this.portal, this.after, stages) + 0; // -0 + 0 is 0
    if (this.after.disputes === 0 || this.rules.disputed) return shown;
    this.refusedDispute = true;
    return ERROR;
  }

  private checkWidth(result: number): number {
    if (!isWhole(result)) {
      this.after.disputes |= DISPUTE_BIT.decimal;
      return !this.portal && fits(result) ? result : ERROR;
    }
    if (Math.abs(result) > LARGEST) {
      this.after.disputes |= DISPUTE_BIT["wide-portal"];
      return this.portal && Math.abs(result) <= WIDEST ? result : ERROR;
    }
    if (result < LOWEST_AGREED) this.after.disputes |= DISPUTE_BIT["wide-negative"];
    return result;
  }
}

/** Returns where it has stopped, at a decimal or a disputed result. A loop that calls nothing is far quicker. */
function scaleWhileAgreed(displays: Int32Array, first: number, slope: number, offset: number): number {
  let at = first;
  for (; at < displays.length; at++) {
    const packed = displays[at];
    const result = slope * packed + offset;
    if (packed > LARGEST || result < LOWEST_AGREED) break;
    displays[at] = result > LARGEST ? PACKED_ERROR : result;
  }
  return at;
}

/** Whether every source agrees that the display can show it. */
function isAgreed(result: number): boolean {
  const whole = result | 0;
  return whole === result && whole >= LOWEST_AGREED && whole <= LARGEST;
}

function keyResult(key: Key, press: PressInProgress): number {
  const { display, place } = press;
  const { kind } = key;
  if (!kind.onDigits) return kind.effect(display, key, press);
  if (!isWhole(display)) return ERROR;
  const digits = Math.abs(display);
  if (kind.places && place > lengthOf(digits) + kind.places.pastLeftmost) return ERROR;
  const result = kind.effect(digits, key, press);
  return display < 0 ? 0 - result : result;
}

function withLockedDigit(result: number, { display, lock }: Position, stages?: Stage[]): number {
  if (!isWhole(result)) return ERROR;
  const digit = digitAt(Math.abs(display), lock);
  const digits = withDigit(Math.abs(result), lock, digit);
  const number = result < 0 ? -digits : digits;
  if (number !== result) stages?.push({ by: "lock", number: number + 0, place: lock, digit });
  return number;
}

function movesOf(keypad: readonly Key[]): Move[] {
  const moves: Move[] = [];
  keypad.forEach(({ kind }, button) => {
    if (kind === KINDS.letters) return;
    const highest = kind.places ? SYMBOLS + kind.places.pastLeftmost : 0;
    for (let place = kind.places?.lowest ?? 0; place <= highest; place++) moves.push({ button, place, hold: false });
    if (kind === KINDS.store) moves.push({ button, place: 0, hold: true });
  });
  return moves;
}
