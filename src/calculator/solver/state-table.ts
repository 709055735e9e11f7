import { isWhole, LARGEST, PACKED_ERROR, pack, unpack } from "../rules/display.ts";
import type { Position } from "../rules/position.ts";

/**
 * The most positions that a search keeps: more than the 2.4 million numbers that a display can show, so only levels
 * with Store, `[+]` or Lock can run out. A full table takes 57 MB.
 */
const MOST_STATES = 2_500_000;

export const ABSENT = -1;

const FIRST_SLOTS = 16;
const GROWTH = 8;
const LOAD = 0.6;
const LOCK_BITS = 3;
const MOVE_BITS = 8;
/** The size from which a bit for every whole number pays for itself. */
const BITS_FROM = 4096;

/**
 * The positions found so far, numbered in the order of their finding, each with the way to it. A number in that
 * order is called a state. It is an open-addressing hash set over typed arrays, which starts tiny and grows.
 */
export class StateTable {
  size = 0;
  private capacity = Math.floor(FIRST_SLOTS * LOAD);
  /** Words for each state: its parent and move, and its display, then with hidden state its memory, and its raise and lock. */
  private readonly stride: number;
  private words: Int32Array;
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
  ) {
    this.stride = hasHiddenState ? 4 : 2;
    this.words = new Int32Array(this.capacity * this.stride);
    this.fixed = start;
    this.add(start, ABSENT, 0);
  }

  get isFull(): boolean {
    return this.size >= MOST_STATES;
  }

  get bytes(): number {
    return this.words.byteLength + this.slots.byteLength;
  }

  parentOf(state: number): number {
    return this.words[state * this.stride] >> MOVE_BITS;
  }

  /** The index of the move that led from the parent to this state. */
  moveTo(state: number): number {
    return this.words[state * this.stride] & ((1 << MOVE_BITS) - 1);
  }

  displayOf(state: number): number {
    return unpack(this.packedDisplayOf(state));
  }

  packedDisplayOf(state: number): number {
    return this.words[state * this.stride + 1];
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

  /** Adds it if it is new, with no way to it. The table must not be full. */
  stateOf(position: Position): number {
    const known = this.find(position);
    if (known === ABSENT) this.add(position, ABSENT, 0);
    return known === ABSENT ? this.size - 1 : known;
  }

  /** Adds a position unless it is known, and says whether it was new. The table must not be full. */
  add(position: Position, parent: number, move: number): boolean {
    if (!this.hasHiddenState) return this.addDisplay(pack(position.display), parent, move);
    if (!this.claim(this.slotOf(position))) return false;
    this.words[this.size * this.stride + 2] = pack(position.memory);
    this.words[this.size * this.stride + 3] = modeOf(position);
    return this.append(pack(position.display), parent, move);
  }

  /** As `add`, where the display is the whole position. */
  addDisplay(packed: number, parent: number, move: number): boolean {
    if (packed <= LARGEST && this.wholeNumbers)
      return mark(this.wholeNumbers, packed) === 1 && this.append(packed, parent, move);
    if (this.hashed < this.size) this.hashTheRest();
    return this.claim(this.probe(packed, 0, 0)) && this.append(packed, parent, move);
  }

  /** `addDisplay` for a row of displays for each move, from `count` states, in the order of those states. */
  addAll(displays: Int32Array, first: number, count: number, moveIndexes: readonly number[]): void {
    for (let at = 0; at < count; at++) {
      if (this.wholeNumbers && this.size + count * moveIndexes.length < this.capacity)
        at = this.addWhileWhole(this.wholeNumbers, displays, at, first, count, moveIndexes);
      for (let next = 0; next < moveIndexes.length && at < count; next++) {
        const packed = displays[next * count + at];
        if (packed !== PACKED_ERROR) this.addDisplay(packed, first + at, moveIndexes[next]);
      }
    }
  }

  /** The quick part of `addAll`, from the column `start` on. It returns the first column that has a decimal, or `count`. */
  private addWhileWhole(
    bits: Int32Array,
    displays: Int32Array,
    start: number,
    first: number,
    count: number,
    moveIndexes: readonly number[],
  ): number {
    const { words } = this;
    let { size } = this;
    let at = start;
    columns: for (; at < count; at++) {
      for (let next = 0, cell = at; next < moveIndexes.length; next++, cell += count) {
        const packed = displays[cell];
        if (packed > PACKED_ERROR) break columns;
        // A processor cannot foresee which numbers are new. So each is written, and only a new one is kept.
        words[2 * size] = ((first + at) << MOVE_BITS) | moveIndexes[next];
        words[2 * size + 1] = packed;
        size += mark(bits, packed);
      }
    }
    this.size = size;
    return at;
  }

  private claim(slot: number): boolean {
    if (this.slots[slot] !== 0) return false;
    this.slots[slot] = ++this.hashed;
    return true;
  }

  private append(packed: number, parent: number, move: number): true {
    const at = this.size * this.stride;
    this.words[at] = (parent << MOVE_BITS) | move;
    this.words[at + 1] = packed;
    if (++this.size === this.capacity && !this.isFull) this.grow();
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
    const { words } = this;
    // A search that has outgrown its bits once takes all the room at a stroke. What it never touches costs nothing.
    this.slots = new Int32Array(this.slots.length * GROWTH ** (this.wholeNumbers ? 2 : 1));
    this.hashed = 0;
    this.capacity = Math.min(Math.floor(this.slots.length * LOAD), MOST_STATES);
    this.words = new Int32Array(this.capacity * this.stride);
    this.words.set(words);
    if (this.hasHiddenState || this.wholeNumbers || this.size < BITS_FROM) return;
    this.wholeNumbers = new Int32Array(Math.ceil((2 * LARGEST + 2) / 32));
    // It then never passes for new, and needs no test of its own.
    mark(this.wholeNumbers, PACKED_ERROR);
    for (let state = 0; state < this.size; state++) {
      if (isWhole(this.displayOf(state))) mark(this.wholeNumbers, this.displayOf(state));
    }
  }
}

/** Sets a number's bit. It returns 1 if that was clear, and otherwise 0. */
function mark(bits: Int32Array, number: number): number {
  const index = (number + LARGEST) | 0;
  const before = bits[index >> 5];
  bits[index >> 5] = before | (1 << index);
  return (~before >> index) & 1;
}

function modeOf({ raise, lock }: Position): number {
  return (raise << LOCK_BITS) | lock;
}
