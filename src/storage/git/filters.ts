// A checkout may differ from what git stores: git-crypt decrypts a file, and `working-tree-encoding` recodes it.
// A pull request can edit `.gitattributes` and any script that a filter runs, so only the base's are ever used.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { obtain } from "../../support/collections.js";
import { messageOf, StorageError } from "../../support/errors.js";
import { foldersAbove } from "../../support/paths.js";
import type { Fill, Seekable } from "../seekable.js";
import type { BlobReader } from "./blobs.js";
import type { Git, GitConfig } from "./git.js";
import type { Sidecar } from "./sidecar.js";
import { LINK, SUBMODULE, type Tree } from "./tree.js";

const ATTRIBUTES = ".gitattributes";

const turnedOff = (name: string): GitConfig[] =>
  ["clean", "smudge", "process", "required"].map((key) => [`filter.${name}.${key}`, key === "required" ? "false" : ""]);

export const withoutFilters = (git: Git, names: Iterable<string>): Git =>
  git.withSettings([...names].flatMap(turnedOff));

/** A commit's files as a checkout of that commit would give them. */
export class Filters {
  /** The paths that went through a filter program, which may have decrypted them. */
  readonly filtered = new Set<string>();
  /** A working tree that holds only the commit's attributes and filter scripts. */
  readonly #folder: string;
  readonly #copies = new Map<string, Promise<string>>();

  constructor(
    private readonly sidecar: Sidecar,
    private readonly tree: Tree,
    private readonly blobs: BlobReader,
  ) {
    this.#folder = join(sidecar.folder, "work");
  }

  /** Git for the user's working tree, less each filter that the commit does not ask for or that runs a file in it. */
  async workingTreeGit(): Promise<Git> {
    const { checkout } = this.sidecar;
    const paths = this.tree.paths((path) => path.endsWith(ATTRIBUTES) && posix.basename(path) === ATTRIBUTES);
    const words = new Set((await Promise.all(paths.map((path) => this.#copy(path)))).join(" ").split(/\s+/));
    const isSafe = (name: string): boolean => words.has(`filter=${name}`) && this.#scriptsOf(name).length === 0;
    return withoutFilters(
      checkout.git,
      [...checkout.filters.keys()].filter((name) => !isSafe(name)),
    );
  }

  /** Nothing if a checkout gives the file as it is stored. Its blob must have been fetched. */
  async apply(path: string, id: string): Promise<Seekable | undefined> {
    const { checkout } = this.sidecar;
    const texts: string[] = [];
    for (const folder of foldersAbove(path)) texts.push(await this.#copy(posix.join(folder, ATTRIBUTES)));
    if (checkout.filters.size === 0 && !texts.some((text) => text.includes("working-tree-encoding"))) return undefined;

    mkdirSync(this.#folder, { recursive: true });
    const git = checkout.git.at(this.#folder).withEnv({
      GIT_DIR: checkout.gitFolder,
      GIT_WORK_TREE: this.#folder,
      GIT_INDEX_FILE: join(this.#folder, "no-index"),
      GIT_ALTERNATE_OBJECT_DIRECTORIES: join(this.sidecar.folder, "objects"),
    });
    const asked = ["check-attr", "-z", "filter", "working-tree-encoding", "--", path];
    const [, , name = "", , , encoding = ""] = await git.records(asked);
    const { smudge, process } = checkout.filters.get(name) ?? {};
    const hasProgram = Boolean(smudge || process);
    // The readers follow a pointer of Git LFS by themselves, and fetch only what they need.
    if (name === "lfs" || (!hasProgram && /^(unspecified|unset|set)$/.test(encoding))) return undefined;
    if (hasProgram) this.filtered.add(path);
    await Promise.all(this.#scriptsOf(name).map((script) => this.#copy(script)));
    // Unless a filter is required, git answers its failure with the stored bytes.
    const strict = git.withSettings(hasProgram ? [[`filter.${name}.required`, "true"]] : []);
    const { spool } = this.sidecar;
    const checkOut: Fill = (take) => strict.stream(["cat-file", "--filters", `--path=${path}`, id], take);
    try {
      return spool.find(`${id} ${path}`) ?? (await spool.add(`${id} ${path}`, checkOut));
    } catch (error) {
      throw new StorageError(
        `Its version on the base could not pass git's filter "${name}": ${messageOf(error)} ` +
          "The filter runs outside the working tree, so name its key by an absolute path.",
      );
    }
  }

  /** The commit's files that a filter's commands name. */
  #scriptsOf(name: string): string[] {
    const commands = Object.values(this.sidecar.checkout.filters.get(name) ?? {}).join(" ");
    return commands
      .split(/[\s"']+/)
      .map((word) => posix.normalize(word))
      .filter((word) => this.tree.get(word));
  }

  /** Puts one of the commit's files in the folder, and gives its text. */
  #copy(path: string): Promise<string> {
    return obtain(this.#copies, path, async () => {
      const file = this.tree.get(path);
      if (!file || file.mode === LINK || file.mode === SUBMODULE || path.split(/[/\\]/).includes("..")) return "";
      const blob = await this.blobs.load(file.id, () => []);
      const bytes = Buffer.from(blob.read(0, blob.size));
      blob.release();
      const location = join(this.#folder, path);
      mkdirSync(dirname(location), { recursive: true });
      writeFileSync(location, bytes, { mode: Number.parseInt(file.mode.slice(-3), 8) });
      return bytes.toString();
    });
  }
}
