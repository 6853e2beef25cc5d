/** Twice what V8 lets arrays grow by before it collects garbage. */
const BALLAST_BYTES = 2 ** 27;

/**
 * For a thread that has let go of much memory. V8 is slow to collect a large heap, and does not count shared memory at
 * all in deciding when to. It does count an array, which takes no memory as long as it is never written.
 */
export function promptCollection(): void {
  new ArrayBuffer(BALLAST_BYTES);
}
