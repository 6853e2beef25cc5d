import {
  appendFileSync,
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import type { TableRecipe, Work } from '../puzzles/search';

/** A file is a checksum and then the table. */
const HEADER_BYTES = 4;
const CHUNK_BYTES = 1 << 20;

export const TABLE_SUFFIX = '.table';

const fileOf = (folder: string, { name }: TableRecipe): string => join(folder, name + TABLE_SUFFIX);

/** Undefined if the file is missing, unreadable or damaged. */
export function* readTable(folder: string, recipe: TableRecipe): Work<Uint8Array | undefined> {
  let file: number | undefined;
  try {
    file = openSync(fileOf(folder, recipe), 'r');
    const length = fstatSync(file).size - HEADER_BYTES;
    if (length < 0 || length > recipe.bytes) return undefined;
    const header = new Int32Array(1);
    const table = new Uint8Array(length);
    readSync(file, header);
    for (let start = 0; start < length;) {
      const read = readSync(file, table.subarray(start, start + CHUNK_BYTES));
      if (read === 0) return undefined;
      start += read;
      yield;
    }
    return header[0] === (yield* checksum(recipe, table)) ? table : undefined;
  } catch {
    return undefined;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** The file gets its name only when it is whole, so other processes never meet half of it. */
export function* writeTable(folder: string, recipe: TableRecipe, table: Uint8Array): Work<void> {
  const header = Int32Array.of(yield* checksum(recipe, table));
  const draft = `${fileOf(folder, recipe)}.${Math.random().toString(36).slice(2)}.draft`;
  mkdirSync(folder, { recursive: true });
  try {
    writeFileSync(draft, header);
    for (let start = 0; start < table.length; start += CHUNK_BYTES) {
      appendFileSync(draft, table.subarray(start, start + CHUNK_BYTES));
      yield;
    }
    renameSync(draft, fileOf(folder, recipe));
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Covers the name too, so that one table's file cannot pass for another's. */
function* checksum({ name }: TableRecipe, table: Uint8Array): Work<number> {
  const words = new Int32Array(table.buffer, table.byteOffset, table.length >> 2);
  let sum = mix(table.length, Int32Array.from([...Buffer.from(name), ...table.subarray(words.byteLength)]));
  for (let start = 0; start < words.length; start += CHUNK_BYTES / 4) {
    sum = mix(sum, words.subarray(start, start + CHUNK_BYTES / 4));
    yield;
  }
  return sum;
}

/** Every step can be undone, so a change to any one word changes the result. */
function mix(sum: number, words: Int32Array): number {
  for (let index = 0; index < words.length; index++) {
    sum = Math.imul(sum ^ words[index], 0x9e3779b1);
    sum ^= sum >>> 15;
  }
  return sum;
}
