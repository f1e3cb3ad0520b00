// Reads web/core/bridge, with TypeScript's own parser.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { paths } from "../../web/node/paths.ts";
import { UsageError } from "../../web/node/source-file.ts";

export interface Field {
  name: string;
  type: ts.TypeNode;
  isOptional: boolean;
}

export interface Call {
  name: string;
  parameters: Field[];
  result: ts.TypeNode;
}

export function statementsOf(name: string): readonly ts.Statement[] {
  const path = join(paths.web, "core/bridge", name);
  return ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true)
    .statements;
}

export function unsupported(node: ts.Node): never {
  const file = node.getSourceFile();
  const { line } = file.getLineAndCharacterOfPosition(node.getStart());
  throw new UsageError(`${file.fileName}:${line + 1}: the bridge cannot carry ${node.getText()}`);
}

function fieldOf(node: ts.TypeElement | ts.ParameterDeclaration): Field {
  if (!ts.isPropertySignature(node) && !ts.isParameter(node)) return unsupported(node);
  const type = node.type ?? unsupported(node);
  return { name: node.name.getText(), type, isOptional: node.questionToken !== undefined };
}

/** With those of the interfaces that it extends. */
export function fieldsOf(shape: ts.InterfaceDeclaration): Field[] {
  const others = shape.getSourceFile().statements.filter(ts.isInterfaceDeclaration);
  const bases = (shape.heritageClauses?.[0]?.types ?? []).map(
    (base) => others.find(({ name }) => name.text === base.getText()) ?? unsupported(base),
  );
  return [...bases.flatMap(fieldsOf), ...shape.members.map(fieldOf)];
}

export function callsOf(module: ts.InterfaceDeclaration): Call[] {
  return module.members.map((member) => {
    if (!ts.isMethodSignature(member)) return unsupported(member);
    const result = member.type ?? unsupported(member);
    return { name: member.name.getText(), parameters: member.parameters.map(fieldOf), result };
  });
}

/** The alternatives of a union, or the type alone. */
export function alternativesOf(type: ts.TypeNode): readonly ts.TypeNode[] {
  if (ts.isParenthesizedTypeNode(type)) return alternativesOf(type.type);
  return ts.isUnionTypeNode(type) ? type.types : [type];
}

/** The text of a type such as "held". */
export function wordOf(type: ts.TypeNode): string | undefined {
  const isWord = ts.isLiteralTypeNode(type) && ts.isStringLiteral(type.literal);
  return isWord ? type.getText().slice(1, -1) : undefined;
}
