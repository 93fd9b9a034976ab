import type { ChildProcessWithoutNullStreams } from "node:child_process";
import type { Socket } from "node:net";
import { messageOf, StorageError } from "../../support/errors.js";
import type { Seekable } from "../seekable.js";
import type { Sidecar } from "./sidecar.js";

const LARGEST_IN_MEMORY = 2 * 1024 * 1024;
const IDLE_MS = 1000;

/** Reads any number of blobs through one git process, which ends when idle and never keeps the program alive. */
export class BlobReader {
  #catFile: CatFile | undefined;
  #idle: NodeJS.Timeout | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly sidecar: Sidecar) {}

  /**
   * `companions` names the blobs worth fetching along with this one, should it have to be fetched. Git unpacks `next`
   * while this one is in use.
   */
  load(id: string, companions: () => string[], next?: string): Promise<Seekable> {
    const result = this.#queue.then(async () => {
      const present = this.sidecar.spool.find(id) ?? (await this.#ask(id, next));
      if (present) return present;
      await this.sidecar.fetchBlobs([...new Set([id, ...companions()])]);
      const fetched = await this.#ask(id);
      if (fetched) return fetched;
      throw new StorageError("Its version on the base is neither here nor on the remote. Clone the repository again.");
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  async #ask(id: string, next?: string): Promise<Seekable | undefined> {
    clearTimeout(this.#idle);
    // Above the threshold git streams a blob instead of holding it.
    this.#catFile ??= new CatFile(this.sidecar.startReader(["-c", "core.bigFileThreshold=8m", "cat-file", "--batch"]));
    const catFile = this.#catFile;
    try {
      const size = await catFile.request(id);
      if (size === undefined) return undefined;
      if (size <= LARGEST_IN_MEMORY) {
        if (next) catFile.requestAhead(next);
        return await inMemory(catFile, size);
      }
      return await this.sidecar.spool.add(id, (take) => catFile.content(size, take));
    } catch (error) {
      this.#stop();
      throw new StorageError(`Its version on the base could not be read (${messageOf(error)}). Run again.`);
    } finally {
      catFile.hold(false);
      this.#idle = setTimeout(() => this.#stop(), IDLE_MS).unref();
    }
  }

  #stop(): void {
    this.#catFile?.child.kill();
    this.#catFile = undefined;
  }
}

/** One `git cat-file --batch`. It answers an id with `ID TYPE SIZE\nBYTES\n` or `ID missing\n`. */
class CatFile {
  readonly #output: AsyncIterator<Buffer>;
  #rest: Buffer = Buffer.alloc(0);
  #complaint = "git stopped early";
  #ahead: string | undefined;
  #hasWasted = false;

  constructor(readonly child: ChildProcessWithoutNullStreams) {
    this.#output = child.stdout[Symbol.asyncIterator]();
    child.on("error", (error) => child.stdout.destroy(error));
    child.stderr.on("data", (text: Buffer) => {
      this.#complaint = text.toString().trim();
    });
    child.unref();
    for (const pipe of [child.stdin, child.stderr]) (pipe as Socket).unref();
  }

  hold(busy: boolean): void {
    (this.child.stdout as Socket)[busy ? "ref" : "unref"]();
  }

  async request(id: string): Promise<number | undefined> {
    this.hold(true);
    const ahead = this.#ahead;
    this.#ahead = undefined;
    if (ahead !== id) this.child.stdin.write(`${id}\n`);
    if (ahead !== undefined && ahead !== id) {
      const unwanted = await this.#size();
      if (unwanted !== undefined) await this.content(unwanted, () => {});
      this.#hasWasted ||= (unwanted ?? 0) > LARGEST_IN_MEMORY;
    }
    return this.#size();
  }

  /** A wrong guess costs the reading of a whole blob, so none is made once that was a large one. */
  requestAhead(id: string): void {
    if (this.#hasWasted) return;
    this.#ahead = id;
    this.child.stdin.write(`${id}\n`);
  }

  async #size(): Promise<number | undefined> {
    const size = (await this.#line()).split(" ")[2];
    return size === undefined ? undefined : Number(size);
  }

  async content(size: number, take: (bytes: Buffer) => void): Promise<void> {
    for (let left = size; left > 0; ) {
      if (this.#rest.length === 0) this.#rest = await this.#next();
      const part = this.#rest.subarray(0, left);
      this.#rest = this.#rest.subarray(part.length);
      left -= part.length;
      take(part);
    }
    await this.#line();
  }

  async #line(): Promise<string> {
    while (!this.#rest.includes("\n")) this.#rest = Buffer.concat([this.#rest, await this.#next()]);
    const end = this.#rest.indexOf("\n");
    const line = this.#rest.toString("latin1", 0, end);
    this.#rest = this.#rest.subarray(end + 1);
    return line;
  }

  async #next(): Promise<Buffer> {
    const { done, value } = await this.#output.next();
    if (done) throw new Error(this.#complaint);
    return value;
  }
}

async function inMemory(catFile: CatFile, size: number): Promise<Seekable> {
  const parts: Buffer[] = [];
  await catFile.content(size, (part) => parts.push(part));
  const bytes = Buffer.concat(parts);
  return { size, read: (offset, length) => bytes.subarray(offset, offset + length), release() {} };
}
