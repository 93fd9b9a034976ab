/** How many more bytes keys and labels may take for this table. Nothing is freed until the next table. */
@unmanaged
class Budget {
  keys: isize;
  labels: isize;
}

/** In memory, so that a copy of that has it too. */
export const budget = changetype<Budget>(memory.data(offsetof<Budget>(), 4));

export function zeroed(bytes: usize): usize {
  const address = heap.alloc(bytes);
  memory.fill(address, 0, bytes);
  return address;
}
