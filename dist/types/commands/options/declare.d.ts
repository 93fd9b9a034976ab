export declare const COMMANDS: readonly ["check", "diff", "scan", "schema", "impact", "init", "update", "accept", "fix", "intake", "quarantine", "merge", "comment", "import", "export"];
export type CommandName = (typeof COMMANDS)[number];
/** One option, declared once for the CLI, the action, the library and the docs. Its key in kebab case is its name. */
export interface Declaration {
    kind: "flag" | "text" | "integer" | "list" | readonly string[];
    commands: readonly CommandName[];
    /** One or two sentences. */
    help: string;
    default?: string | number | boolean;
    /** What `--help` calls the value. */
    value?: string;
    short?: string;
    /** An environment variable that gives the value when nothing else does. */
    env?: string;
    /** Masked in every output. */
    secret?: true;
    /** The only door that has it. */
    door?: "action" | "cli";
    /** A default that only the runner can work out, such as `${{ github.token }}`. With `""`, a flag may stay unset. */
    actionDefault?: string;
}
export type Declarations = Record<string, Declaration>;
type ValueOf<Kind> = Kind extends "flag" ? boolean : Kind extends "integer" ? number : Kind extends "list" ? string[] : Kind extends readonly (infer Choice)[] ? Choice : string;
/** The parsed values. A flag, a list and an option with a default always have one. */
export type Parsed<Table extends Declarations> = {
    -readonly [Key in keyof Table]: Table[Key] extends {
        actionDefault: "";
    } ? ValueOf<Table[Key]["kind"]> | undefined : Table[Key] extends {
        default: unknown;
    } | {
        kind: "flag" | "list";
    } ? ValueOf<Table[Key]["kind"]> : ValueOf<Table[Key]["kind"]> | undefined;
};
export {};
