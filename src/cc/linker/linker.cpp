// Following the uses of names, and pointing each at its definition.
#include "cc/linker/linker.hpp"

#include <utility>

#include "cc/bytecode/addresses.hpp"
#include "cc/checker/messages.hpp"
#include "cc/linker/messages.hpp"
#include "cc/sources/selection.hpp"

namespace subpixel::cc {
namespace {

Token name_at(const std::string& name, SourceLocation location) {
  return {Token::Kind::name, name, location};
}

// The debugger shows a variable, and stops in a function, though nothing uses it.
bool is_kept_unused(const Variable& variable) {
  const bool is_private_constant =
      variable.linkage == Linkage::internal && element_of(*variable.type).is_const;
  return variable.is_static && variable.is_defined && !variable.name.empty() &&
         !variable.location.is_hidden() && !is_private_constant &&
         (variable.owner == nullptr || variable.is_global || variable.owner->index >= 0);
}

bool is_kept_unused(const Function& function) {
  return function.is_defined && !function.location.is_hidden() && !function.is_inline &&
         !function.is_weak;
}

} // namespace

Linker::Linker(CheckerContext& context, std::vector<ForeignFile> foreign_files, bool allows_common)
    : NodeMaker(context.program), context_(context), errors_(context.errors),
      foreign_files_(std::move(foreign_files)),
      symbols_(context.program, context.files, context.errors, allows_common) {}

void Linker::link(const std::string& entry, SourceLocation start) {
  Function* const first = find_entry(entry, start);
  if (first == nullptr || errors_.any()) {
    return;
  }
  program_.entry = first;
  call_constructors(*first);
  keep(*first);
  follow_uses();

  // Keeping these adds no function or variable until their uses are followed.
  is_reachable_ = false;
  for (Function& function : program_.functions) {
    if (is_kept_unused(function)) {
      keep(function);
    }
  }
  follow_uses();
  for (Variable& variable : program_.variables) {
    if (is_kept_unused(variable) && !is_left_out(variable)) {
      keep(variable);
    }
  }
  follow_uses();

  for (Variable& variable : program_.variables) {
    finish_variable(variable);
  }
  for (Function& function : program_.functions) {
    if (function.index >= 0) {
      function.index = static_cast<int>(program_.linked_functions.size());
      program_.linked_functions.push_back(&function);
    }
  }
}

Function* Linker::find_entry(const std::string& name, SourceLocation start) {
  const SymbolTable::Entry* entry = symbols_.find(name);
  // Older start-up code calls it this.
  entry = entry != nullptr ? entry : symbols_.find("AgbMain");
  if (entry == nullptr || entry->function == nullptr) {
    if (!report_if_elsewhere(name_at(name, start))) {
      errors_.report(start, message::no_main);
    }
    return nullptr;
  }
  const Type& type = entry->type();
  if (type.inner->record != nullptr || type.is_variadic ||
      !std::ranges::all_of(type.parameters, &Type::is_scalar)) {
    errors_.report(entry->location(), message::no_main);
  }
  return entry->function;
}

void Linker::call_constructors(Function& entry) {
  std::vector<const Statement*> calls;
  for (Function& function : program_.functions) {
    const Type& type = *function.type;
    if (!function.is_constructor || !function.is_defined || type.inner->record != nullptr ||
        !type.parameters.empty()) {
      continue;
    }
    Expression* name = make(Expression::Kind::function, &type, function.location);
    name->function = &function;
    entry.uses.push_back(name);
    Expression* callee =
        make(Expression::Kind::address, types_.pointer_to(&type), function.location, {name});
    calls.push_back(expression_statement(
        make(Expression::Kind::call, type.inner, function.location, {callee})));
  }
  if (!calls.empty() && entry.body != nullptr) {
    Statement& body = program_.statements.emplace_back(*entry.body);
    body.parts.insert(body.parts.begin(), calls.begin(), calls.end());
    entry.body = &body;
  }
}

void Linker::keep(Function& function) {
  if (function.index < 0) {
    function.index = 0;
    waiting_.push_back(&function.uses);
    note_use_of_file(function.location);
    if (const auto found = context_.deferred.find(&function); found != context_.deferred.end()) {
      found->second.checker->check_body(*found->second.declaration, function);
    }
  }
}

void Linker::keep(Variable& variable) {
  if (kept_.insert(&variable).second) {
    waiting_.push_back(&variable.uses);
    note_use_of_file(variable.location);
  }
}

void Linker::note_use_of_file(SourceLocation location) {
  if (is_reachable_ && !location.is_hidden()) {
    used_files_.insert(location.file);
  }
}

// A folder may hold C files that the game never uses, and their large data must not fill its RAM.
bool Linker::is_left_out(const Variable& variable) const {
  const SourceLocation& place = variable.location;
  return !is_reachable_ && variable.is_static && !place.is_hidden() &&
         !used_files_.contains(place.file) &&
         is_c_file(context_.files[static_cast<size_t>(place.file)]) &&
         !element_of(*variable.type).is_const && variable.type->size() >= int64_t{iwram_bytes};
}

// In the order of the source, so that the first missing name is the one reported.
void Linker::follow_uses() {
  for (size_t next = 0; next < waiting_.size() && !errors_.any(); next++) {
    for (Expression* node : *waiting_[next]) {
      if (node->is(Expression::Kind::function)) {
        link_function(*node);
      } else if (node->is(Expression::Kind::variable)) {
        link_variable(*node);
      } else if (node->is(Expression::Kind::call)) {
        fit_call(*node);
      }
    }
  }
  waiting_.clear();
}

void Linker::link_function(Expression& node) {
  Function& declared = *node.function;
  const auto [known, is_new] = functions_.emplace(&declared, nullptr);
  Function*& defined = known->second;
  if (is_new) {
    defined = definition_of(declared);
    if (defined == nullptr && !declared.is_weak) {
      report_missing(name_at(link_name_of(declared), node.location), declared.is_implicit);
    }
  }
  if (defined == nullptr) {
    make_absent(node);
    return;
  }
  node.function = defined;
  defined->is_address_taken = defined->is_address_taken || !node.is_called;
  keep(*defined);
}

void Linker::link_variable(Expression& node) {
  Variable& declared = *node.variable;
  if (declared.linkage == Linkage::external && !declared.is_library) {
    const auto [known, is_new] = variables_.emplace(&declared, nullptr);
    if (is_new) {
      known->second = definition_of(declared);
      if (known->second == nullptr && !declared.is_weak) {
        report_missing(name_at(link_name_of(declared), node.location), false);
      }
    }
    node.variable = known->second;
  }
  if (node.variable == nullptr || is_left_out(*node.variable)) {
    make_absent(node);
  } else {
    keep(*node.variable);
  }
}

// Null if there is none. The library keeps to its own functions.
Function* Linker::definition_of(Function& declared) {
  if (declared.is_library || (declared.is_defined && declared.linkage != Linkage::external)) {
    return &declared;
  }
  const std::string& name = link_name_of(declared);
  const SymbolTable::Entry* entry = symbols_.find(name);
  if (entry == nullptr || (entry->function == nullptr && declared.is_implicit)) {
    const Symbol* provided = context_.library->find_in_library(name);
    return provided != nullptr ? provided->function : nullptr;
  }
  Function* defined = entry->function;
  if (declared.is_defined && defined != nullptr && defined->is_inline &&
      defined->location != declared.location) {
    return &declared;
  }
  if (!declared.is_implicit) {
    warn_if_different(name_at(name, declared.location), *declared.type, *entry);
  }
  return defined;
}

Variable* Linker::definition_of(Variable& declared) {
  const std::string& name = link_name_of(declared);
  if (const SymbolTable::Entry* entry = symbols_.find(name)) {
    warn_if_different(name_at(name, declared.location), *declared.type, *entry);
    return entry->variable;
  }
  const Symbol* provided = context_.library->find_in_library(name);
  return provided != nullptr ? provided->variable : nullptr;
}

// Its address is NULL.
void Linker::make_absent(Expression& node) {
  Expression* null = make(Expression::Kind::constant, types_.pointer_to(node.type), node.location);
  node.kind = Expression::Kind::dereference;
  node.operands = {null};
  node.function = nullptr;
  node.variable = nullptr;
}

void Linker::finish_variable(Variable& variable) {
  if (!variable.is_static) {
    return;
  }
  variable.is_defined = variable.is_defined && kept_.contains(&variable);
  if (!variable.is_defined) {
    variable.bytes = std::string();
  } else if (variable.type->is_open) {
    errors_.warn(variable.location, message::one_element_assumed, {variable.name});
    variable.type = types_.array_of(variable.type->inner, 1);
  } else if (!variable.type->is_complete()) {
    errors_.report(variable.location, message::members_unknown, {variable.type->record->spelling});
  }
}

} // namespace subpixel::cc
