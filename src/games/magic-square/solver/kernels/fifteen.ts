// The inner loop of the 4×4 search, in AssemblyScript. `../fifteen/layout.ts` is the map of its memory.
import { CHILDREN, GAP, MOVES, SPARE, VECTOR } from '../batched/layout';
import {
  BATCH,
  ENTRIES,
  GAIN,
  MEMBERS,
  MOVE_BYTES,
  MOVED,
  NODE_BYTES,
  ORIGIN,
  SLIDES,
  SPARE_AFTER,
  TILES,
} from '../fifteen/layout';
import { gather } from './common/lanes';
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

const BATCH_BYTES = BATCH * NODE_BYTES;

/** Goes on until the stack is empty or it has tried `most` moves. Returns a node at `bound`, or 0 if it met none. */
export function run(table: i32, bound: i32, sharingDepth: i32, most: i32): i32 {
  const moves = base + MOVES;
  startRun();
  for (let batch = nextBatch(BATCH_BYTES, most); batch !== 0; batch = nextBatch(BATCH_BYTES, most)) {
    if (solution(NODE_BYTES, bound)) return solution(NODE_BYTES, bound);
    let listed = moves;
    for (let node = batch; node < top; node += NODE_BYTES) listed = listMoves(node, openAt(node, sharingDepth), listed);
    const kept = keepHopeful(table, listed);
    let child = base + CHILDREN;
    for (let move = moves; move < kept; move += MOVE_BYTES, child += NODE_BYTES) build(move, child);
    replaceBatch(batch, child, (listed - moves) / MOVE_BYTES);
  }
  return 0;
}

function tileAt(node: i32, cell: i32): i32 {
  return i32(load<u64>(node, TILES) >> (4 * cell)) & 15;
}

/** `chosen` in the partitions in which the tile belongs to the pattern, and `others` elsewhere. */
function whereMember(tile: i32, pattern: i32, chosen: v128, others: v128): v128 {
  return v128.bitselect(chosen, others, v128.load(base + VECTOR * (4 * tile + pattern), MEMBERS));
}

/** Appends a node's moves, and returns the new end. A tile is in one pattern of each partition, and only those change. */
function listMoves(node: i32, open: i32, end: i32): i32 {
  const first = v128.load(node, ENTRIES);
  const second = v128.load(node, ENTRIES + VECTOR);
  const third = v128.load(node, ENTRIES + 2 * VECTOR);
  const lowBits = i32x4.splat(3);
  for (; open !== 0; open &= open - 1, end += MOVE_BYTES) {
    const step = stepOf(node | ctz(open));
    const tile = tileAt(node, cellAfter(step));
    const before = whereMember(tile, 0, first, whereMember(tile, 1, second, third));
    const slide = v128.load(base + VECTOR * (64 * tile + step), SLIDES);
    v128.store(end, v128.andnot(v128.xor(before, slide), lowBits), MOVED);
    // A tile that moves away from home spends a detour in every partition.
    v128.store(end, i32x4.sub(v128.and(before, lowBits), v128.and(slide, lowBits)), GAIN);
    store<i32>(end, node | ctz(open), ORIGIN);
  }
  return end;
}

/** Leaves the moves after which the goal may still be within the bound, and returns their end. */
function keepHopeful(table: i32, end: i32): i32 {
  let kept = base + MOVES;
  for (let move = kept; move < end; move += MOVE_BYTES) {
    const origin = load<i32>(move, ORIGIN);
    const node = origin & ~3;
    const moved = v128.load(move, MOVED);
    const detours = detoursAt(table, moved);
    const gainBytes = i8x16.swizzle(i32x4.sub(v128.load(move, GAIN), detours), i32x4.splat(0x0c080400));
    const spare = i32x4.extract_lane(i8x16.add(v128.load32_zero(node, SPARE), gainBytes), 0);
    // Every move is written and only some are counted, since a branch here could not be predicted.
    v128.store(kept, v128.or(moved, detours), MOVED);
    store<i32>(kept, origin, ORIGIN);
    store<i32>(kept, spare, SPARE_AFTER);
    kept += MOVE_BYTES * (i32((spare & OVERDRAWN) === 0) & keepsReserve(node, spare));
  }
  return kept;
}

function build(move: i32, child: i32): void {
  const origin = load<i32>(move, ORIGIN);
  const node = origin & ~3;
  const gap: i32 = load<u8>(node, GAP);
  const cell = cellAfter(stepOf(origin));
  const tile = tileAt(node, cell);
  const moved = v128.load(move, MOVED);
  v128.store(child, whereMember(tile, 0, moved, v128.load(node, ENTRIES)), ENTRIES);
  v128.store(child, whereMember(tile, 1, moved, v128.load(node, ENTRIES + VECTOR)), ENTRIES + VECTOR);
  v128.store(child, whereMember(tile, 2, moved, v128.load(node, ENTRIES + 2 * VECTOR)), ENTRIES + 2 * VECTOR);
  store<u64>(child, load<u64>(node, TILES) ^ (u64(tile) << (4 * cell)) ^ (u64(tile) << (4 * gap)), TILES);
  v128.store(child, v128.load(node));
  v128.store(child, v128.load(node, VECTOR), VECTOR);
  descend(origin, child, cell, load<i32>(move, SPARE_AFTER));
}

/** As in `../fifteen/table.ts`, for four entries at once. */
function detoursAt(table: i32, entries: v128): v128 {
  const bytes = gather<u8>(table, i32x4.shr_u(entries, 4));
  // Lanes cannot be shifted by different amounts, so a product brings each one's two bits to the top of its byte.
  const factors = i8x16.swizzle(i32x4(64, 16, 4, 1), v128.and(entries, i32x4.splat(12)));
  return v128.and(i32x4.shr_u(i16x8.mul(bytes, v128.and(factors, i32x4.splat(255))), 6), i32x4.splat(3));
}
