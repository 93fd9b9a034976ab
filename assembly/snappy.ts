// Snappy's block format. Short runs are copied as whole words, so both buffers need 16 spare bytes after them.

const LITERAL = 0;
/** From this length on, a literal's real length follows in one to four bytes. */
const LONG_LITERAL: usize = 61;

@inline
function lowBytes(at: usize, count: usize): usize {
  return <usize>(<u64>load<u32>(at) & ((<u64>1 << (count << 3)) - 1));
}

/** The input starts after its stated length. Returns whether it fills the output exactly. */
export function unsnappy(input: usize, inputEnd: usize, output: usize, outputEnd: usize): bool {
  let from = input;
  let to = output;
  while (from < inputEnd) {
    const tag = <usize>load<u8>(from++);
    const kind = tag & 3;
    let length = (tag >> 2) + 1;
    if (kind === LITERAL) {
      if (length >= LONG_LITERAL) {
        const bytes = length - LONG_LITERAL + 1;
        length = lowBytes(from, bytes) + 1;
        from += bytes;
        if (from > inputEnd || length === 0) return false;
      }
      if (length > inputEnd - from || length > outputEnd - to) return false;
      if (length <= 16) v128.store(to, v128.load(from));
      else memory.copy(to, from, length);
      from += length;
    } else {
      // The three kinds of copy alternate at random, so they are told apart without a branch.
      const bytes = <usize>1 << (kind - 1);
      const distance = lowBytes(from, bytes) | select<usize>((tag >> 5) << 8, 0, kind === 1);
      length = select<usize>(((tag >> 2) & 7) + 4, length, kind === 1);
      from += bytes;
      if (distance - 1 >= to - output || length > outputEnd - to) return false;
      const source = to - distance;
      if (distance >= length && length <= 16) v128.store(to, v128.load(source));
      else if (distance >= 8) for (let at: usize = 0; at < length; at += 8) store<u64>(to + at, load<u64>(source + at));
      else for (let at: usize = 0; at < length; at++) store<u8>(to + at, load<u8>(source + at));
    }
    to += length;
  }
  return from === inputEnd && to === outputEnd;
}
