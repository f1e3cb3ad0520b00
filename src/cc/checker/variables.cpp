// Declaring and defining variables.
#include "cc/checker/assembly_text.hpp"
#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"

namespace subpixel::cc {

using syntax::Storage;

// A global may be declared many times, and given a value once.
Variable& Checker::linked_variable(const Declaration& parsed, const Type* type) {
  const Token& name = parsed.name;
  Symbol& symbol = linked_[name.text];
  Variable* variable = symbol.variable;
  if (variable == nullptr) {
    if (symbol.function != nullptr && !symbol.function->is_implicit) {
      report_repeated(name, symbol.location);
    }
    variable = &new_variable(name.text, type, name.location);
    variable->is_static = variable->is_global = true;
    variable->is_defined = false;
    variable->linkage = Linkage::external;
    symbol = {name.location, variable};
  } else if (!are_compatible(*variable->type, *type)) {
    report_conflicting_types(name, type, variable->location, variable->type);
  } else if (variable->has_initializer && parsed.initializer != nullptr) {
    report_repeated(name, variable->location);
  } else if (!variable->type->is_complete()) {
    variable->type = type;
  }
  if (parsed.storage == Storage::is_static) {
    variable->linkage = Linkage::internal;
  }
  const auto known = scopes_.back().symbols.find(name.text);
  if (known == scopes_.back().symbols.end() || known->second.variable != variable) {
    add(name, symbol);
  }
  return *variable;
}

void Checker::declare_variable(const Declaration& parsed, const Type* type, Statement& block) {
  const Token& name = parsed.name;
  const bool is_extern = parsed.storage == Storage::is_extern;
  const bool is_global = open_ == nullptr || is_extern;
  Variable& variable =
      is_global ? linked_variable(parsed, type) : new_variable(name.text, type, name.location);
  if (!is_global) {
    variable.is_static = parsed.storage == Storage::is_static;
    add(name, {.variable = &variable});
  }
  apply_attributes(parsed, variable);
  if (!is_extern || parsed.initializer != nullptr) {
    define_variable(parsed, variable);
  }
  if (!is_global) {
    add_local(variable, block);
  }
}

void Checker::apply_attributes(const Declaration& parsed, Variable& variable) {
  if (parsed.attributes.empty()) {
    return;
  }
  const Attributes attributes = attributes_of(parsed.attributes);
  variable.least_alignment = std::max(variable.least_alignment, attributes.alignment);
  variable.section = attributes.section.value_or(variable.section);
  variable.is_weak = variable.is_weak || attributes.is_weak;
  if (variable.is_static) {
    variable.link_name =
        attributes.assembly_name.empty() ? variable.link_name : attributes.assembly_name;
    return;
  }
  const SourceLocation location = variable.location;
  if (const int tied = register_named(attributes.assembly_name);
      tied >= 0 && variable.type->is_scalar()) {
    open_->tied[static_cast<size_t>(tied)] = &variable;
    // A register always holds something.
    variable.has_initializer = true;
  }
  if (attributes.cleanup != nullptr) {
    Expression* pointer =
        address_of(variable_node(variable, location), types_.pointer_to(variable.type));
    variable.cleanup = make_call(rvalue(*attributes.cleanup), {pointer}, attributes.cleanup->token);
  }
}

void Checker::define_variable(const Declaration& parsed, Variable& variable) {
  const Token& name = parsed.name;
  if (!variable.is_defined || parsed.initializer != nullptr) {
    variable.location = name.location;
  }
  variable.is_defined = true;
  const Type* declared = variable.type;
  if (parsed.initializer != nullptr) {
    initialize(variable, *parsed.initializer);
  } else if (!variable.has_initializer) {
    variable.may_be_unset = true;
  }
  if (declared->is(Type::Kind::record) && variable.type != declared && !errors_.any()) {
    scopes_.back().symbols[name.text].declared_type = declared;
    if (variable.is_global) {
      linked_[name.text].declared_type = declared;
    }
  }
  // A later declaration may complete a global's type. The linker sees that one has.
  const bool may_be_completed = variable.type->is_open || variable.type->is(Type::Kind::record);
  if (!variable.is_global || !may_be_completed) {
    variable.type = sized(variable.type, name.location);
  }
}

// Its variable points to memory that is taken from the stack, and given back as its block ends.
void Checker::declare_variable_array(const Declaration& parsed, const Type* type,
                                     Statement& block) {
  const Token& name = parsed.name;
  const SourceLocation location = name.location;
  if (open_ == nullptr || parsed.storage != Storage::none || type->size_variable == nullptr) {
    report_error(location, message::variable_length);
    return;
  }
  if (parsed.initializer != nullptr) {
    report_error(location, message::variable_array_with_values, {name.text});
    return;
  }
  Variable& mark = new_variable("", types_.number(Scalar::u32), location);
  set_first_value(mark, call_library("__stack_save", location, {}));
  mark.cleanup = call_library("__stack_restore", location, {variable_node(mark, location)});
  add_local(mark, block);

  Variable& pointer = new_variable(name.text, types_.pointer_to(&element_of(*type)), location);
  set_first_value(pointer, call_library("__stack_allocate", location,
                                        {size_of_type(type, location),
                                         decayed(string_constant(name.text, location))}));
  add(name, {.variable = &pointer, .declared_type = type});
  add_local(pointer, block);
}

Variable& Checker::new_variable(std::string name, const Type* type, SourceLocation location) {
  Variable& variable = program_.variables.emplace_back();
  variable.name = std::move(name);
  variable.type = type;
  variable.location = location;
  variable.unit_file = file_;
  variable.is_library = is_library();
  variable.owner = open_ != nullptr ? open_->function : nullptr;
  return variable;
}

Variable& Checker::new_temporary(const Type* type, SourceLocation location) {
  Variable& variable = new_variable("", type, location);
  if (open_ != nullptr) {
    open_->function->hoisted.push_back(&variable);
  }
  return variable;
}

void Checker::set_first_value(Variable& variable, Expression* value) {
  variable.has_initializer = true;
  variable.initial_values = {{0, converted(value, variable.type), variable.type->size()}};
}

void Checker::add_local(Variable& variable, Statement& block) {
  Statement* declaration = new_statement(Statement::Kind::declaration, variable.location);
  declaration->variable = &variable;
  block.parts.push_back(declaration);
  if (!variable.is_static) {
    variable.scope = {++open_->position, INT32_MAX};
    variable.block_start = scopes_.back().start;
    open_->locals.push_back({&variable, open_->innermost_local});
    open_->innermost_local = static_cast<int>(open_->locals.size()) - 1;
  }
}

} // namespace subpixel::cc
