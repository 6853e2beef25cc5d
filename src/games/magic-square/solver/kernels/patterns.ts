// The inner loop of the search on pattern databases, in AssemblyScript. `../patterns/layout.ts` is the map of its memory.
//
// The moves out of a batch are kept in lists, one for each thing that is known of them, and are worked on four at a
// time, in the lanes of a vector. A place in the lists is an address from `base` on, to which a list's offset is added.
//
// A lookup is two loads, the second at an address that the first gives, and either may miss the cache. Each has a short
// loop of its own with no branch, so that the processor has many under way at once.
import { CHILDREN, GAP, LARGEST_BATCH, NEIGHBOURS, SPARE, VECTOR } from '../batched/layout';
import {
  BITS_ROW,
  ENTRIES,
  ENTRY,
  FETCHED,
  ITS_SLIDE,
  ITS_SLIDES,
  LIST_BYTES,
  MOVED,
  NODE_BYTES,
  ORDER,
  ORDERS,
  ORIGINS,
  PACKINGS,
  ROW,
  SHIFT_BITS,
  SLIDES,
  SLOTS,
  SPARES,
  TILE,
  TILES,
  ZONE,
} from '../patterns/layout';
import { field, gather, plus, times } from './common/lanes';
import {
  base,
  cellAfter,
  descend,
  keepsReserve,
  nextBatch,
  openAt,
  OVERDRAWN,
  replaceBatch,
  solution,
  startRun,
  stepOf,
  top,
} from './common/stack';

export { steps, top } from './common/stack';

const BATCH_BYTES = LARGEST_BATCH * NODE_BYTES;

/** Goes on until the stack is empty or it has tried `most` moves. Returns a node at `bound`, or 0 if it met none. */
export function run(table: i32, bound: i32, sharingDepth: i32, most: i32, partitions: i32): i32 {
  startRun();
  for (let batch = nextBatch(BATCH_BYTES, most); batch !== 0; batch = nextBatch(BATCH_BYTES, most)) {
    if (solution(NODE_BYTES, bound)) return solution(NODE_BYTES, bound);
    const listed = listMoves(batch, sharingDepth);
    let end = listed;
    for (let partition = 0; partition < partitions; partition++) {
      fillLastVector(end);
      findEntries(partition, end);
      locateMoves(table, partition, end);
      fetchAll<i32>(end);
      locateBits(table, partition, end);
      fetchAll<u8>(end);
      end = keepHopeful(partition, end);
    }
    replaceBatch(batch, buildChildren(partitions, end), (listed - base) / 4);
  }
  return 0;
}

/** For a swizzle that brings this set of lanes to the front. */
function packingOf(lanes: i32): v128 {
  return v128.load(base + VECTOR * lanes, PACKINGS);
}

/** By direction, the tile beside the gap. A swizzle gives 0 for a cell that its half of the tiles does not have. */
function tilesAround(node: i32): v128 {
  const cells = v128.load32_zero(base + 4 * i32(load<u8>(node, GAP)), NEIGHBOURS);
  const tiles = v128.or(
    i8x16.swizzle(v128.load(node, TILES), cells),
    i8x16.swizzle(v128.load(node, TILES + VECTOR), i8x16.sub(cells, i8x16.splat(16))),
  );
  return i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(tiles));
}

/** Returns the end of the lists. */
function listMoves(batch: i32, sharingDepth: i32): i32 {
  const directions = i32x4(0, 1, 2, 3);
  const firstSlides = plus(times(directions, VECTOR), base + SLIDES);
  let end = base;
  for (let node = batch; node < top; node += NODE_BYTES) {
    const open = openAt(node, sharingDepth);
    const slides = i32x4.add(firstSlides, times(tilesAround(node), 4 * VECTOR));
    v128.store(end, i8x16.swizzle(plus(directions, node), packingOf(open)), ORIGINS);
    v128.store(end, i8x16.swizzle(slides, packingOf(open)), ITS_SLIDES);
    v128.store(end, v128.load32_splat(node, SPARE), SPARES);
    end += 4 * popcnt(open);
  }
  return end;
}

/** The lanes beyond the end repeat the first move, so that their loads are safe, with no detours to spare. */
function fillLastVector(end: i32): void {
  v128.store(end, v128.load32_splat(base, ORIGINS), ORIGINS);
  v128.store(end, v128.load32_splat(base, ITS_SLIDES), ITS_SLIDES);
  v128.store(end, i32x4.splat(-1), SPARES);
}

/** Each move's slide in the partition, and the entry of the pattern that it changes. */
function findEntries(partition: i32, end: i32): void {
  for (let at = base; at < end; at += VECTOR) {
    const slide = gather<i32>(4 * partition, v128.load(at, ITS_SLIDES));
    const node = times(i32x4.shr_u(v128.load(at, ORIGINS), 2), 4);
    v128.store(at, slide, ITS_SLIDE);
    v128.store(
      at + LIST_BYTES * partition,
      gather<i32>(ENTRIES, i32x4.add(node, times(field(slide, ENTRY, 4), 4))),
      MOVED,
    );
  }
}

/** Where the table says to which zone each move leads. */
function locateMoves(table: i32, partition: i32, end: i32): void {
  for (let at = base; at < end; at += VECTOR) {
    const slide = v128.load(at, ITS_SLIDE);
    const entry = v128.load(at + LIST_BYTES * partition, MOVED);
    const tileInOrder = i32x4.add(times(field(entry, ORDER, 10), 8), field(slide, TILE, 3));
    const slot = gather<u16>(table + 2 * SLOTS, times(tileInOrder, 2));
    const move = i32x4.add(times(slot, 4), field(slide, 0, 2));
    v128.store(at, plus(times(i32x4.add(times(i32x4.shr_u(entry, ZONE), ROW), move), 4), table), FETCHED);
  }
}

/** Replaces each address by what is there. */
function fetchAll<T>(end: i32): void {
  for (let at = base; at < end; at += VECTOR) v128.store(at, gather<T>(0, v128.load(at, FETCHED)), FETCHED);
}

/** Where the table has the byte with each new placement's bit. The new entries keep their old distances for now. */
function locateBits(table: i32, partition: i32, end: i32): void {
  for (let at = base; at < end; at += VECTOR) {
    const entry = v128.load(at + LIST_BYTES * partition, MOVED);
    const move = v128.load(at, FETCHED);
    const zone = i32x4.shr_u(move, SHIFT_BITS);
    const shifted = i32x4.add(times(field(move, 0, SHIFT_BITS), ORDERS), field(entry, ORDER, 10));
    const order = gather<u16>(table, times(shifted, 2));
    const row = i32x4.add(zone, i32x4.shr_u(v128.load(at, ITS_SLIDE), BITS_ROW));
    const placement = v128.or(i32x4.shl(zone, ZONE), i32x4.shl(order, ORDER));
    v128.store(at, plus(i32x4.add(times(row, 4 * ROW), i32x4.shr_u(order, 3)), table), FETCHED);
    v128.store(at + LIST_BYTES * partition, v128.or(placement, field(entry, 0, 2)), MOVED);
  }
}

/** Leaves the moves after which the goal may still be within the bound, and returns the new end of the lists. */
function keepHopeful(partition: i32, end: i32): i32 {
  const zero = i32x4.splat(0);
  // Lanes cannot be shifted by different amounts, so each one's bit is picked by a mask from here.
  const masks = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
  let kept = base;
  for (let at = base; at < end; at += VECTOR) {
    const old = v128.load(at + LIST_BYTES * partition, MOVED);
    const isClear = i32x4.eq(v128.and(v128.load(at, FETCHED), i8x16.swizzle(masks, field(old, ORDER, 3))), zero);
    // The distance's first bit changes with every move, and its second is the table's.
    const entry = v128.bitselect(v128.not(isClear), v128.xor(old, i32x4.splat(1)), i32x4.splat(2));
    // The distance has risen or fallen by one, so the entries differ by 1 or by 3, modulo 4.
    const detours = field(i32x4.sub(old, entry), 1, 1);
    const spare = i32x4.sub(v128.load(at, SPARES), i32x4.shl(detours, 8 * partition));
    const hopeful = i32x4.bitmask(i32x4.eq(v128.and(spare, i32x4.splat(OVERDRAWN)), zero));
    const packing = packingOf(hopeful);
    v128.store(kept, i8x16.swizzle(spare, packing), SPARES);
    v128.store(kept + LIST_BYTES * partition, i8x16.swizzle(entry, packing), MOVED);
    pack(ORIGINS, at, kept, packing);
    pack(ITS_SLIDES, at, kept, packing);
    for (let earlier = 0; earlier < partition; earlier++) pack(MOVED + LIST_BYTES * earlier, at, kept, packing);
    kept += 4 * popcnt(hopeful);
  }
  return kept;
}

function pack(list: i32, from: i32, to: i32, packing: v128): void {
  v128.store(list + to, i8x16.swizzle(v128.load(list + from), packing));
}

function buildChildren(partitions: i32, end: i32): i32 {
  let child = base + CHILDREN;
  for (let at = base; at < end; at += 4) {
    const origin = load<i32>(at, ORIGINS);
    const node = origin & ~3;
    const spare = load<i32>(at, SPARES);
    for (let offset = 0; offset < NODE_BYTES; offset += 2 * VECTOR) {
      v128.store(child + offset, v128.load(node + offset));
      v128.store(child + offset, v128.load(node + offset, VECTOR), VECTOR);
    }
    for (let partition = 0; partition < partitions; partition++) {
      const slide = load<i32>(load<i32>(at, ITS_SLIDES) + 4 * partition);
      store<i32>(child + 4 * ((slide >> ENTRY) & 15), load<i32>(at + LIST_BYTES * partition, MOVED), ENTRIES);
    }
    const cell = cellAfter(stepOf(origin));
    store<u8>(child + i32(load<u8>(node, GAP)), load<u8>(node + cell, TILES), TILES);
    descend(origin, child, cell, spare);
    child += NODE_BYTES * keepsReserve(node, spare);
  }
  return child;
}
