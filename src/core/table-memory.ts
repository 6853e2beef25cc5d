// A WebAssembly kernel can read only its own memory, so a large table lives in such a memory from the start. Where the
// platform allows it, that memory is shared, and one copy of the table serves every worker.

export const WASM_PAGE_BYTES = 2 ** 16;

/** The most workers that a pool has, and so the most that use one table. */
export const MOST_WORKERS = 8;

/** A table as it is sent to another thread. */
export interface SharedTable {
  readonly table: Uint8Array;
  readonly memory: WebAssembly.Memory;
}

/** A browser has shared memory only on a page that is isolated from other origins. */
export const HAS_SHARED_MEMORY = typeof SharedArrayBuffer !== 'undefined';

const memories = new WeakMap<ArrayBufferLike, WebAssembly.Memory>();

/** The table comes after a workspace for each worker. Room that is never written takes no memory. */
export function allocateTable(bytes: number, workspaceBytes: number): Uint8Array {
  const start = MOST_WORKERS * workspaceBytes;
  const pages = Math.ceil((start + bytes) / WASM_PAGE_BYTES);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: HAS_SHARED_MEMORY });
  return adoptTable({ table: new Uint8Array(memory.buffer, start, bytes), memory });
}

export function adoptTable({ table, memory }: SharedTable): Uint8Array {
  memories.set(table.buffer, memory);
  return table;
}

/** For a table from `allocateTable` or `adoptTable`. */
export const memoryOf = (table: Uint8Array): WebAssembly.Memory => memories.get(table.buffer)!;
