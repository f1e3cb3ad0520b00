// Prototypes and function definitions.
#include <utility>

#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"

namespace subpixel::cc {

using syntax::Storage;

Function& Checker::new_function(const Token& name, const Type* type, Linkage linkage) {
  Function& function = program_.functions.emplace_back();
  function.name = name.text;
  function.type = type;
  function.location = name.location;
  function.linkage = linkage;
  function.unit_file = file_;
  function.is_library = is_library();
  return function;
}

// A prototype inside a block is for the same function as one outside. Null after an error.
Function* Checker::linked_function(const Declaration& parsed, const Type* type) {
  const Token& name = parsed.name;
  Symbol& symbol = linked_[name.text];
  if (symbol.variable != nullptr) {
    report_repeated(name, symbol.location);
    return nullptr;
  }
  const bool gives_way = symbol.function != nullptr && symbol.function->is_extern_inline &&
                         parsed.body != nullptr && parsed.storage != Storage::is_extern;
  if (gives_way) {
    symbol.function->linkage = Linkage::internal;
    scopes_.back().symbols.erase(name.text);
  }
  if (symbol.function == nullptr || gives_way) {
    symbol = {.location = name.location, .function = &new_function(name, type, Linkage::external)};
  }
  Function& function = *symbol.function;
  if (std::exchange(function.is_implicit, false)) {
    // The call took it for a function of another file that returns an int.
    const Type& result = *type->inner;
    const bool was_guessed = !function.type->has_prototype;
    const bool fits =
        result.is(Type::Kind::void_type) || are_compatible(result, *function.type->inner);
    if (was_guessed && (!fits || parsed.storage == Storage::is_static)) {
      const bool is_same_file = function.location.file == name.location.file;
      report_error(function.location,
                   is_same_file ? message::declared_later : message::needs_prototype,
                   {name.text, std::to_string(name.location.line)});
    }
    function.type = type;
    function.location = name.location;
  }
  const bool miscounts = parsed.body != nullptr && function.type->has_prototype &&
                         function.type->parameters.size() != type->parameters.size();
  if (!are_compatible(*function.type, *type) || miscounts) {
    report_conflicting_types(name, type, function.location, function.type);
  } else if (parsed.body != nullptr && function.is_defined) {
    report_repeated(name, function.location);
  }
  return errors_.any() ? nullptr : &function;
}

void Checker::declare_function(const Declaration& parsed, const Type* type, Statement& block) {
  if (parsed.body != nullptr && open_ != nullptr) {
    define_nested(parsed, type, block);
    return;
  }
  Function* function = linked_function(parsed, type);
  if (function == nullptr) {
    return;
  }
  const auto known = scopes_.back().symbols.find(function->name);
  if (known == scopes_.back().symbols.end() || known->second.function != function) {
    add(parsed.name, {.function = function});
  }
  const Attributes attributes = attributes_of(parsed.attributes);
  function->section = attributes.section.value_or(function->section);
  function->is_weak = function->is_weak || attributes.is_weak;
  function->is_constructor = function->is_constructor || attributes.is_constructor;
  function->is_never_inlined = function->is_never_inlined || attributes.is_never_inlined;
  function->mode = std::max(function->mode, attributes.mode);
  function->is_inline = function->is_inline || parsed.is_inline;
  if (!attributes.assembly_name.empty()) {
    function->link_name = attributes.assembly_name;
  }
  if (parsed.storage == Storage::is_static) {
    function->linkage = Linkage::internal;
  }

  // `void draw();` leaves the parameters open.
  if (parsed.body != nullptr || (!function->is_defined && type->has_prototype)) {
    function->type = type;
  }
  if (parsed.body == nullptr) {
    return;
  }
  function->is_defined = true;
  function->is_extern_inline = parsed.is_inline && parsed.storage == Storage::is_extern;
  function->location = parsed.name.location;
  function->is_harness = is_harness_;
  if (function->location.is_hidden() && !is_harness_) {
    context_.deferred[function] = {this, &parsed};
  } else {
    check_body(parsed, *function);
  }
}

std::vector<OpenFunction::Capture> Checker::check_body(const Declaration& parsed,
                                                       Function& function) {
  if (!function.type->inner->is(Type::Kind::void_type)) {
    sized(function.type->inner, function.location);
  }
  OpenFunction open{&function};
  OpenFunction* const outer = std::exchange(open_, &open);
  Uses* const outer_uses = std::exchange(uses_, &function.uses);
  open_scope();
  Statement* body = new_statement(Statement::Kind::block, parsed.body->token.location);
  body->end = parsed.body->end;
  add_parameters(parsed, function, *body);
  add_statements(parsed.body->parts, *body);
  finish_assembly(*body);
  close_scope();
  finish_jumps();
  function.body = body;
  uses_ = outer_uses;
  open_ = outer;
  return std::move(open.captures);
}

// Their types are read again, since the lengths of arrays now have values.
void Checker::add_parameters(const Declaration& parsed, Function& function, Statement& block) {
  for (const Declaration& written :
       std::span(parsed.type->list)
           .first(std::min(parsed.type->list.size(), function.type->parameters.size()))) {
    const Token& name = written.name;
    const size_t outer_sizes = sizes_.size();
    const Type* type = sized(parameter_type(written), name.location);
    if (sizes_.size() > outer_sizes) {
      block.parts.push_back(
          expression_statement(after_sizes(outer_sizes, make_constant(Scalar::i32, 0, {}))));
    }
    Variable& parameter = new_variable(name.text, type, name.location);
    add(name, {.variable = &parameter});
    function.parameters.push_back(&parameter);
  }
  if (function.type->is_variadic) {
    function.extra_arguments =
        &new_variable("", types_.pointer_to(types_.plain_char()), function.location);
  }
}

// Each variable that it uses of the outer function is pointed to from here to the end of the block.
void Checker::define_nested(const Declaration& parsed, const Type* type, Statement& block) {
  const SourceLocation location = parsed.name.location;
  warn(location, message::nested_function_is_gnu, {parsed.name.text});
  Function& function = new_function(parsed.name, type, Linkage::none);
  function.is_defined = true;
  // In place of any prototype.
  const auto known = scopes_.back().symbols.find(function.name);
  if (known != scopes_.back().symbols.end() && known->second.function != nullptr &&
      !known->second.function->is_defined) {
    scopes_.back().symbols.erase(known);
  }
  add(parsed.name, {.function = &function});
  for (const auto& [variable, pointer] : check_body(parsed, function)) {
    Variable& saved = new_variable("", pointer->type, location);
    set_first_value(saved, variable_node(*pointer, location));
    saved.cleanup =
        make_assignment(variable_node(*pointer, location), variable_node(saved, location));
    add_local(saved, block);
    Expression* target = address_of(variable_node(*variable, location), pointer->type);
    block.parts.push_back(
        expression_statement(make_assignment(variable_node(*pointer, location), target)));
  }
}

} // namespace subpixel::cc
