import type { Budget, Work } from '../../search';
import { copyPosition, samePosition, WORDS } from './packing';

/** Most levels reach only a few hundred positions. */
const FIRST_CAPACITY = 512;
/** A table that is at most half full keeps probes short. */
const SLOTS_PER_POSITION = 2;
const BYTES_PER_POSITION = (WORDS + SLOTS_PER_POSITION) * Int32Array.BYTES_PER_ELEMENT;
/** Small, because the first writes to a large table each fault in a page. */
const MOVED_PER_YIELD = 1024;

/** Packed positions in the order they were added, so that the set is also a search's queue. */
export class PositionSet {
  words = new Int32Array(0);
  size = 0;
  /** An open-addressed hash table of indices into the order, plus one; zero is empty. */
  private slots = new Int32Array(0);
  private capacity = 0;

  constructor(private readonly budget: Budget) {}

  hasRoomFor(positions: number): boolean {
    return this.size + positions <= this.capacity;
  }

  /** Whether the position is new. There must be room for it. */
  add(source: Int32Array, at: number): boolean {
    const slot = this.slotFor(source, at);
    if (this.slots[slot] !== 0) return false;
    copyPosition(source, at, this.words, this.size * WORDS);
    this.slots[slot] = ++this.size;
    return true;
  }

  /** The position's place in the order, or -1. */
  indexOf(source: Int32Array, at: number): number {
    return this.slots[this.slotFor(source, at)] - 1;
  }

  /** Doubles the room, unless the memory is refused. */
  *grow(): Work<boolean> {
    const { words, size, capacity } = this;
    const doubled = Math.max(FIRST_CAPACITY, capacity * 2);
    if (!this.budget.reserve(doubled * BYTES_PER_POSITION)) return false;
    try {
      this.allocate(doubled);
      while (this.size < size) {
        if (this.size > 0) yield;
        this.refill(words, Math.min(size, this.size + MOVED_PER_YIELD));
      }
      return true;
    } finally {
      this.budget.release(capacity * BYTES_PER_POSITION);
    }
  }

  /** Gives the memory back, for a caller that runs many searches on one budget. */
  release(): void {
    this.budget.release(this.capacity * BYTES_PER_POSITION);
    this.allocate(0);
  }

  private allocate(capacity: number): void {
    this.capacity = capacity;
    this.size = 0;
    this.words = new Int32Array(capacity * WORDS);
    this.slots = new Int32Array(capacity * SLOTS_PER_POSITION);
  }

  private refill(words: Int32Array, end: number): void {
    while (this.size < end) this.add(words, this.size * WORDS);
  }

  /** The slot that holds the position, or else the empty one where it belongs. */
  private slotFor(source: Int32Array, at: number): number {
    const { slots, words } = this;
    const mask = slots.length - 1;
    let slot = scramble(scramble(scramble(source[at]) ^ source[at + 1]) ^ source[at + 2]) & mask;
    while (slots[slot] !== 0 && !samePosition(words, (slots[slot] - 1) * WORDS, source, at)) slot = (slot + 1) & mask;
    return slot;
  }
}

/** A product's high bits depend on all of its input, so they are folded onto the low bits that choose a slot. */
function scramble(word: number): number {
  const product = Math.imul(word, 0x9e3779b1);
  return product ^ (product >>> 15);
}
