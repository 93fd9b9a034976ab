import { moreInJson } from "./headline.js";

/** A document that never passes its size, and says what it leaves out. */
export class MarkdownDocument {
  readonly blocks: string[] = [];

  constructor(private bytesLeft: number) {}

  add(block: string): boolean {
    const size = Buffer.byteLength(block) + 2;
    if (size > this.bytesLeft) return false;
    this.bytesLeft -= size;
    this.blocks.push(block);
    return true;
  }

  /** Keeps room for a block that comes later. The function that it returns adds the block. */
  reserve(block: string | undefined): () => void {
    const kept = block !== undefined && this.add(block) ? this.blocks.splice(-1) : [];
    return () => this.blocks.push(...kept);
  }

  /** As many items as fit, under a head; no one list takes more than half of the room left. */
  list<T>(head: string, items: T[], most: number, noun: string, render: (item: T) => string): void {
    if (items.length === 0) return;
    let bytesLeft = this.bytesLeft / 2 - Buffer.byteLength(head);
    const lines: string[] = [];
    for (const line of items.slice(0, most).map(render)) {
      bytesLeft -= Buffer.byteLength(line) + 1;
      if (bytesLeft < 0) break;
      lines.push(line);
    }
    if (lines.length > 0) this.add([head, ...lines].join("\n").trim());
    if (lines.length < items.length) this.leftOut(items.length - lines.length, noun);
  }

  /** Puts what `fill` adds behind a fold. The title is our own text. */
  folded(title: string, fill: () => void): void {
    const start = this.blocks.length;
    fill();
    if (this.blocks.length === start) return;
    this.blocks.splice(start, 0, `<details><summary>${title}</summary>`);
    this.blocks.push("</details>");
  }

  leftOut(n: number, noun: string): void {
    this.blocks.push(moreInJson(n, noun));
  }
}

export const tableRow = (cells: string[]): string => `| ${cells.join(" | ")} |`;
export const tableHead = (cells: string[]): string => `${tableRow(cells)}\n${tableRow(cells.map(() => "---"))}`;
