// Opening a `.duckdb` file copies it and starts a process. The row diff reads each of its tables again, so it stays open.
import type { Database } from "../../formats/reader.js";
import type { Entry } from "../../storage/store.js";

/** A file's two versions. */
const MOST_IDLE = 2;

export class KeptDatabases {
  /** Those that nobody is reading, oldest first. */
  private readonly idle: { entry: Entry; database: Database }[] = [];

  async take(entry: Entry, open: () => Promise<Database>): Promise<Database> {
    const at = this.idle.findIndex((each) => each.entry === entry);
    const database = (at < 0 ? undefined : this.idle.splice(at, 1)[0]?.database) ?? (await open());
    const close = async () => {
      this.idle.push({ entry, database });
      await this.close(MOST_IDLE);
    };
    return { ...database, close };
  }

  async close(kept = 0): Promise<void> {
    const closed = this.idle.splice(0, Math.max(0, this.idle.length - kept));
    await Promise.all(closed.map(({ database }) => database.close()));
  }
}
