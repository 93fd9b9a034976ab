// Feeds a profiler from the tape of assembly/json-tape.ts, on which the scan notes where each value lies.
import { PROFILE_LIMITS, type Profile } from "../../schema/profile.js";
import type { Column } from "../../schema/types.js";
import { leavesOf } from "../profile/leaves.js";
import { fieldSoFar } from "../profile/so-far.js";
import { TapeProfiler } from "../profile/tape.js";
import type { Classifier } from "../text/classify.js";
import type { Kernel, TapeListener } from "./kernel.js";
import type { KeyNode, Tree } from "./tree.js";

export class JsonProfiler implements TapeListener {
  /** By place in a row of the tape. */
  private readonly nodes: KeyNode[] = [];
  private readonly profiler: TapeProfiler;

  constructor(
    private readonly kernel: Kernel,
    private readonly tree: Tree,
    classifier: Classifier,
  ) {
    const typed = ({ path, stats }: KeyNode) => fieldSoFar(path, stats);
    this.profiler = new TapeProfiler((width) => this.nodes.slice(0, width).map(typed), classifier);
    kernel.tapeListener = this;
    kernel.exports.useTape(PROFILE_LIMITS.columns);
  }

  onPlace(column: number): number {
    const node = this.nodes.length < PROFILE_LIMITS.columns && memberAt(this.tree.root, column);
    return node ? this.nodes.push(node) : -1;
  }

  onTape(at: number, rows: number, width: number, start: number, end: number): void {
    this.profiler.take(this.kernel.memory, { at, rows, width, start, end });
  }

  finish(columns: Column[]): Profile {
    // A column of mixed values may hold objects, which the tape leaves empty.
    const leaves = new Map(leavesOf(columns).flatMap((leaf) => (leaf.type === "Json" ? [] : [[leaf.name, leaf]])));
    const profile = this.profiler.finish(
      this.nodes.map(({ path }) => leaves.get(path)),
      "json",
    );
    return leaves.size > PROFILE_LIMITS.columns ? { ...profile, coverage: "sampled" } : profile;
  }
}

/** Nothing for the items of a list or the values of a map, of which a record has any number. */
function memberAt({ members }: KeyNode, address: number): KeyNode | undefined {
  for (const member of members?.values() ?? []) {
    const found = member.address === address ? member : memberAt(member, address);
    if (found) return found;
  }
  return undefined;
}
