// What the two batched searches share, in AssemblyScript: the stack, and the first bytes of every node.
// `../../batched/layout.ts` is the map. A move's origin is its node's address, with the direction in the lowest two bits.
import {
  CHILDREN,
  DEPTH,
  EXITS,
  FILTER,
  GAP,
  NEIGHBOURS,
  PATH,
  RESERVES,
  SPARE,
  STACK,
  STATE,
} from '../../batched/layout';

/** Where this thread's workspace starts. */
export declare const base: i32;
/** Whether the search is to go on from a node at the sharing depth. */
declare function isInShare(node: i32): bool;

const EACH_BYTE = 0x01010101;
/** One of these bits is set once a partition has run out of spare detours. */
export const OVERDRAWN = 128 * EACH_BYTE;

/** Where the stack of nodes that are still to be expanded ends. */
export let top = 0;
/** How many moves the latest run has tried. */
export let steps = 0;

export function startRun(): void {
  steps = 0;
}

/** The first node of the next batch, which ends at `top`; or 0 if the stack is empty or `most` moves have been tried. */
export function nextBatch(batchBytes: i32, most: i32): i32 {
  return top > base + STACK && steps < most ? max(base + STACK, top - batchBytes) : 0;
}

/** The deepest node is on top. It is at the goal if it is at the bound, since no estimate may then be above 0. */
export function solution(nodeBytes: i32, bound: i32): i32 {
  return i32(load<u8>(top - nodeBytes, DEPTH)) === bound ? top - nodeBytes : 0;
}

/** The set of directions to try. */
export function openAt(node: i32, sharingDepth: i32): i32 {
  return i32(load<u8>(node, DEPTH)) !== sharingDepth || isInShare(node) ? load<i32>(node, STATE) & 15 : 0;
}

export function stepOf(origin: i32): i32 {
  return 4 * i32(load<u8>(origin & ~3, GAP)) + (origin & 3);
}

export function cellAfter(step: i32): i32 {
  return load<u8>(base + step, NEIGHBOURS);
}

/** 1 if the spare detours after a move out of the node add up to what a probe asks, and otherwise 0. */
export function keepsReserve(node: i32, spare: i32): i32 {
  // The product's top byte is the sum of all four.
  return i32((spare * EACH_BYTE) >>> 24 >= load<i32>(base + 4 * i32(load<u8>(node, DEPTH)), RESERVES));
}

/** Turns a copy of a node's first bytes into those of its child. */
export function descend(origin: i32, child: i32, cell: i32, spare: i32): void {
  const direction = origin & 3;
  const node = origin - direction;
  const depth: i32 = load<u8>(node, DEPTH);
  const state = load<i32>(base + 4 * (((load<i32>(node, STATE) >> 4) << 2) | direction), FILTER);
  store<i32>(child, spare, SPARE);
  store<i32>(child, state & (i32(load<u8>(base + cell, EXITS)) | ~15), STATE);
  store<u8>(child, depth + 1, DEPTH);
  store<u8>(child, cell, GAP);
  store<u8>(child + (depth >> 2), i32(load<u8>(node + (depth >> 2), PATH)) | (direction << (2 * (depth & 3))), PATH);
}

/** Puts the children, which end at `end`, in the place of the batch. */
export function replaceBatch(batch: i32, end: i32, movesTried: i32): void {
  memory.copy(batch, base + CHILDREN, end - base - CHILDREN);
  top = batch + end - base - CHILDREN;
  steps += movesTried;
}
