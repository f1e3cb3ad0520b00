// Scopes, and the nodes for the names in them.
#include <ranges>

#include "cc/checker/checker.hpp"

namespace subpixel::cc {

void Checker::open_scope() {
  Scope& scope = scopes_.emplace_back();
  if (open_ != nullptr) {
    scope.owner = open_;
    scope.start = ++open_->position;
    scope.outer_local = open_->innermost_local;
  }
}

void Checker::close_scope() {
  if (open_ != nullptr) {
    open_->position++;
    for (int& index = open_->innermost_local; index != scopes_.back().outer_local;) {
      const OpenFunction::Local& local = open_->locals[static_cast<size_t>(index)];
      local.variable->scope.to = open_->position;
      index = local.outer;
    }
  }
  scopes_.pop_back();
}

const Symbol* Checker::find(const std::string& name) {
  for (const Scope& scope : std::views::reverse(scopes_)) {
    if (const auto found = scope.symbols.find(name); found != scope.symbols.end()) {
      return &found->second;
    }
  }
  return is_library() ? provide(name) : nullptr;
}

void Checker::add(const Token& name, Symbol symbol) {
  symbol.location = name.location;
  const auto [entry, is_new] = scopes_.back().symbols.emplace(name.text, symbol);
  if (!is_new && !name.text.empty()) {
    report_repeated(name, entry->second.location);
  }
}

Expression* Checker::named(const Token& name) {
  const Symbol* symbol = find(name.text);
  if (symbol == nullptr) {
    if (open_ != nullptr && is_among(name.text, " __func__ __FUNCTION__ __PRETTY_FUNCTION__ ")) {
      return string_constant(open_->function->name, name.location);
    }
    symbol = find_in_library(name.text);
    // The project may have a function of its own to put in the library's place.
    if (symbol != nullptr && symbol->function != nullptr) {
      return function_node(undeclared_function(name, symbol->function->type), name.location);
    }
  }
  if (symbol == nullptr || symbol->alias != nullptr) {
    return report_unknown(name);
  }
  if (symbol->enumerator != nullptr) {
    return make_constant(symbol->enumerator->type->scalar, symbol->enumerator->value,
                         name.location);
  }
  if (symbol->function != nullptr) {
    return function_node(*symbol->function, name.location);
  }

  Expression* node = variable_node(*symbol->variable, name.location);
  if (const Type* type = symbol->declared_type; type != nullptr && type->is_variable) {
    node = make(Expression::Kind::dereference, type, name.location,
                {converted(node, types_.pointer_to(type))});
    node->name = name.text;
  } else if (type != nullptr) {
    node->type = type;
  }
  return node;
}

Expression* Checker::function_node(Function& function, SourceLocation location) {
  function.is_recursive =
      function.is_recursive || (open_ != nullptr && &function == open_->function);
  Expression* node = make(Expression::Kind::function, function.type, location);
  node->function = &function;
  node->name = function.name;
  note_use(node);
  return node;
}

Expression* Checker::variable_node(Variable& variable, SourceLocation location) {
  variable.may_be_unset = variable.may_be_unset || variable.is_being_initialized;
  Expression* node = make(Expression::Kind::variable, variable.type, location);
  node->name = variable.name;
  if (variable.is_static || open_ == nullptr || variable.owner == open_->function) {
    node->variable = &variable;
    if (variable.is_static) {
      note_use(node);
    }
    return node;
  }
  Variable*& pointer = open_->capture_pointers[&variable];
  if (pointer == nullptr) {
    pointer = &new_variable("", types_.pointer_to(variable.type), location);
    pointer->is_static = true;
    open_->captures.push_back({&variable, pointer});
  }
  node->kind = Expression::Kind::dereference;
  node->operands = {variable_node(*pointer, location)};
  return node;
}

void Checker::note_use(Expression* node) {
  if (uses_ != nullptr) {
    uses_->push_back(node);
  }
}

} // namespace subpixel::cc
