export interface Argument {
  /** A keyword, `*` or `**`. */
  name: string | undefined;
  value: Expression;
}

export interface Definition {
  /** A name may start with `*` or `**`. */
  parameters: { name: string; fallback: Expression | undefined }[];
  /** It may be a getter that lowers the body on first use. */
  readonly body: Statement[];
  /** Its text. A function that nothing calls is looked into only if this names a target, or a variable that holds one. */
  source?: string;
  /** The variable that holds a method's object, such as `this`. Without one, the object is the first argument. */
  receiver?: string;
  /** A `class` method is given the class for its object, and a `getter` is called when it is looked up. */
  role?: "static" | "class" | "getter" | undefined;
  /** Only the language's own `argumentsFor` reads them. */
  decorators?: Expression[] | undefined;
}

export interface Clause {
  /** Undefined for an `if` clause. */
  target: Expression | undefined;
  source: Expression;
}

export type Expression = { line: number } & (
  | { is: "name"; name: string }
  | { is: "constant"; value: number | boolean | null }
  /** `isTall`: its line breaks are those of the file. `start`: where its text, or an attribute's name, starts in the line. */
  | { is: "string"; value: string; isTall?: boolean; start?: number }
  | { is: "template"; parts: Expression[] }
  | { is: "attribute"; of: Expression; name: string; start?: number }
  | { is: "index"; of: Expression; key: Expression }
  | { is: "slice"; from: Expression | undefined; to: Expression | undefined }
  | { is: "call"; callee: Expression; args: Argument[] }
  /** Also `*x`, `await x`, and anything else whose operands need only be looked at. */
  | { is: "operation"; operator: string; operands: Expression[] }
  | { is: "list"; items: Expression[]; isTuple?: boolean }
  /** A key is undefined for `**other`. */
  | { is: "dict"; entries: [key: Expression | undefined, value: Expression][] }
  | { is: "comprehension"; key: Expression | undefined; item: Expression; clauses: Clause[] }
  | { is: "choice"; test: Expression; yes: Expression; no: Expression }
  | { is: "lambda"; definition: Definition }
  /** Statements that run in the scope around them. Its value is what they return. */
  | { is: "block"; body: Statement[] }
  | { is: "walrus"; target: Expression; value: Expression }
);

export interface Branch {
  test: Expression | undefined;
  body: Statement[];
}

/** The value of a `yield` is the list of what it yields. */
export type Statement = { line: number } & (
  | { is: "expression" | "return" | "yield" | "raise" | "delete"; value: Expression }
  | { is: "assign"; targets: Expression[]; value: Expression }
  /** The name `""` is the module itself, and `*` is all of its names. */
  | { is: "import"; from: string; names: { name: string; alias: string | undefined }[] }
  | { is: "function"; name: string; definition: Definition }
  | { is: "class"; name: string; bases: Expression[]; body: Statement[] }
  /** At most one branch runs. */
  | { is: "branches"; branches: Branch[] }
  | { is: "try"; body: Statement[]; handlers: Statement[][] }
  | { is: "for"; target: Expression; source: Expression; body: Statement[] }
  /** From here on, these names are assigned in the scope around the function that has them. */
  | { is: "global"; names: string[] }
  /** A statement that the parser refuses, or that is too long or too deeply nested for it. */
  | { is: "unparsed"; text: string }
  /** A line that was not parsed, such as a notebook's shell command. `seesVariables`: it may use any of them. */
  | { is: "foreign"; text: string; seesVariables: boolean }
);

export const variable = (name: string, line: number): Expression => ({ is: "name", name, line });

export const literal = (value: string | number | boolean | null, line: number): Expression =>
  typeof value === "string" ? { is: "string", value, line } : { is: "constant", value, line };

export const operation = (operator: string, line: number, operands: Expression[] = []): Expression => ({
  is: "operation",
  operator,
  operands,
  line,
});

export const call = (callee: Expression, args: (Expression | Argument)[] = [], line = callee.line): Expression => ({
  is: "call",
  callee,
  args: args.map((each) => ("is" in each ? { name: undefined, value: each } : each)),
  line,
});

/** A call of a function by its name. */
export const callOf = (name: string, line: number, args?: (Expression | Argument)[]): Expression =>
  call(variable(name, line), args);

export const assignment = (target: Expression, value: Expression): Expression => ({
  is: "walrus",
  target,
  value,
  line: target.line,
});

export const lambda = (definition: Definition, line: number): Expression => ({ is: "lambda", definition, line });

export const evaluating = (value: Expression): Statement => ({ is: "expression", value, line: value.line });
export const returning = (value: Expression): Statement => ({ is: "return", value, line: value.line });

/** `if`, and with a second body `else`. */
export const when = (test: Expression, line: number, ...bodies: Statement[][]): Statement => ({
  is: "branches",
  branches: bodies.map((body, at) => ({ test: at === 0 ? test : undefined, body })),
  line,
});
