// The third stage: from tokens to a syntax tree, by recursive descent.
#pragma once

#include <map>

#include "cc/parser/syntax.hpp"

namespace subpixel::cc {

class Parser {
public:
  explicit Parser(FirstError& errors) : errors_(errors) {}
  // Knows the typedefs that the other has read.
  Parser(FirstError& errors, const Parser& other) : errors_(errors), scopes_(other.scopes_) {}

  // Both take tokens whose last is of kind `end`. A file knows the typedefs of those before it.
  [[nodiscard]] std::vector<const syntax::Statement*> file(Tokens tokens);
  [[nodiscard]] const syntax::Expression* lone_expression(Tokens tokens);
  [[nodiscard]] const syntax::Tree& tree() const {
    return tree_;
  }

private:
  using Expression = syntax::Expression;
  using Statement = syntax::Statement;
  using TypeName = syntax::TypeName;

  // Counts one level of nesting for as long as it lives.
  class NestingGuard {
  public:
    explicit NestingGuard(Parser& parser);
    NestingGuard(const NestingGuard&) = delete;
    NestingGuard& operator=(const NestingGuard&) = delete;
    ~NestingGuard() {
      parser_.depth_--;
    }

  private:
    Parser& parser_;
  };

  // parser.cpp. After a fault every token is the end, which stops each loop.
  [[nodiscard]] const Token& peek(size_t ahead = 0) const;
  [[nodiscard]] bool is_at_end() const;
  const Token& advance();
  bool accept(std::string_view spelling);
  void expect(std::string_view spelling);
  Token expect_name();
  // Whether a list goes on. Takes the closing brace if not.
  bool is_inside_braces(SourceLocation opening);
  void report_error(const Text& message);
  void report_unknown_type();
  [[nodiscard]] SourceLocation after_previous() const;
  [[nodiscard]] static bool is_plain_name(const Token& token);

  // types.cpp
  [[nodiscard]] bool is_typedef_name(const Token& token) const;
  [[nodiscard]] bool starts_type(const Token& token) const;
  const TypeName* specifiers(syntax::Storage& storage);
  bool accept_qualifier(TypeName& type);
  void skip_attribute(bool is_on_variable = false);
  void tagged_type(TypeName& type);
  void members(TypeName& type);
  void enumerators(TypeName& type);
  const TypeName* type_name();

  // declarations.cpp
  syntax::Declaration declarator(const TypeName* base);
  void derivations(Token& name, std::vector<TypeName*>& outward);
  void parameters(TypeName& function);
  const Statement* declarations(bool is_at_file_scope);
  const Statement* assertion();
  const Statement* function_body(const TypeName& function);
  syntax::Initializer* initializer();

  // expressions.cpp
  Expression* new_expression(Expression::Kind kind, Token token,
                             std::vector<const Expression*> operands = {});
  const Expression* expression();
  const Expression* assignment();
  const Expression* conditional();
  const Expression* binary(int least_precedence);
  const Expression* unary();
  const Expression* cast_or_literal(bool is_size);
  const Expression* postfix(const Expression* operand);
  const Expression* primary();

  // statements.cpp
  Statement* new_statement(Statement::Kind kind);
  const Statement* statement();
  const Statement* block();
  const Statement* if_statement();
  const Statement* for_statement();
  const Statement* do_statement();
  const Statement* simple_statement();
  void skip_idle_assembly();
  const Expression* parenthesized();

  FirstError& errors_;
  syntax::Tree tree_;
  Tokens tokens_;
  size_t next_ = 0;
  int depth_ = 0;
  // And not a member or a type, whose layout an attribute could change.
  bool is_declaring_variable_ = false;
  // Whether each name is a typedef, which C's grammar depends on. The innermost scope is last.
  std::vector<std::map<std::string, bool>> scopes_{1};
};

} // namespace subpixel::cc
