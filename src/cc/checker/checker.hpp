// The fourth stage: looks up names and applies C's rules for types.
#pragma once

#include <set>

#include "cc/checker/library_index.hpp"
#include "cc/checker/node_maker.hpp"
#include "cc/checker/scopes.hpp"

namespace subpixel::cc {

class Checker;
class RecordLayout;

// What the checkers of one program share.
struct CheckerContext {
  // A body that is checked only if the program turns out to use it.
  struct DeferredBody {
    Checker* checker = nullptr;
    const syntax::Declaration* declaration = nullptr;
  };

  CheckedProgram& program;
  Diagnostics& errors;
  const std::vector<std::string>& files;
  // The functions that the project defines, in any file.
  std::set<std::string_view> own_functions;
  // The first that has a name is used.
  std::vector<const LibraryIndex*> library_indexes;
  Checker* library = nullptr;
  std::map<const Function*, DeferredBody> deferred;
  // As in C23. A lesson's listing that is pasted into an exercise brings its structs with it.
  bool may_repeat_records = false;
};

// For one translation unit, or for the library, which is a scope around every unit.
class Checker : private NodeMaker {
public:
  // `file` is the unit's C file.
  explicit Checker(CheckerContext& context, int file = -1);

  void file(const syntax::Items& items);
  // In a scope inside the file's. What would be a warning is an error there.
  void harness(const syntax::Items& items);
  // Returns what a nested function uses of the one around it.
  std::vector<OpenFunction::Capture> check_body(const syntax::Declaration& parsed,
                                                Function& function);
  // Null unless it is there for programs to use.
  [[nodiscard]] const Symbol* find_in_library(const std::string& name) const;
  // Says why a name may be missing. `nearest` is one that is spelled nearly so, or empty.
  void report_undeclared(const Token& name, std::string nearest);

  // Reports a fault and gives 0 if it is not a constant integer.
  Expression* constant(const syntax::Expression& parsed);

private:
  using Declaration = syntax::Declaration;
  using TypeName = syntax::TypeName;
  class Filler;
  class AssemblyLowering;

  struct Attributes {
    bool is_packed = false;
    bool is_weak = false;
    bool is_constructor = false;
    bool is_never_inlined = false;
    Mode mode = Mode::any;
    int alignment = 0;
    std::optional<Section> section;
    // A name for the linker, or a register.
    std::string assembly_name;
    const syntax::Expression* cleanup = nullptr;
  };

  // names.cpp
  void open_scope();
  void close_scope();
  const Symbol* find(const std::string& name);
  void add(const Token& name, Symbol symbol);
  Expression* named(const Token& name);
  Expression* function_node(Function& function, SourceLocation location);
  Expression* variable_node(Variable& variable, SourceLocation location);
  void note_use(Expression* node);

  // name_errors.cpp
  Expression* report_unknown(const Token& name);
  [[nodiscard]] std::string nearest_name(const std::string& name) const;
  void report_repeated(const Token& name, SourceLocation earlier);
  void report_conflicting_types(const Token& name, const Type* type, SourceLocation earlier,
                                const Type* other);

  // library.cpp
  [[nodiscard]] bool is_library() const;
  // Of the library's checker. Declares the name if it has not yet. Null if there is none.
  const Symbol* provide(const std::string& name);
  const Tag* provide_tag(const std::string& name);
  void declare_at_file_scope(const Declaration* declaration, const TypeName* type);
  Expression* call_library(const std::string& name, SourceLocation location,
                           std::vector<Expression*> arguments);

  // attributes.cpp
  Attributes attributes_of(const syntax::Attributes& parsed);
  // The integer type that a `mode` attribute asks for, or else `type`.
  const Type* with_mode(const Type* type, const Declaration& parsed);
  void add_aliases();
  int alignment_of(const syntax::Attribute& aligned);
  std::string text_of(const syntax::Expression* strings, SourceLocation location);

  // type_names.cpp
  const Type* type_of(const TypeName& parsed);
  const Type* unqualified_type_of(const TypeName& parsed);
  const Type* array_type(const TypeName& parsed);
  const Type* checked_array(const Type* element, int64_t length, SourceLocation location);
  const Type* variable_array(const Type* element, Expression* length);
  const Type* function_type(const TypeName& parsed);
  const Type* parameter_type(const Declaration& parameter);
  // Gives int in place of a type that has no size.
  const Type* sized(const Type* type, SourceLocation location);
  Expression* size_of_type(const Type* type, SourceLocation location);
  // `node`, after working out the sizes of the types that were read since there were `count`.
  Expression* after_sizes(size_t count, Expression* node);

  // tagged_types.cpp
  const Tag* find_tag(const TypeName& parsed, bool is_own_scope_only);
  const Tag& record_tag(const TypeName& parsed, bool is_own_scope_only);
  const Type* record_type(const TypeName& parsed);
  bool repeats(const Record& record, const TypeName& parsed);
  void define_record(Record& record, const TypeName& parsed);
  void add_member(Record& record, const Declaration& parsed, RecordLayout& layout);
  int bit_width_of(const Declaration& parsed, const Type* type);
  const Type* enumeration_type(const TypeName& parsed);
  const Type* earlier_enumeration(const TypeName& parsed);

  // declarations.cpp. What has to be run for a declaration is added to `block`.
  void declare(const Declaration& parsed, Statement& block);
  const Type* inferred_type(const TypeName& parsed, const syntax::Expression& value);
  void declare_typedef(const Declaration& parsed, const Type* type);

  // variables.cpp
  Variable& linked_variable(const Declaration& parsed, const Type* type);
  void declare_variable(const Declaration& parsed, const Type* type, Statement& block);
  void apply_attributes(const Declaration& parsed, Variable& variable);
  void define_variable(const Declaration& parsed, Variable& variable);
  void declare_variable_array(const Declaration& parsed, const Type* type, Statement& block);
  Variable& new_variable(std::string name, const Type* type, SourceLocation location);
  // One with no name, which lasts for the whole call.
  Variable& new_temporary(const Type* type, SourceLocation location);
  void set_first_value(Variable& variable, Expression* value);
  void add_local(Variable& variable, Statement& block);

  // functions.cpp
  Function& new_function(const Token& name, const Type* type, Linkage linkage);
  Function* linked_function(const Declaration& parsed, const Type* type);
  void declare_function(const Declaration& parsed, const Type* type, Statement& block);
  void add_parameters(const Declaration& parsed, Function& function, Statement& block);
  void define_nested(const Declaration& parsed, const Type* type, Statement& block);

  // initializers.cpp
  void initialize(Variable& variable, const syntax::Initializer& parsed);

  // conversions.cpp
  Expression* report_error(SourceLocation location, const Text& message,
                           MessageArguments details = {});
  void warn(SourceLocation location, const Text& message, MessageArguments details = {});
  // As a constant, if GCC can work it out.
  Expression* folded(Expression* node);
  Expression* rvalue(const syntax::Expression& parsed);
  // For its type, or for whether it is constant. Nothing that it names is linked.
  Expression* unevaluated(const syntax::Expression& parsed);
  Expression* decayed(Expression* node);
  Expression* promoted_bit_field(Expression* value, const Expression& member);
  Expression* address_of(Expression* node, const Type* type);
  Expression* promoted(Expression* node);
  Expression* as_if_assigned(Expression* node, const Type* type);
  Expression* as_condition(Expression* node);
  Expression* cast(const syntax::Expression& parsed);
  Expression* cast_to_union(Expression* value, const Type* type);

  // expressions.cpp
  Expression* expression(const syntax::Expression& parsed);
  Expression* expression_by_kind(const syntax::Expression& parsed);
  Expression* measure(const syntax::Expression& parsed);
  Expression* generic_selection(const syntax::Expression& parsed);

  // literals.cpp
  Expression* literal(const Token& token);
  Expression* string(const syntax::Expression& parsed);
  Expression* string_constant(std::string bytes, SourceLocation location,
                              Scalar element = Scalar::u8);
  Expression* compound_literal(const syntax::Expression& parsed);

  // accesses.cpp
  Expression* dereferenced(Expression* pointer, const Token& sign);
  Expression* element(const syntax::Expression& parsed);
  Expression* member(const syntax::Expression& parsed);

  // calls.cpp
  Expression* call(const syntax::Expression& parsed);
  bool calls_void_function(const syntax::Expression& parsed);
  Expression* callee(const syntax::Expression& call);
  Function& undeclared_function(const Token& name, const Type* type);
  Expression* make_call(Expression* callee, std::vector<Expression*> arguments, const Token& name);

  // builtins.cpp. The first returns null for a call of anything else.
  Expression* builtin_call(const syntax::Expression& parsed);
  Expression* builtin_with_values(const Token& name, std::vector<Expression*> arguments);
  Expression* overflow_test(const Token& name, const std::vector<Expression*>& arguments);

  // variadic.cpp
  Expression* argument_list_call(const Token& name, const std::vector<Expression*>& arguments);
  Expression* next_argument(const syntax::Expression& parsed);

  // operators.cpp
  Expression* prefix(const syntax::Expression& parsed);
  Expression* address(const Token& sign, Expression* operand);
  Expression* binary(const syntax::Expression& parsed);
  Expression* logical(const Token& sign, Expression* left, Expression* right);
  Expression* arithmetic(const Token& sign, Operator operation, Expression* left,
                         Expression* right);
  const Type* arithmetic_type(const Type& one, const Type& other);
  Expression* operate(Operator operation, Expression* left, Expression* right,
                      SourceLocation location);
  Expression* pointer_comparison(const Token& sign, Operator operation, Expression* left,
                                 Expression* right);
  Expression* pointer_arithmetic(const Token& sign, Operator operation, Expression* left,
                                 Expression* right);

  // conditionals.cpp
  Expression* conditional(const syntax::Expression& parsed);
  const Type* common_type(Expression* one, Expression* other);
  const Type* type_of_branches(Expression* one, Expression* other, SourceLocation location);

  // assignments.cpp
  Expression* assignment(const syntax::Expression& parsed);
  Expression* update(const Token& sign, Expression* target, Expression* amount,
                     bool gives_old_value = false);
  bool is_assignable(const Expression* target, const Token& sign);

  // statements.cpp
  const Statement* statement(const syntax::Statement& parsed);
  void add_statements(std::span<const syntax::Statement* const> parts, Statement& block);
  Expression* statement_expression(const syntax::Expression& parsed);
  void assertion(const syntax::Statement& parsed);
  const Statement* loop(const syntax::Statement& parsed);
  const Statement* jump(const syntax::Statement& parsed);

  // labels.cpp
  const Statement* switch_statement(const syntax::Statement& parsed);
  const Statement* case_label(const syntax::Statement& parsed);
  Label& new_label(const std::string& name);
  Label& label_named(const Token& name);
  const Statement* label(const syntax::Statement& parsed);
  const Statement* goto_statement(const syntax::Statement& parsed);
  Expression* label_address(const Token& name);
  void finish_jumps();

  // assembly.cpp
  const Statement* assembly(const syntax::Statement& parsed);
  // Starts the registers at 0, and has the function return r0 if it comes to its end.
  void finish_assembly(Statement& body);

  CheckerContext& context_;
  Diagnostics& errors_;
  int file_;
  std::vector<Scope> scopes_{1};
  // What has linkage, wherever in the unit it was declared.
  std::map<std::string, Symbol> linked_;
  const syntax::Items* items_ = nullptr;
  std::optional<LibraryIndex> own_index_;
  // In `struct { … } a, b;` both names share one definition.
  std::map<const TypeName*, const Type*> resolved_;
  OpenFunction* open_ = nullptr;
  Uses* uses_ = nullptr;
  // Assignments to the size variables of the types that have just been read.
  std::vector<Expression*> sizes_;
  bool is_in_prototype_ = false;
  // GCC works the expression at hand out for itself.
  bool needs_constant_ = false;
  bool is_harness_ = false;
  // The parser cannot see how deep an expression lies within a type or an initialiser.
  int depth_ = 0;
};

[[nodiscard]] bool is_null(const Expression* node);
[[nodiscard]] Operator operator_spelled(std::string_view spelling);

} // namespace subpixel::cc
