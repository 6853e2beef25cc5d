/** Puts work off until its result is first wanted, which keeps activation short. */
export function once<T extends object>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}
