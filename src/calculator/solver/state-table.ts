import { isWhole, LARGEST, pack, unpack } from "../rules/display.ts";
import type { Position } from "../rules/position.ts";

/**
 * The most positions that a search keeps: more than the 2.4 million numbers that a display can show, so only levels
 * with Store, `[+]` or Lock can run out. A full table takes 59 MB.
 */
const STATE_BUDGET = 2_500_000;

export const ABSENT = -1;

const FIRST_SLOTS = 16;
const GROWTH = 8;
const LOAD = 0.6;
const LOCK_BITS = 3;
/** The size from which a bit for every whole number pays for itself. */
const BITS_FROM = 4096;

/**
 * The positions found so far, numbered in the order of their finding, each with the way to it. A number in that
 * order is called a state. It is an open-addressing hash set over typed arrays, which starts tiny and grows.
 */
export class StateTable {
  size = 0;
  private capacity = Math.floor(FIRST_SLOTS * LOAD);
  /** Words for each state: its parent and its display, then with hidden state its memory, and its raise and lock. */
  private readonly stride: number;
  private words: Int32Array;
  private moves = new Uint8Array(this.capacity);
  /** A state plus one, or 0 where empty. */
  private slots = new Int32Array(FIRST_SLOTS);
  /** How many states are in `slots`. */
  private hashed = 0;
  /**
   * Waiting for memory is most of a big search. Where the display is the whole position, a bit for each whole
   * number fits the processor's cache, and `slots` is only brought up to date when something else is looked up.
   */
  private wholeNumbers: Int32Array | undefined;
  private readonly fixed: Position;

  constructor(
    start: Position,
    private readonly hasHiddenState: boolean,
    private readonly budget = STATE_BUDGET,
  ) {
    this.stride = hasHiddenState ? 4 : 2;
    this.words = new Int32Array(this.capacity * this.stride);
    this.fixed = start;
    this.add(start, ABSENT, 0);
  }

  get isFull(): boolean {
    return this.size >= this.budget;
  }

  get bytes(): number {
    return this.words.byteLength + this.moves.byteLength + this.slots.byteLength;
  }

  parentOf(state: number): number {
    return this.words[state * this.stride];
  }

  /** The index of the move that led from the parent to this state. */
  moveTo(state: number): number {
    return this.moves[state];
  }

  displayOf(state: number): number {
    return unpack(this.words[state * this.stride + 1]);
  }

  load(state: number, into: Position): void {
    const at = state * this.stride;
    into.display = unpack(this.words[at + 1]);
    into.memory = this.hasHiddenState ? unpack(this.words[at + 2]) : this.fixed.memory;
    into.raise = this.hasHiddenState ? this.words[at + 3] >> LOCK_BITS : 0;
    into.lock = this.hasHiddenState ? this.words[at + 3] & ((1 << LOCK_BITS) - 1) : 0;
  }

  find(position: Position): number {
    const slot = this.slotOf(position);
    return this.slots[slot] - 1;
  }

  /** Adds a position unless it is known, and says whether it was new. The table must not be full. */
  add(position: Position, parent: number, move: number): boolean {
    const display = pack(position.display);
    if (this.wholeNumbers && display <= LARGEST) {
      if (!mark(this.wholeNumbers, display)) return false;
    } else {
      const slot = this.slotOf(position);
      if (this.slots[slot] !== 0) return false;
      this.slots[slot] = ++this.hashed;
    }
    const at = this.size * this.stride;
    this.words[at] = parent;
    this.words[at + 1] = display;
    if (this.hasHiddenState) {
      this.words[at + 2] = pack(position.memory);
      this.words[at + 3] = modeOf(position);
    }
    this.moves[this.size++] = move;
    if (this.size === this.capacity && !this.isFull) this.grow();
    return true;
  }

  private slotOf(position: Position): number {
    if (this.hashed < this.size) this.hashTheRest();
    const display = pack(position.display);
    return this.hasHiddenState
      ? this.probe(display, pack(position.memory), modeOf(position))
      : this.probe(display, 0, 0);
  }

  /** The slot that holds this position, or the empty one where it belongs. */
  private probe(display: number, memory: number, mode: number): number {
    const { slots, words, stride } = this;
    const mask = slots.length - 1;
    const mixed = Math.imul(display + Math.imul(memory, 0x2c1b3c6d) + Math.imul(mode, 0x297a2d39), 0x9e3779b1);
    for (let slot = mixed >>> Math.clz32(mask); ; slot = (slot + 1) & mask) {
      const at = (slots[slot] - 1) * stride;
      if (at < 0) return slot;
      if (words[at + 1] === display && (stride === 2 || (words[at + 2] === memory && words[at + 3] === mode)))
        return slot;
    }
  }

  private hashTheRest(): void {
    const { words, stride, hasHiddenState } = this;
    for (let at = this.hashed * stride; this.hashed < this.size; at += stride) {
      const slot = hasHiddenState
        ? this.probe(words[at + 1], words[at + 2], words[at + 3])
        : this.probe(words[at + 1], 0, 0);
      this.slots[slot] = ++this.hashed;
    }
  }

  private grow(): void {
    const { words, moves } = this;
    this.slots = new Int32Array(this.slots.length * GROWTH);
    this.hashed = 0;
    this.capacity = Math.min(Math.floor(this.slots.length * LOAD), this.budget);
    this.words = new Int32Array(this.capacity * this.stride);
    this.words.set(words);
    this.moves = new Uint8Array(this.capacity);
    this.moves.set(moves);
    if (this.hasHiddenState || this.wholeNumbers || this.size < BITS_FROM) return;
    this.wholeNumbers = new Int32Array(Math.ceil((2 * LARGEST + 1) / 32));
    for (let state = 0; state < this.size; state++) {
      if (isWhole(this.displayOf(state))) mark(this.wholeNumbers, this.displayOf(state));
    }
  }
}

/** Sets a number's bit, and says whether it was clear. */
function mark(bits: Int32Array, number: number): boolean {
  const index = number + LARGEST;
  const before = bits[index >> 5];
  bits[index >> 5] = before | (1 << index);
  return (before & (1 << index)) === 0;
}

function modeOf({ raise, lock }: Position): number {
  return (raise << LOCK_BITS) | lock;
}
