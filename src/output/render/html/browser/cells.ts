import type { PageColumn } from "../data.js";

export const MISSING = 0;

const cellAt = ({ cells }: PageColumn, variant: number): number => cells[variant] ?? cells[0] ?? MISSING;

/** A position in the dataset's `contents`. */
export const contentAt = (column: PageColumn, variant: number): number => cellAt(column, variant) >> 1;

export const isMarked = (column: PageColumn, variant: number): boolean => cellAt(column, variant) % 2 === 1;
