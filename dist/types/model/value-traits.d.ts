/** All that matters about one value, or about every value of a column: enough to tell which types hold them. */
export interface Values {
    kinds: number;
    /** The most digits before the decimal mark of a WHOLE or FRACTION; `0` and `0.5` have none. */
    digits: number;
    /** The most digits after it, trailing zeros aside. */
    scale: number;
    /** The fewest digits written in a WHOLE or PADDED value; 0 where there is none. */
    narrowest: number;
}
/** One value, with its own traits. */
export interface ExampleValue extends Values {
    /** 1-based: where its record starts, or a sheet's row. */
    line: number;
    /** Cut to `EXAMPLE_LENGTH` characters. */
    value: string;
}
