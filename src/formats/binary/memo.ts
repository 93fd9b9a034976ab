/** Remembers a value for each key. Once the keys pass `capacity` characters in all, the oldest are forgotten. */
export class Memo<T> {
  private readonly values = new Map<string, T>();
  private size = 0;

  constructor(private readonly capacity = 16 * 1024 * 1024) {}

  get(key: string, make: () => T): T {
    const known = this.values.get(key);
    if (known !== undefined) return known;
    const value = make();
    this.size += key.length;
    if (this.size > this.capacity) this.forgetHalf();
    this.values.set(key, value);
    return value;
  }

  private forgetHalf(): void {
    for (const key of this.values.keys()) {
      if (this.size <= this.capacity / 2) return;
      this.values.delete(key);
      this.size -= key.length;
    }
  }
}
