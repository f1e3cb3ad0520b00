// The fourth stage: looks up names and applies C's rules for types.
#pragma once

#include <map>
#include <span>

#include "cc/checker/typed_tree.hpp"
#include "cc/parser/syntax.hpp"

namespace subpixel::cc {

class Checker {
public:
  using Items = std::vector<const syntax::Statement*>;

  Checker(CheckedProgram& program, FirstError& errors)
      : program_(program), types_(program.types), errors_(errors) {}

  // Each file is a scope inside the one before, so a student may reuse the library's names.
  void file(const Items& items);
  // Makes sure that all that is used is defined, and finds the function to start at.
  void finish(const std::string& entry);

  // Reports a fault and gives 0 if it is not a constant integer.
  Expression* constant(const syntax::Expression& parsed, const Text* otherwise = nullptr);

private:
  using Declaration = syntax::Declaration;
  using TypeName = syntax::TypeName;

  // One of the pointers is set.
  struct Symbol {
    SourceLocation location;
    Variable* variable = nullptr;
    Function* function = nullptr;
    const Type* alias = nullptr;
    const Expression* enumerator = nullptr;
  };
  struct Tag {
    const Type* type = nullptr;
    Record* record = nullptr;
  };
  struct Scope {
    std::map<std::string, Symbol> symbols;
    std::map<std::string, Tag> tags;
  };
  struct OpenSwitch {
    Statement* statement = nullptr;
    size_t scope = 0;
  };
  // Where an initialiser has got to within one array or struct.
  struct Cursor {
    const Type* type = nullptr;
    int offset = 0;
    int index = 0;

    // The start of the element or member at `index`.
    [[nodiscard]] Cursor current() const;
  };

  // names.cpp
  [[nodiscard]] const Symbol* find(const std::string& name) const;
  void add(const Token& name, Symbol symbol);
  Expression* named(const Token& name);
  Expression* report_undeclared(const Token& name);
  [[nodiscard]] std::string nearest_name(const std::string& name) const;

  // type_names.cpp
  const Type* type_of(const TypeName& parsed);
  const Type* unqualified_type_of(const TypeName& parsed);
  const Type* array_type(const TypeName& parsed);
  const Type* checked_array(const Type* element, int64_t length, SourceLocation location);
  const Type* function_type(const TypeName& parsed);
  [[nodiscard]] const Tag* find_tag(const TypeName& parsed) const;
  const Type* record_type(const TypeName& parsed);
  void add_member(Record& record, const Declaration& parsed, int& end);
  const Type* enumeration_type(const TypeName& parsed);
  // Gives int in place of a type that has no size.
  const Type* sized(const Type* type, SourceLocation location);

  // declarations.cpp
  // Returns the variable, if it is one.
  const Variable* declare(const Declaration& parsed);
  void declare_typedef(const Declaration& parsed, const Type* type);
  void declare_function(const Declaration& parsed, const Type* type);
  void define_function(const Declaration& parsed, Function& function);
  Variable* earlier_global(const Declaration& parsed, const Type* type);
  Variable* declare_variable(const Declaration& parsed, const Type* type);
  void report_conflicting_types(const Token& name, const Type* type, SourceLocation earlier,
                                const Type* other);

  // initializers.cpp
  void initialize(Variable& variable, const syntax::Initializer& parsed);
  // Returns how many elements an array was given.
  int fill(Variable& variable, Cursor whole, const syntax::Initializer& parsed);
  int fill_from_list(Variable& variable, Cursor whole, const syntax::Initializer& list);
  int fill_with_value(Variable& variable, Cursor target, Expression* value);
  void designate(std::vector<Cursor>& path, const syntax::Initializer& item);

  // conversions.cpp
  Expression* make(Expression::Kind kind, const Type* type, SourceLocation location,
                   std::vector<Expression*> operands = {});
  Expression* make_constant(Scalar type, Word value, SourceLocation location);
  Expression* report_error(SourceLocation location, const Text& message,
                           MessageArguments details = {});
  Expression* rvalue(const syntax::Expression& parsed);
  Expression* decayed(Expression* node);
  Expression* address_of(Expression* node, const Type* type);
  Expression* converted(Expression* node, const Type* type);
  Expression* promoted(Expression* node);
  Expression* as_if_assigned(Expression* node, const Type* type);
  Expression* as_condition(Expression* node);
  Expression* cast(const syntax::Expression& parsed);

  // expressions.cpp
  Expression* expression(const syntax::Expression& parsed);
  Expression* expression_by_kind(const syntax::Expression& parsed);
  Expression* literal(const Token& token);
  Expression* string(const syntax::Expression& parsed);
  Expression* string_constant(std::string bytes, SourceLocation location);
  Expression* compound_literal(const syntax::Expression& parsed);
  Expression* dereferenced(Expression* pointer, const Token& sign);
  Expression* element(const syntax::Expression& parsed);
  Expression* member(const syntax::Expression& parsed);
  Expression* size(const syntax::Expression& parsed);
  Expression* call(const syntax::Expression& parsed);

  // operators.cpp
  Expression* prefix(const syntax::Expression& parsed);
  Expression* binary(const syntax::Expression& parsed);
  Expression* logical(const Token& sign, Expression* left, Expression* right);
  Expression* arithmetic(const Token& sign, Operator operation, Expression* left,
                         Expression* right);
  Expression* operate(Operator operation, Expression* left, Expression* right,
                      SourceLocation location);
  Expression* pointer_arithmetic(const Token& sign, Operator operation, Expression* left,
                                 Expression* right);
  Expression* conditional(const syntax::Expression& parsed);
  const Type* common_type(Expression* one, Expression* other);
  Expression* assignment(const syntax::Expression& parsed);
  Expression* update(const Token& sign, Expression* target, Expression* amount);
  bool is_assignable(const Expression* target, const Token& sign);

  // statements.cpp
  Statement* new_statement(Statement::Kind kind, SourceLocation location);
  const Statement* statement(const syntax::Statement& parsed);
  Statement* block(const syntax::Statement& parsed);
  void add_declarations(const syntax::Statement& parsed, Statement& block);
  const Statement* loop(const syntax::Statement& parsed);
  const Statement* switch_statement(const syntax::Statement& parsed);
  const Statement* case_label(const syntax::Statement& parsed);
  const Statement* jump(const syntax::Statement& parsed);

  CheckedProgram& program_;
  Types& types_;
  FirstError& errors_;
  std::vector<Scope> scopes_;
  size_t file_scope_ = 0;
  const Items* items_ = nullptr;
  // In `struct { … } a, b;` both names share one definition.
  std::map<const TypeName*, const Type*> resolved_;
  const Function* function_ = nullptr;
  std::vector<OpenSwitch> switches_;
  int loop_depth_ = 0;
  // The parser cannot see how deep an expression lies within a type or an initialiser.
  int depth_ = 0;
};

// What the rules share.
[[nodiscard]] Scalar promotion_of(Scalar type);
[[nodiscard]] Scalar common_scalar(Scalar one, Scalar other);
[[nodiscard]] bool is_null(const Expression* node);
[[nodiscard]] bool is_lvalue(const Expression* node);
// The members to go through to reach `name`: more than one, past those that have no name.
[[nodiscard]] std::vector<const Member*> members_leading_to(const Record& record,
                                                            const std::string& name);

} // namespace subpixel::cc
