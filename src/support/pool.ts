/** Runs `work` on every item, at most `width` at a time. After a failure no new item starts. */
export async function forEachPooled<T>(
  items: readonly T[],
  width: number,
  work: (item: T, index: number) => Promise<void>,
): Promise<void> {
  let next = 0;
  const worker = async (): Promise<void> => {
    try {
      while (next < items.length) {
        const index = next++;
        await work(items[index] as T, index);
      }
    } catch (error) {
      next = items.length;
      throw error;
    }
  };
  const workers = await Promise.allSettled(Array.from({ length: Math.min(width, items.length) }, worker));
  for (const worker of workers) if (worker.status === "rejected") throw worker.reason;
}
