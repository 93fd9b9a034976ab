// The loops that turn one block of stored bytes into another, for src/formats/codecs/kernel.ts.
export { unsnappy } from "./snappy";

/** Memory from here on is the host's to lay out. */
export const free = __heap_base;

/**
 * Parquet's mix of runs and bit-packed groups, into 32-bit values. Returns the highest, or -1 if the input has too few.
 * Both buffers need 32 spare bytes after them.
 */
export function unpackHybrid(input: usize, inputEnd: usize, output: usize, outputEnd: usize, width: u32): f64 {
  const mask = (<u64>1 << width) - 1;
  let highest = i32x4.splat(0);
  for (let from = input, to = output; to < outputEnd; ) {
    let header: u64 = 0;
    for (let shift = 0, byte = 128; byte > 127; shift += 7) {
      if (from >= inputEnd || shift > 56) return -1;
      byte = load<u8>(from++);
      header |= <u64>(byte & 127) << shift;
    }
    const isPacked = (header & 1) !== 0;
    const count = <usize>min<u64>(isPacked ? (header >> 1) << 3 : header >> 1, (outputEnd - to) >> 2);
    const bytes = <usize>(((isPacked ? <u64>count : 1) * width + 7) >> 3);
    if (header === 0 || bytes > inputEnd - from) return -1;
    const end = to + (count << 2);
    if (isPacked) unpackGroups(from, to, end, width, mask);
    else {
      const value = i32x4.splat(<i32>(load<u64>(from) & mask));
      for (let at = to; at < end; at += 16) v128.store(at, value);
    }
    from += bytes;
    to = end;
  }
  v128.store(outputEnd, highest);
  for (let at = output; at < outputEnd; at += 16) highest = i32x4.max_u(highest, v128.load(at));
  highest = i32x4.max_u(highest, i32x4.shuffle(highest, highest, 2, 3, 0, 1));
  return <f64>max(<u32>i32x4.extract_lane(highest, 0), <u32>i32x4.extract_lane(highest, 1));
}

@inline
function unpackGroups(input: usize, output: usize, outputEnd: usize, width: u32, mask: u64): void {
  let to = output;
  if (width > 28) {
    for (let bit: u64 = 0; to < outputEnd; to += 4, bit += width) store<u32>(to, <u32>(bitsAt(input, bit) & mask));
    return;
  }
  // Two values lie within one word, at any offset in its first byte.
  for (let bit: u64 = 0; to < outputEnd; to += 8, bit += width << 1) {
    const bits = bitsAt(input, bit);
    store<u64>(to, (bits & mask) | (((bits >> width) & mask) << 32));
  }
}

@inline
function bitsAt(input: usize, bit: u64): u64 {
  return load<u64>(input + <usize>(bit >> 3)) >> (bit & 7);
}
