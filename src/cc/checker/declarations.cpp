// Goes through a file, and sends each declaration to the rule for its kind.
#include <utility>

#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"

namespace subpixel::cc {

using syntax::Storage;

Checker::Checker(CheckerContext& context, int file)
    : NodeMaker(context.program), context_(context), errors_(context.errors), file_(file) {}

void Checker::file(const syntax::Items& items) {
  items_ = &items;
  Statement ignored;
  add_statements(items, ignored);
  add_aliases();
  items_ = nullptr;
}

void Checker::harness(const syntax::Items& items) {
  is_harness_ = true;
  open_scope();
  file(items);
  close_scope();
  is_harness_ = false;
}

void Checker::declare(const Declaration& parsed, Statement& block) {
  const TypeName& written = *parsed.type;
  // `struct Node;` alone hides one of an outer scope.
  if (parsed.name.text.empty() && written.kind == TypeName::Kind::record && !written.has_list) {
    record_tag(written, true);
    return;
  }
  const syntax::Expression* value =
      parsed.initializer != nullptr ? parsed.initializer->value : nullptr;
  const size_t outer_sizes = sizes_.size();
  const Type* type = written.kind == TypeName::Kind::inferred && value != nullptr
                         ? inferred_type(written, *value)
                         : with_mode(type_of(written), parsed);
  if (sizes_.size() > outer_sizes) {
    block.parts.push_back(
        expression_statement(after_sizes(outer_sizes, make_constant(Scalar::i32, 0, {}))));
  }
  if (parsed.name.text.empty() || errors_.any()) {
    return;
  }
  const bool is_typedef = parsed.storage == Storage::is_typedef;
  const bool is_variable = !is_typedef && !type->is(Type::Kind::function);
  if ((parsed.initializer != nullptr && !is_variable) || (parsed.body != nullptr && is_typedef)) {
    report_error(parsed.name.location, message::cannot_initialize, {parsed.name.text});
  } else if (is_typedef) {
    declare_typedef(parsed, type);
  } else if (!is_variable) {
    declare_function(parsed, type, block);
  } else if (type->is_variable) {
    declare_variable_array(parsed, type, block);
  } else {
    declare_variable(parsed, type, block);
  }
}

// The value is checked again as the initialiser, so its type is kept in case it lies within
// another.
const Type* Checker::inferred_type(const TypeName& parsed, const syntax::Expression& value) {
  if (const auto found = resolved_.find(&parsed); found != resolved_.end()) {
    return found->second;
  }
  const Type* type = types_.unqualified(decayed(unevaluated(value))->type);
  return resolved_[&parsed] = types_.qualified(type, parsed.is_const, parsed.is_volatile);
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
  if (const int alignment = attributes_of(parsed.attributes).alignment; alignment > 0) {
    named.is_unaligned = named.is_scalar() && alignment < named.alignment();
    named.given_alignment = alignment;
  }
  add(parsed.name, {.alias = types_.add(std::move(named))});
}

} // namespace subpixel::cc
