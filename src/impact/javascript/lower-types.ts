// A type becomes a value of its own shape: a dict of the fields that it requires, or a list of one.

import type { Node, TSTypeElement } from "@babel/types";
import { callOf, type Expression, returning } from "../flow/syntax.js";
import { type Builder, deferred, keyOf, opaque } from "./nodes.js";

/** A type and a variable may share a name. */
export const typeName = (name: string): string => `${name}%`;

const isNullish = ({ type }: Node): boolean => type === "TSNullKeyword" || type === "TSUndefinedKeyword";

function fieldsOf(members: TSTypeElement[], at: Builder): [Expression, Expression][] {
  return members.flatMap((member) => {
    if (member.type !== "TSPropertySignature" || member.optional) return [];
    const [name, type] = [keyOf(member.key, member.computed), member.typeAnnotation?.typeAnnotation];
    const isOptional = type?.type === "TSUnionType" && type.types.some((each) => each.type === "TSUndefinedKeyword");
    return name === undefined || isOptional ? [] : [[at.string(member.key, name), shapeOf(type ?? member, at)]];
  });
}

function shapeOf(node: Node, at: Builder): Expression {
  const line = at.lineOf(node);
  const all = (parts: Node[], own: [Expression, Expression][] = []): Expression => ({
    is: "dict",
    entries: [...parts.map((part): [undefined, Expression] => [undefined, shapeOf(part, at)]), ...own],
    line,
  });
  switch (node.type) {
    case "TSTypeAnnotation":
    case "TSParenthesizedType":
    case "TSTypeAliasDeclaration":
      return shapeOf(node.typeAnnotation, at);
    case "TSTypeOperator":
      return node.operator === "readonly" ? shapeOf(node.typeAnnotation, at) : opaque(line);
    case "TSArrayType":
      return { is: "list", items: [shapeOf(node.elementType, at)], line };
    case "TSTypeLiteral":
      return all([], fieldsOf(node.members, at));
    case "TSInterfaceDeclaration":
      return all(node.extends ?? [], fieldsOf(node.body.body, at));
    case "TSIntersectionType":
      return all(node.types);
    case "TSUnionType": {
      const [only, ...others] = node.types.filter((each) => !isNullish(each));
      return only && others.length === 0 ? shapeOf(only, at) : opaque(line);
    }
    case "TSTypeReference":
    case "TSExpressionWithTypeArguments": {
      const name = keyOf(node.type === "TSTypeReference" ? node.typeName : node.expression, false) ?? "";
      const inner = node.typeParameters?.params.at(-1);
      if (inner && /^(Promise|Readonly|Required)$/.test(name)) return shapeOf(inner, at);
      if (inner && /^((Readonly)?Array|Record)$/.test(name)) return { is: "list", items: [shapeOf(inner, at)], line };
      return callOf(typeName(name), line);
    }
    default:
      return opaque(line);
  }
}

/** A function that gives the shape, so that no module is parsed for a type that meets no rows. */
export const lowerType = (node: Node, at: Builder): Expression =>
  deferred(at.lineOf(node), [returning(shapeOf(node, at))]);
