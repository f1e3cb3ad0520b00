// The third stage: from tokens to a syntax tree, by recursive descent.
#pragma once

#include <map>

#include "cc/definition.hpp"
#include "cc/parser/syntax.hpp"

namespace subpixel::cc {

class Parser {
public:
  // It knows the typedefs that `outer` has read.
  explicit Parser(Diagnostics& errors, const Parser* outer = nullptr)
      : errors_(errors), outer_(outer) {}

  // Both take tokens whose last is of kind `end`. A file knows the typedefs of those before it.
  [[nodiscard]] syntax::Items file(Tokens tokens);
  [[nodiscard]] const syntax::Expression* lone_expression(Tokens tokens);
  [[nodiscard]] const syntax::Tree& tree() const {
    return tree_;
  }
  // As far as it has read without an error.
  [[nodiscard]] const std::vector<Definition>& definitions() const {
    return definitions_;
  }

private:
  using Declaration = syntax::Declaration;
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

  struct Scope {
    // Whether each name is a typedef, which C's grammar depends on.
    std::map<std::string, bool> names;
    // Indexes into definitions_.
    std::vector<size_t> definitions;
  };

  // The words before a declaration's names.
  struct Specifiers {
    // All that they say of each name.
    Declaration shared;
    std::string spelling;
  };

  // parser.cpp. After a fault every token is the end, which stops each loop.
  const Statement* item();
  [[nodiscard]] bool starts_untyped_declaration() const;
  [[nodiscard]] const Token& peek(size_t ahead = 0) const;
  [[nodiscard]] bool is_at_end() const;
  const Token& advance();
  bool accept(const char* spelling);
  void expect(const char* spelling);
  Token expect_name();
  // Whether a list goes on. Takes the closing brace if not.
  bool is_inside_braces(SourceLocation opening);
  void report_error(const Text& message);
  void report_unknown_type();
  [[nodiscard]] SourceLocation after_previous() const;
  [[nodiscard]] static bool is_plain_name(const Token& token);

  // scopes.cpp
  [[nodiscard]] bool is_typedef_name(const Token& token) const;
  void close_scope();
  void declare_name(const Declaration& declared, std::string detail);
  void note_definition(const Token& name, Definition::Kind kind, std::string detail);
  void rename_owner(size_t first_definition, const Declaration& alias);
  // The type that the tokens from `start` to here spell, without the name that they declare.
  [[nodiscard]] std::string type_spelling(size_t start, const Token& name) const;
  [[nodiscard]] size_t end_of_attribute(size_t start) const;
  [[nodiscard]] static std::string joined(std::string base, const std::string& rest);

  // types.cpp
  [[nodiscard]] bool starts_type(const Token& token) const;
  Specifiers specifiers();
  [[nodiscard]] bool starts_next_declaration() const;
  void type_word(TypeName& type, std::vector<std::string>& basic_words, bool has_type);
  void take_for_int(bool has_words);
  bool accept_qualifier(TypeName& type, syntax::Attributes& attributes);
  void type_of(TypeName& type);
  const TypeName* type_name();

  // tagged_types.cpp
  void tagged_type(TypeName& type);
  void members(TypeName& type);
  void enumerators(TypeName& type);

  // attributes.cpp
  void accept_attributes(syntax::Attributes& attributes);
  void skip_attributes();
  void attribute(syntax::Attributes& attributes);
  void skip_brackets();

  // assembly.cpp
  const Statement* assembly();
  void assembly_operands(syntax::Assembly& assembly, bool are_outputs);

  // declarators.cpp
  Declaration declarator(const Specifiers& base);
  void derivations(Declaration& declared, std::vector<TypeName*>& outward);
  void array_length(TypeName& array);
  void parameters(TypeName& function);
  [[nodiscard]] bool starts_name_list() const;
  void old_style_parameters(TypeName& function);

  // declarations.cpp
  const Statement* declarations();
  [[nodiscard]] bool starts_body(const Declaration& declared) const;
  const Statement* function_body(const Declaration& declared);
  const Statement* assertion();
  syntax::Initializer* initializer();
  std::vector<syntax::Initializer::Designator> designators();

  // expressions.cpp
  Expression* new_expression(Expression::Kind kind, const Token& token,
                             std::vector<const Expression*> operands = {});
  const Expression* expression();
  const Expression* assignment();
  const Expression* conditional();
  const Expression* binary(int least_precedence);
  const Expression* unary();
  const Expression* cast_or_literal(Expression::Kind kind);
  const Expression* postfix(const Expression* operand);
  const Expression* call(const Expression* callee);

  // primaries.cpp
  const Expression* primary();
  const Expression* strings();
  const Expression* plain_number(int64_t value, SourceLocation location);
  const Expression* generic_selection();
  const Expression* builtin_with_type();
  const Expression* offset_of();

  // statements.cpp
  Statement* new_statement(Statement::Kind kind);
  const Statement* statement();
  const Statement* unlabeled_statement();
  [[nodiscard]] bool starts_label() const;
  const Statement* label();
  const Statement* block();
  const Statement* block_item();
  const Statement* if_statement();
  const Statement* for_statement();
  const Statement* do_statement();
  const Statement* simple_statement();
  const Expression* parenthesized();

  Diagnostics& errors_;
  const Parser* outer_;
  syntax::Tree tree_;
  Tokens tokens_;
  size_t next_ = 0;
  int depth_ = 0;
  // The ifs that this is inside, each else if included.
  int branches_ = 0;
  // The innermost is last.
  std::vector<Scope> scopes_{1};
  std::vector<Definition> definitions_;
  // The first function inside the one at hand. If a } turns out to be missing, it belongs above.
  std::optional<SourceLocation> nested_function_;
};

} // namespace subpixel::cc
