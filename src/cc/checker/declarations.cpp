// Variables, functions and typedefs.
#include <algorithm>

#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"

namespace subpixel::cc {

using syntax::Storage;

void Checker::file(const Items& items) {
  file_scope_ = scopes_.size();
  scopes_.emplace_back();
  items_ = &items;
  for (const syntax::Statement* item : items) {
    statement(*item);
  }
  items_ = nullptr;
}

void Checker::finish(const std::string& entry) {
  const auto& library = scopes_.front().symbols;
  for (Function& function : program_.functions) {
    if (function.body != nullptr || function.location.is_hidden() || !function.first_use) {
      continue;
    }
    const auto found = library.find(function.name);
    const Function* known = found == library.end() ? nullptr : found->second.function;
    if (known != nullptr && are_compatible(*known->type, *function.type)) {
      function.same_as = known;
    } else {
      report_error(*function.first_use, message::never_defined, {function.name});
    }
  }
  for (const Variable& variable : program_.variables) {
    if (variable.is_used && !variable.is_defined) {
      report_error(variable.location, message::never_defined, {variable.name});
    }
  }

  const Symbol* start = find(entry);
  if (start == nullptr || start->function == nullptr || start->function->body == nullptr) {
    report_error({1, 1, 0}, message::no_main);
    return;
  }
  const Type& type = *start->function->type;
  if (type.inner->record != nullptr || !std::ranges::all_of(type.parameters, &Type::is_scalar)) {
    report_error(start->location, message::no_main);
  }
  program_.entry = start->function;
}

const Variable* Checker::declare(const Declaration& parsed) {
  const Type* type = type_of(*parsed.type);
  if (parsed.name.text.empty() || errors_.any()) {
    return nullptr;
  }
  if (parsed.storage != Storage::is_typedef && !type->is(Type::Kind::function)) {
    return declare_variable(parsed, type);
  }
  if (parsed.initializer != nullptr ||
      (parsed.body != nullptr && parsed.storage == Storage::is_typedef)) {
    report_error(parsed.name.location, message::cannot_initialize, {parsed.name.text});
  } else if (parsed.storage == Storage::is_typedef) {
    declare_typedef(parsed, type);
  } else {
    declare_function(parsed, type);
  }
  return nullptr;
}

void Checker::declare_typedef(const Declaration& parsed, const Type* type) {
  const auto& symbols = scopes_.back().symbols;
  const auto earlier = symbols.find(parsed.name.text);
  if (earlier != symbols.end() && earlier->second.alias != nullptr &&
      are_compatible(*earlier->second.alias, *type)) {
    return;
  }
  Type named = *type;
  named.alias = parsed.name.text;
  add(parsed.name, {.alias = types_.add(std::move(named))});
}

// A prototype inside a block is for the same function as one outside.
void Checker::declare_function(const Declaration& parsed, const Type* type) {
  const Token& name = parsed.name;
  Symbol& symbol =
      scopes_[file_scope_].symbols.try_emplace(name.text, Symbol{name.location}).first->second;
  if (symbol.variable != nullptr || symbol.alias != nullptr || symbol.enumerator != nullptr) {
    report_error(name.location, message::declared_twice,
                 {name.text, std::to_string(symbol.location.line)});
    return;
  }
  if (symbol.function == nullptr) {
    const auto index = static_cast<int>(program_.functions.size());
    symbol.function =
        &program_.functions.emplace_back(Function{name.text, type, name.location, index});
  }
  Function& function = *symbol.function;
  scopes_.back().symbols[name.text] = symbol;

  // `void draw();` leaves the parameters open, until something relies on them.
  const bool was_open =
      !function.type->has_prototype && !function.first_use && function.body == nullptr;
  if (was_open && are_compatible(*function.type->inner, *type->inner)) {
    function.type = type;
  }
  if (!are_compatible(*function.type, *type)) {
    report_conflicting_types(name, type, function.location, function.type);
  } else if (parsed.body != nullptr && function.body != nullptr) {
    report_error(name.location, message::declared_twice,
                 {name.text, std::to_string(function.location.line)});
  } else if (parsed.body != nullptr) {
    function.type = type;
    function.location = name.location;
    define_function(parsed, function);
  }
}

void Checker::define_function(const Declaration& parsed, Function& function) {
  if (function.type->is_variadic) {
    report_error(function.location, message::unsupported_variadic);
  }
  if (!function.type->inner->is(Type::Kind::void_type)) {
    sized(function.type->inner, function.location);
  }
  scopes_.emplace_back();
  for (size_t i = 0; i < function.type->parameters.size(); i++) {
    const Token& name = parsed.type->list[i].name;
    Variable& parameter = program_.variables.emplace_back(
        Variable{name.text, sized(function.type->parameters[i], name.location), name.location});
    add(name, {.variable = &parameter});
    function.parameters.push_back(&parameter);
  }
  function_ = &function;
  function.body = block(*parsed.body);
  function_ = nullptr;
  scopes_.pop_back();
}

// A global may be declared many times, and given a value once.
Variable* Checker::earlier_global(const Declaration& parsed, const Type* type) {
  const Token& name = parsed.name;
  const auto& symbols = scopes_[file_scope_].symbols;
  const auto found = symbols.find(name.text);
  Variable* earlier = found == symbols.end() ? nullptr : found->second.variable;
  if (earlier == nullptr) {
    return nullptr;
  }
  if (!are_compatible(*earlier->type, *type)) {
    report_conflicting_types(name, type, earlier->location, earlier->type);
  } else if (earlier->has_initializer && parsed.initializer != nullptr) {
    report_error(name.location, message::declared_twice,
                 {name.text, std::to_string(earlier->location.line)});
  } else if (earlier->type->size() == 0) {
    earlier->type = type;
  }
  return earlier;
}

Variable* Checker::declare_variable(const Declaration& parsed, const Type* type) {
  const Token& name = parsed.name;
  const bool is_extern = parsed.storage == Storage::is_extern;
  const bool is_global = function_ == nullptr || is_extern;
  Variable* variable = is_global ? earlier_global(parsed, type) : nullptr;
  if (variable == nullptr) {
    variable = &program_.variables.emplace_back(Variable{name.text, type, name.location});
    variable->is_static = is_global || parsed.storage == Storage::is_static;
    variable->is_global = is_global;
    variable->is_defined = false;
    add(name, {.variable = variable});
  }
  if (is_global && function_ != nullptr) {
    scopes_.back().symbols[name.text] = {name.location, variable};
    scopes_[file_scope_].symbols.try_emplace(name.text, Symbol{name.location, variable});
  }
  if (is_extern && parsed.initializer == nullptr) {
    return variable;
  }

  variable->is_defined = true;
  if (parsed.initializer != nullptr) {
    initialize(*variable, *parsed.initializer);
  } else {
    variable->may_be_unset = true;
  }
  variable->type = sized(variable->type, name.location);
  return variable;
}

void Checker::report_conflicting_types(const Token& name, const Type* type, SourceLocation earlier,
                                       const Type* other) {
  report_error(name.location, message::declared_differently,
               {name.text, std::to_string(earlier.line), type->spelling(), other->spelling()});
}

} // namespace subpixel::cc
