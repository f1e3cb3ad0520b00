// The C++ side of the bridge: a struct for each shape, and for each call a prototype and the export
// that calls it. src/bridge/README.md says how the types correspond.

import ts from "typescript";
import {
  alternativesOf,
  type Call,
  callsOf,
  type Field,
  fieldsOf,
  statementsOf,
  unsupported,
  wordOf,
} from "./declarations.ts";

const plainTypes: Partial<Record<string, string>> = {
  void: "void",
  boolean: "bool",
  number: "double",
  Int: "int",
  string: "std::string",
  Uint8Array: "std::string",
  Readouts: "RawJson",
};

function snakeCase(name: string): string {
  const snake = name.replace(/[A-Z]/g, "_$&").replaceAll("-", "_").toLowerCase();
  return snake === "default" ? "default_value" : snake;
}

function cppType(type: ts.TypeNode): string {
  const itemTypes = (item: ts.TypeNode): string => alternativesOf(item).map(cppType).join(", ");
  if (ts.isArrayTypeNode(type)) return `List<${itemTypes(type.elementType)}>`;
  if (ts.isTupleTypeNode(type)) return `std::array<double, ${type.elements.length}>`;
  if (ts.isUnionTypeNode(type)) {
    const [present, absent, ...rest] = type.types;
    const isOptional = ["null", "undefined"].includes(absent?.getText() ?? "") && rest.length === 0;
    return present && isOptional ? `std::optional<${cppType(present)}>` : unsupported(type);
  }
  const plain = plainTypes[type.getText()];
  if (plain !== undefined) return plain;
  if (!ts.isTypeReferenceNode(type)) return unsupported(type);
  const value = type.typeArguments?.[1];
  return value ? `Dictionary<${itemTypes(value)}>` : type.getText();
}

function memberOf({ name, type, isOptional }: Field): string {
  if (wordOf(type) !== undefined) return "";
  const member = cppType(type);
  if (isOptional) return `  std::optional<${member}> ${snakeCase(name)};\n`;
  return `  ${member} ${snakeCase(name)} = field_was_left_out<${member}>();\n`;
}

function writingOf({ name, type, isOptional }: Field): string {
  if (wordOf(type) !== undefined) return `  json.key("${name}").string(${type.getText()});\n`;
  const write = isOptional ? "write_optional_field" : "write_field";
  return `  ${write}(json, "${name}", value.${snakeCase(name)});\n`;
}

function structOf(shape: ts.InterfaceDeclaration): string {
  const fields = fieldsOf(shape);
  return `struct ${shape.name.text} {
${fields.map(memberOf).join("")}};
inline void write(JsonWriter& json, const ${shape.name.text}& value) {
  json.begin_object();
${fields.map(writingOf).join("")}  json.end_object();
}
`;
}

function enumOf({ name, type }: ts.TypeAliasDeclaration): string {
  if (name.text in plainTypes) return "";
  if (ts.isTupleTypeNode(type)) return `using ${name.text} = ${cppType(type)};\n`;
  const words = alternativesOf(type).map((each) => wordOf(each) ?? unsupported(each));
  return `enum class ${name.text} : uint8_t { ${words.map(snakeCase).join(", ")} };
template <> inline constexpr auto names_of<${name.text}> = std::array{"${words.join('", "')}"};
`;
}

function isExported(statement: ts.InterfaceDeclaration): boolean {
  return (ts.getCombinedModifierFlags(statement) & ts.ModifierFlags.Export) !== 0;
}

function shapeOf(statement: ts.Statement): string {
  if (ts.isTypeAliasDeclaration(statement)) return enumOf(statement);
  return ts.isInterfaceDeclaration(statement) && isExported(statement) ? structOf(statement) : "";
}

/** How one parameter arrives from the page, and what the function takes it as. */
function passingOf({ name, type }: Field): { raw: string; value: string; declared: string } {
  const own = snakeCase(name);
  const cpp = cppType(type);
  if (["bool", "double", "int"].includes(cpp))
    return { raw: `${cpp} ${own}`, value: own, declared: `${cpp} ${own}` };
  const raw = `const char* ${own}, size_t ${own}_size`;
  const bytes = `{${own}, ${own}_size}`;
  if (cpp === "std::string") return { raw, value: bytes, declared: `std::string_view ${own}` };
  return { raw, value: `enumerator_named<${cpp}>(${bytes})`, declared: `${cpp} ${own}` };
}

/** It begins an export's name, and tells web/core/engine/bind.ts how to read the result. */
function kindOfResult(type: ts.TypeNode): string {
  const kinds: Partial<Record<string, string>> = {
    void: "number",
    number: "number",
    Int: "number",
    boolean: "flag",
    string: "text",
    Uint8Array: "bytes",
  };
  return kinds[alternativesOf(type)[0]?.getText() ?? ""] ?? "json";
}

function exportOf({ name, parameters, result }: Call): string {
  const passed = parameters.map(passingOf);
  const list = (part: "raw" | "value" | "declared"): string =>
    passed.map((each) => each[part]).join(", ");
  const kind = kindOfResult(result);
  const call = `${snakeCase(name)}(${list("value")})`;
  const isPlain = kind === "number" || kind === "flag";
  const returned = isPlain ? call : `${kind === "json" ? "lend_json" : "lend"}(${call})`;
  return `${cppType(result)} ${snakeCase(name)}(${list("declared")});
extern "C" EMSCRIPTEN_KEEPALIVE inline ${isPlain ? cppType(result) : "const Loan*"} ${kind}_${name}(${list("raw")}) {
  return ${returned};
}
`;
}

function header(includes: string[], namespace: string, parts: string[]): string {
  return `// Written by tools/generate.ts, from web/core/bridge.
#pragma once

${includes.map((name) => `#include "${name}"\n`).join("")}
namespace subpixel::${namespace} {

${parts.filter((part) => part !== "").join("\n")}
} // namespace subpixel::${namespace}
`;
}

/** By their paths under build/generated. */
export function bridgeFiles(): [name: string, text: string][] {
  const shapes = header(["bridge/values.hpp"], "bridge", statementsOf("shapes.ts").map(shapeOf));
  const modules = statementsOf("calls.ts")
    .filter(ts.isInterfaceDeclaration)
    .map((module): [string, string] => {
      const name = snakeCase(module.name.text).slice(1);
      const includes = ["bridge/shapes.hpp", "bridge/loan.hpp"];
      return [`bridge/${name}.hpp`, header(includes, "bridge", callsOf(module).map(exportOf))];
    });
  return [["bridge/shapes.hpp", shapes], ...modules];
}
