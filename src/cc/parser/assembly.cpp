// Inline assembly.
#include "cc/parser/messages.hpp"
#include "cc/parser/parser.hpp"

namespace subpixel::cc {

// assembly = "asm" ("volatile" | "inline")* "(" strings
//            (":" operands? (":" operands? (":" (strings ("," strings)*)?)?)?)? ")" ";"
const syntax::Statement* Parser::assembly() {
  Statement* statement = new_statement(Statement::Kind::assembly);
  syntax::Assembly& result = tree_.assemblies.emplace_back();
  statement->assembly = &result;
  advance();
  while (accept("volatile") || accept("inline")) {
  }
  if (peek().is("goto")) {
    errors_.report(peek().location, message::unsupported, {"asm goto"});
  }
  expect("(");
  result.text = strings();
  for (const bool are_outputs : {true, false}) {
    if (accept(":") && !peek().is(":") && !peek().is(")")) {
      assembly_operands(result, are_outputs);
    }
  }
  for (bool has_more = accept(":") && !peek().is(")"); has_more; has_more = accept(",")) {
    strings();
  }
  expect(")");
  expect(";");
  return statement;
}

// operands = operand ("," operand)*
// operand = ("[" name "]")? strings "(" expression ")"
void Parser::assembly_operands(syntax::Assembly& assembly, bool are_outputs) {
  constexpr size_t most_operands = 30;
  do {
    syntax::Assembly::Operand operand{.is_output = are_outputs};
    if (accept("[")) {
      operand.name = expect_name().text;
      expect("]");
    }
    operand.constraint = strings();
    operand.value = parenthesized();
    assembly.operands.push_back(std::move(operand));
  } while (assembly.operands.size() < most_operands && accept(","));
}

} // namespace subpixel::cc
