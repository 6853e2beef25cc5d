// Arithmetic on the four 32-bit lanes of a vector, in AssemblyScript.

export function plus(lanes: v128, term: i32): v128 {
  return i32x4.add(lanes, i32x4.splat(term));
}

/** The factor is a constant, so the compiler keeps only one of the two ways. */
export function times(lanes: v128, factor: i32): v128 {
  return popcnt(factor) === 1 ? i32x4.shl(lanes, ctz(factor)) : i32x4.mul(lanes, i32x4.splat(factor));
}

/** So many `bits` of each lane, from the `lowest` up. */
export function field(lanes: v128, lowest: i32, bits: i32): v128 {
  return i32x4.shr_u(i32x4.shl(lanes, 32 - lowest - bits), 32 - bits);
}

/** For each lane, the number that lies so many bytes after `start`. */
export function gather<T>(start: i32, offsets: v128): v128 {
  let lanes = i32x4.splat(0);
  lanes = v128.load_lane<T>(start + i32x4.extract_lane(offsets, 0), lanes, 0);
  lanes = v128.load_lane<T>(start + i32x4.extract_lane(offsets, 1), lanes, u8(4 / sizeof<T>()));
  lanes = v128.load_lane<T>(start + i32x4.extract_lane(offsets, 2), lanes, u8(8 / sizeof<T>()));
  return v128.load_lane<T>(start + i32x4.extract_lane(offsets, 3), lanes, u8(12 / sizeof<T>()));
}
