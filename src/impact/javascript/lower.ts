// JavaScript's statements, functions, classes and modules in the shared syntax.

import { type ParserPlugin, parse } from "@babel/parser";
import type * as t from "@babel/types";
import {
  assignment,
  call,
  callOf,
  type Definition,
  type Expression,
  evaluating,
  literal,
  operation,
  returning,
  type Statement,
  variable,
  when,
} from "../flow/syntax.js";
import { type Enclosing, ExpressionLowering, isDeclared, SHARED_THIS } from "./lower-expressions.js";
import { lowerType, typeName } from "./lower-types.js";
import { scriptOf } from "./markup.js";
import { deferred, keyOf, nothing, opaque } from "./nodes.js";

/** As a name to import: what `require` gives. */
export const REQUIRED = "%required";
export const COMMON_JS = /\bmodule\.exports\b|(?<![\w.])exports\.\w+\s*=/;

const DECLARED_NAME = /^(?:export\s+)?(?:default\s+)?(?:function|const)\s+(\w+)/;
const HOISTED = /^(Import|Function|TSInterface|TSTypeAlias)Declaration$/;
const isHoisted = (node: t.Node): boolean =>
  HOISTED.test("declaration" in node ? (node.declaration?.type ?? "") : node.type);

function namesIn(pattern: t.Node | null): string[] {
  if (pattern?.type === "ObjectPattern")
    return pattern.properties.flatMap((each) => namesIn("value" in each ? each.value : each));
  if (pattern?.type === "ArrayPattern") return pattern.elements.flatMap(namesIn);
  if (pattern?.type === "RestElement") return namesIn(pattern.argument);
  if (pattern?.type === "AssignmentPattern") return namesIn(pattern.left);
  return pattern?.type === "Identifier" ? [pattern.name] : [];
}

class Lowering extends ExpressionLowering {
  /** What a component works out again when its data arrives. */
  private readonly reactive: Statement[] = [];

  program({ body }: t.Program, file: string): Statement[] {
    this.isVue = file.endsWith(".vue");
    const objects = COMMON_JS.test(this.script.code) ? [SHARED_THIS, "default"] : [SHARED_THIS];
    const lowered = this.statements(body);
    // Nuxt makes a store of what such a file exports.
    const isStore = /(^|\/)store\//.test(file) && this.within.declared.has("state");
    const parts = ["state", "getters", "mutations"].flatMap((name) => [literal(name, 1), variable(name, 1)]);
    // A context has its value once its provider has run.
    const providers = body.flatMap((node) => {
      const source = this.sourceOf(node);
      return (source.includes(".Provider") && DECLARED_NAME.exec(source)?.[1]) || [];
    });
    // Next.js gives a page the props that these return.
    const loaders = ["getStaticProps", "getServerSideProps"].filter((name) => this.within.declared.has(name));
    const propsOf = (name: string): Expression => ({ is: "attribute", of: callOf(name, 1), name: "props", line: 1 });
    return [
      ...objects.map((name) => evaluating(assignment(variable(name, 1), operation("object", 1)))),
      ...lowered,
      ...providers.map((name) => evaluating(callOf(name, 1, [opaque(1)]))),
      ...(isStore ? [evaluating(callOf("%store", 1, [operation("object", 1, parts)]))] : []),
      evaluating(callOf("%events", 1)),
      ...loaders.map((name) => evaluating(callOf("default", 1, [propsOf(name)]))),
    ];
  }

  /** The body is lowered when it is first run. `first` lowers what a constructor does before it. */
  protected definition(node: t.Function, self?: string, base?: Expression, first = (): Statement[] => []): Definition {
    const parent = this.within;
    const isArrow = node.type === "ArrowFunctionExpression";
    const own: Enclosing = {
      parent,
      declared: new Set(),
      assigned: new Set(),
      self: self ?? (isArrow ? parent.self : SHARED_THIS),
      base: base ?? parent.base,
      isTemplate: parent.isTemplate,
    };
    const nameOf = (each: t.Node, at: number) => (each.type === "Identifier" ? each.name : `%p${at}`);
    const written = node.params.filter((each) => keyOf(each, false) !== "this");
    const source = this.sourceOf(node);
    const lower = (): Statement[] => {
      [this.within, this.isChosen] = [own, false];
      const line = this.lineOf(node);
      const parameters = written.flatMap((each, at) =>
        this.bind(each.type === "RestElement" ? each.argument : each, variable(nameOf(each, at), line), true),
      );
      const { body, returnType } = node;
      const inner = [
        ...first(),
        ...(body.type === "BlockStatement" ? this.statements(body.body) : [returning(this.expression(body))]),
      ];
      const outer = [...own.assigned].filter((name) => !own.declared.has(name));
      const declaration: Statement = { is: "global", names: outer, line };
      const all = [declaration, ...parameters.map(evaluating), ...inner];
      const hasState = /\buse[A-Z]/.test(source);
      if (!hasState && !returnType) return all;
      // The parameters are bound afresh in the inner function, and so may be assigned there.
      return [returning(this.typed(callOf("%settled", line, [deferred(line, all)]), returnType))];
    };
    let body: Statement[] | undefined;
    const kind = "kind" in node ? node.kind : undefined;
    return {
      parameters: written.map((each, at) => ({
        name: (each.type === "RestElement" ? "*" : "") + nameOf(each, at),
        fallback: undefined,
      })),
      get body() {
        body ??= lower();
        return body;
      },
      source,
      // Only a class's methods take `this` from their caller.
      receiver: self === "this" ? self : "%receiver",
      role: kind === "get" ? "getter" : "static" in node && node.static ? "class" : undefined,
    };
  }

  private classOf(node: t.Class, name: string): Statement {
    const line = this.lineOf(node);
    const base = node.superClass ? this.expression(node.superClass) : undefined;
    const members = node.body.body;
    const fields = (isStatic: boolean): Statement[] =>
      members.flatMap((each) => {
        if ((each.type !== "ClassProperty" && each.type !== "ClassPrivateProperty") || !each.value) return [];
        if (each.static !== isStatic) return [];
        const key = keyOf(each.key, false) ?? "";
        const target: Expression = isStatic
          ? variable(key, line)
          : { is: "attribute", of: variable("this", line), name: key, line };
        return evaluating(assignment(target, this.typed(this.expression(each.value), each.typeAnnotation)));
      });
    const methods = members.filter((each) => each.type === "ClassMethod" || each.type === "ClassPrivateMethod");
    const written = methods.find(({ kind }) => kind === "constructor");
    const made = written ?? { ...DEFAULT_CONSTRUCTOR, start: node.start, end: node.end };
    const method = (name: string, definition: Definition): Statement => ({ is: "function", name, definition, line });
    const initialiser = this.definition(made, "this", base, () => fields(false));
    const others = methods
      .filter(({ kind }) => kind === "method" || kind === "get")
      .map((each) => method(keyOf(each.key, false) ?? "", this.definition(each, "this", base)));
    this.within.declared.add(name);
    const body = [...fields(true), method("constructor", initialiser), ...others];
    return { is: "class", name, bases: base ? [base] : [], body, line };
  }

  protected classValue(node: t.Class): Expression {
    const { name, line } = this.temporary(this.lineOf(node));
    return call(deferred(line, [this.classOf(node, name), returning(variable(name, line))]));
  }

  private statements(nodes: t.Node[]): Statement[] {
    const isImport = ({ type }: t.Node) => type === "ImportDeclaration";
    return [
      ...nodes.filter(isImport),
      ...nodes.filter((node) => isHoisted(node) && !isImport(node)),
      ...nodes.filter((node) => !isHoisted(node)),
    ].flatMap((node) => this.statement(node));
  }

  /** A block has no scope of its own, so a variable that it hides is put back after it. */
  private scoped(declarations: (t.Node | null | undefined)[], line: number, lower: () => Statement[]): Statement[] {
    const hidden = declarations
      .flatMap((each) => (each?.type === "VariableDeclaration" && each.kind !== "var" ? each.declarations : []))
      .flatMap(({ id }) => namesIn(id))
      .filter((name) => isDeclared(name, this.within))
      .map((name) => [variable(name, line), this.temporary(line)] as const);
    return [
      ...hidden.map(([name, kept]) => evaluating(assignment(kept, name))),
      ...lower(),
      ...hidden.map(([name, kept]) => evaluating(assignment(name, kept))),
    ];
  }

  private importing(from: string, names: [name: string, alias: string][], line: number): Statement {
    for (const [, alias] of names) this.within.declared.add(alias);
    const isNamed = ([name]: [string, string]) => /^[\w$]/.test(name) && !/\.(json|ya?ml)$/.test(from);
    const types = names.filter(isNamed).map((pair) => pair.map(typeName));
    return { is: "import", from, names: [...names, ...types].map(([name = "", alias]) => ({ name, alias })), line };
  }

  private import({ source, specifiers }: t.ImportDeclaration, line: number): Statement[] {
    if (/\.(json|ya?ml)$/.test(source.value)) {
      const whole = this.temporary(line);
      const parts = specifiers.flatMap((each) =>
        this.bind(each.local, each.type === "ImportSpecifier" ? this.member(whole, each.imported, false) : whole, true),
      );
      return [this.importing(source.value, [["", whole.name]], this.lineOf(source)), ...parts.map(evaluating)];
    }
    const names = specifiers.map((each): [string, string] => {
      if (each.type === "ImportSpecifier") return [keyOf(each.imported, false) ?? "", each.local.name];
      return [each.type === "ImportDefaultSpecifier" ? "default" : "", each.local.name];
    });
    return [this.importing(source.value, names, line)];
  }

  private declarator({ id, init }: t.VariableDeclarator, line: number): Statement[] {
    // At the top of a page's script, another script may give the variable its value.
    if (!init && !this.within.parent) return [];
    const source = init ? this.sourceOf(init).slice(0, 300) : "";
    // An import loads its module only when a name from it is needed.
    const required = /^require\(["']([^"']+)["']\)$/.exec(source)?.[1];
    if (required && id.type === "Identifier") return [this.importing(required, [[REQUIRED, id.name]], line)];
    if (id.type === "Identifier" && /^(ref|shallowRef|computed)\s*[(<]/.test(source)) this.refs.add(id.name);
    const statements = this.bind(id, init ? this.expression(init) : nothing(line), true).map(evaluating);
    if (/^(computed|\$derived)\b/.test(source)) this.reactive.push(...statements);
    return statements;
  }

  private export({ declaration, source, specifiers }: t.ExportNamedDeclaration, line: number): Statement[] {
    const exported = (name: string) => operation("exported", line, [variable(name, line)]);
    if (declaration?.type === "VariableDeclaration" && declaration.kind === "let" && this.within.parent) {
      // A prop of a Svelte component.
      const props = variable("$$props", line);
      return declaration.declarations.flatMap(({ id, init }) => {
        const given = this.member(props, id, false);
        return this.bind(id, init ? operation("default", line, [given, this.expression(init)]) : given, true).map(
          evaluating,
        );
      });
    }
    if (declaration) {
      const names =
        declaration.type === "VariableDeclaration" ? declaration.declarations.flatMap(({ id }) => namesIn(id)) : [];
      return [...this.statement(declaration), ...names.map((name) => evaluating(exported(name)))];
    }
    const names = specifiers.map((each): [string, string] => [
      "local" in each ? each.local.name : "",
      keyOf(each.exported, false) ?? "",
    ]);
    if (source) return [this.importing(source.value, names, line)];
    return names.map(([name, alias]) => evaluating(assignment(variable(alias, line), exported(name))));
  }

  private exportDefault({ declaration }: t.ExportDefaultDeclaration, line: number): Statement[] {
    const name = "id" in declaration && declaration.type.endsWith("Declaration") ? declaration.id?.name : undefined;
    const own = name === undefined ? [] : this.statement(declaration);
    const value = name === undefined ? this.expression(declaration) : variable(name, line);
    // Inside a component, it is Vue's object of options.
    if (this.within.parent) return [...own, evaluating(callOf("%options", line, [value, variable("$$this", line)]))];
    return [...own, evaluating(assignment(variable("default", line), operation("exported", line, [value])))];
  }

  private loop(node: t.ForOfStatement | t.ForInStatement, line: number): Statement[] {
    const { left, right, body } = node;
    const source = operation(node.type === "ForOfStatement" ? "each" : "keys", line, [this.expression(right)]);
    const target = this.temporary(line);
    return this.scoped([left], line, () => {
      const declared = left.type === "VariableDeclaration" ? left.declarations[0]?.id : undefined;
      const bound = this.bind(declared ?? left, target, declared !== undefined).map(evaluating);
      return [{ is: "for", target, source, body: [...bound, ...this.statement(body)], line }];
    });
  }

  private statement(node: t.Node | null | undefined): Statement[] {
    if (!node) return [];
    const line = this.lineOf(node);
    switch (node.type) {
      case "ExpressionStatement":
        return [evaluating(this.expression(node.expression))];
      case "VariableDeclaration":
        return node.declarations.flatMap((each) => this.declarator(each, this.lineOf(each)));
      case "FunctionDeclaration":
        this.within.declared.add(node.id?.name ?? "");
        return [{ is: "function", name: node.id?.name ?? "", definition: this.definition(node), line }];
      case "ClassDeclaration":
        return [this.classOf(node, node.id?.name ?? "")];
      case "TSInterfaceDeclaration":
      case "TSTypeAliasDeclaration":
        return [evaluating(assignment(variable(typeName(node.id.name), line), lowerType(node, this)))];
      case "ReturnStatement":
        return [returning(node.argument ? this.expression(node.argument) : nothing(line))];
      case "ThrowStatement":
        return [{ is: "raise", value: this.expression(node.argument), line }];
      case "BlockStatement":
      case "TSModuleBlock":
        return this.scoped(node.body, line, () => this.statements(node.body));
      case "IfStatement":
        return [when(this.condition(node.test), line, this.statement(node.consequent), this.statement(node.alternate))];
      case "SwitchStatement": {
        const value = this.temporary(line);
        const chosen = evaluating(assignment(value, this.expression(node.discriminant)));
        const branches = node.cases.map(({ test, consequent }) => ({
          test: test ? opaque(line, operation("==", line, [value, this.expression(test)])) : opaque(line),
          body: this.statements(consequent),
        }));
        return [chosen, { is: "branches", branches, line }];
      }
      case "ForOfStatement":
      case "ForInStatement":
        return this.loop(node, line);
      case "ForStatement":
        // The counter is stepped first, so that the body runs with any value of it.
        return this.scoped([node.init], line, () => [
          ...[node.init, node.update, node.test].flatMap((part) =>
            part?.type === "VariableDeclaration" ? this.statement(part) : part ? evaluating(this.expression(part)) : [],
          ),
          { is: "for", target: this.temporary(line), source: opaque(line), body: this.statement(node.body), line },
        ]);
      case "WhileStatement":
      case "DoWhileStatement":
        return [when(this.condition(node.test), line, this.statement(node.body))];
      case "TryStatement":
        // A missing field throws nothing, so a `try` is no guard against one.
        return [
          when(opaque(line), line, this.statement(node.block), node.handler ? this.statement(node.handler.body) : []),
          ...this.statement(node.finalizer),
        ];
      case "LabeledStatement": {
        if (node.label.name !== "$") return this.statement(node.body);
        // Svelte declares the variable of `$: total = …` by itself.
        const { body } = node;
        const declared =
          body.type === "ExpressionStatement" && body.expression.type === "AssignmentExpression"
            ? namesIn(body.expression.left)
            : [];
        for (const name of declared) this.within.declared.add(name);
        const statements = this.statement(body);
        this.reactive.push(...statements);
        return statements;
      }
      case "WithStatement":
        // A component's template.
        this.within.isTemplate = this.isVue;
        return [...this.reactive.splice(0), ...this.statement(node.body)];
      case "TSModuleDeclaration":
        return this.statement(node.body);
      case "ImportDeclaration":
        return this.import(node, line);
      case "ExportNamedDeclaration":
        return this.export(node, line);
      case "ExportAllDeclaration":
        return [this.importing(node.source.value, [["*", "*"]], line)];
      case "ExportDefaultDeclaration":
        return this.exportDefault(node, line);
      default:
        return [];
    }
  }
}

const programOf = (code: string, plugins: ParserPlugin[]): t.Program =>
  parse(code, {
    sourceType: "module",
    plugins: [...plugins, "decorators-legacy", "deprecatedImportAssert"],
    errorRecovery: true,
    attachComment: false,
    allowImportExportEverywhere: true,
    allowReturnOutsideFunction: true,
  }).program;

const [DEFAULT_CLASS] = programOf("class A extends B { constructor(...all) { super(...all) } }", []).body;
const DEFAULT_CONSTRUCTOR = (DEFAULT_CLASS as t.ClassDeclaration).body.body[0] as t.ClassMethod;

/** Nothing for a file that does not parse. */
export function lower(text: string, file: string): Statement[] | undefined {
  // `<T>value` is a cast in a .ts file, and an element elsewhere.
  const isTyped = /\.([cm]?ts|vue|svelte|astro)$/i.test(file);
  const withJsx: ParserPlugin[] = ["typescript", "jsx"];
  const dialects: ParserPlugin[][] = isTyped ? [["typescript"], withJsx] : [withJsx, ["flow", "jsx"]];
  for (const plugins of dialects) {
    try {
      const script = scriptOf(text, file);
      return new Lowering(script).program(programOf(script.code, plugins), file);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
  }
  return undefined;
}
