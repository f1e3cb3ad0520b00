#include "cc/diagnostics/effects.hpp"

#include <set>
#include <span>

#include "cc/diagnostics/messages.hpp"
#include "cc/lexer/token.hpp"

namespace subpixel::cc {
namespace {

void finish_writes(Effects& effects) {
  for (auto& [path, use] : effects) {
    use.is_unfinished = false;
  }
}

// Of a place that is read, or of the target of an assignment or update.
std::string name_of(const Expression& node) {
  const bool is_store = node.is(Expression::Kind::assignment) || node.is(Expression::Kind::update);
  const Expression& lvalue = is_store ? *node.operands[0] : node;
  const bool is_starred = lvalue.name.empty() && lvalue.is(Expression::Kind::dereference);
  return is_starred ? "*" + lvalue.operands[0]->name : lvalue.name;
}

bool is_commutative(const Expression& node) {
  constexpr Operator operations[] = {Operator::add,      Operator::multiply, Operator::bit_and,
                                     Operator::bit_or,   Operator::bit_xor,  Operator::equal,
                                     Operator::not_equal};
  return node.is(Expression::Kind::binary) &&
         std::ranges::find(operations, node.operation) != std::end(operations);
}

// The operands of a chain such as a + b + c.
void add_terms(const Expression& node, const Expression& chain,
               std::vector<const Expression*>& terms) {
  const Expression* inner = &node;
  while (inner->is(Expression::Kind::conversion) && inner->operands[0]->type->is_number() &&
         inner->operands[0]->type->scalar == inner->type->scalar) {
    inner = inner->operands[0];
  }
  const bool goes_on = inner->is(Expression::Kind::binary) && inner->operation == chain.operation &&
                       (inner == &chain || !is_comparison(chain.operation));
  if (!goes_on) {
    terms.push_back(inner);
    return;
  }
  for (const Expression* operand : inner->operands) {
    add_terms(*operand, chain, terms);
  }
}

// A location of the function's, as the caller knows it.
std::optional<AccessPath> at_call(AccessPath path, const Function& function,
                                  const Expression& call) {
  const auto parameter = std::ranges::find(function.parameters, path.variable);
  if (parameter == function.parameters.end()) {
    return path;
  }
  const auto index = static_cast<size_t>(parameter - function.parameters.begin());
  std::optional<AccessPath> target = target_of(*call.operands[index + 1]);
  if (target) {
    target->offset += path.offset;
  }
  return target;
}

} // namespace

void merge(Effects& effects, Effects more) {
  // The smaller goes into the larger, so that deep nesting does not move each entry many times.
  const bool is_swapped = more.size() > effects.size();
  if (is_swapped) {
    effects.swap(more);
  }
  effects.merge(more);
  // What is left was in both. The earlier use is the one to tell of.
  for (auto& [path, other] : more) {
    Use& use = effects[path];
    if (is_swapped) {
      std::swap(use, other);
    }
    for (const auto part : {&Use::read, &Use::write, &Use::reading_call, &Use::writing_call}) {
      use.*part = use.*part != nullptr ? use.*part : other.*part;
    }
    use.is_unfinished = use.is_unfinished || other.is_unfinished;
  }
}

Effects EffectFinder::of_value(const Expression& node) {
  switch (node.kind) {
  case Expression::Kind::variable:
  case Expression::Kind::compound_literal:
  case Expression::Kind::dereference:
  case Expression::Kind::member: {
    Effects effects = of_lvalue(node);
    if (const std::optional<AccessPath> path = path_of(node)) {
      effects[*path].read = &node;
    }
    return effects;
  }
  case Expression::Kind::address:
    return of_lvalue(*node.operands[0]);
  case Expression::Kind::assignment:
  case Expression::Kind::update:
    return of_store(node);
  case Expression::Kind::logical_and:
  case Expression::Kind::logical_or:
  case Expression::Kind::conditional:
  case Expression::Kind::comma:
    return of_sequence(node);
  case Expression::Kind::call:
    return of_call(node);
  case Expression::Kind::statements:
    return {};
  default:
    break;
  }
  if (node.operands.size() < 2) {
    return node.operands.empty() ? Effects{} : of_value(*node.operands[0]);
  }
  std::vector<const Expression*> terms;
  if (is_commutative(node)) {
    add_terms(node, node, terms);
  } else {
    terms.assign(node.operands.begin(), node.operands.end());
  }
  return of_unordered(terms, is_commutative(node));
}

// C leaves the order of a list open too, but GCC goes from left to right, as this machine does.
Effects EffectFinder::of_initializer(const Variable& variable) {
  Effects effects;
  for (const InitialValue& initial : variable.initial_values) {
    if (initial.value != nullptr) {
      merge(effects, of_value(*initial.value));
    }
  }
  return effects;
}

// Of finding where it is.
Effects EffectFinder::of_lvalue(const Expression& lvalue) {
  if (lvalue.is(Expression::Kind::compound_literal)) {
    return of_initializer(*lvalue.variable);
  }
  if (lvalue.operands.empty()) {
    return {};
  }
  const Expression& operand = *lvalue.operands[0];
  return lvalue.is(Expression::Kind::member) && is_lvalue(&operand) ? of_lvalue(operand)
                                                                    : of_value(operand);
}

Effects EffectFinder::of_store(const Expression& node) {
  Effects effects = of_lvalue(*node.operands[0]);
  Effects right = of_value(*node.operands[1]);
  for (const auto& [path, use] : effects) {
    if (const auto other = right.find(path); other != right.end()) {
      warn_of_clash(use, other->second);
    }
  }
  merge(right, std::move(effects));

  // The store comes after every read and every call, but not after every other write.
  if (const std::optional<AccessPath> path = path_of(*node.operands[0])) {
    Use& use = right[*path];
    const bool is_update = node.is(Expression::Kind::update);
    if (use.is_unfinished || (is_update && use.write != nullptr)) {
      warnings_.push_back({node.location, &message::changed_and_used, {name_of(node)}});
    }
    use.read = is_update ? &node : use.read;
    use.write = &node;
    use.is_unfinished = true;
  }
  return right;
}

// The first operand is finished before the others begin, of which one at most is run.
Effects EffectFinder::of_sequence(const Expression& node) {
  Effects effects = of_value(*node.operands[0]);
  finish_writes(effects);
  for (const Expression* operand : std::span(node.operands).subspan(1)) {
    merge(effects, of_value(*operand));
  }
  return effects;
}

Effects EffectFinder::of_call(const Expression& call) {
  const Function* function = callee_of(call);
  const bool is_symmetric = function != nullptr && function->location.is_hidden() &&
                            is_among(function->name, " fmin fminf fmax fmaxf hypot hypotf ");
  Effects effects = of_unordered({call.operands.begin(), call.operands.end()}, is_symmetric);
  finish_writes(effects);
  if (function == nullptr) {
    return effects;
  }
  for (const auto& [own, touch] : summaries_[static_cast<size_t>(function->index)].touches) {
    if (const std::optional<AccessPath> path = at_call(own, *function, call)) {
      Use& use = effects[*path];
      use.reading_call = touch.reads ? &call : use.reading_call;
      use.writing_call = touch.writes ? &call : use.writing_call;
    }
  }
  return effects;
}

// Interchangeable operands that are written alike, as in roll() + roll(), may come in any order.
Effects EffectFinder::of_unordered(const std::vector<const Expression*>& operands,
                                   bool are_interchangeable) {
  Effects effects;
  std::set<uint64_t> shapes;
  for (const Expression* operand : operands) {
    Effects more = of_value(*operand);
    const bool has_calls = std::ranges::any_of(
        more, [](const auto& entry) { return entry.second.writing_call != nullptr; });
    const bool is_repeat =
        are_interchangeable && has_calls && !shapes.insert(shape_of(*operand)).second;
    for (const auto& [path, use] : more) {
      if (const auto earlier = effects.find(path); earlier != effects.end()) {
        warn_of_clash(earlier->second, use, !is_repeat);
      }
    }
    merge(effects, std::move(more));
  }
  return effects;
}

void EffectFinder::warn_of_clash(const Use& one, const Use& other, bool minds_calls) {
  for (const auto& [first, second] : {std::pair(one, other), std::pair(other, one)}) {
    const Expression* direct = second.read != nullptr ? second.read : second.write;
    const Expression* call = first.writing_call;
    if (call == nullptr && second.write != nullptr) {
      call = first.reading_call;
    }
    if (first.write != nullptr && direct != nullptr) {
      warnings_.push_back({first.write->location, &message::changed_and_used, {name_of(*direct)}});
      return;
    }
    if (call != nullptr && direct != nullptr) {
      warnings_.push_back(
          {call->location, &message::call_and_use, {name_of(*direct), callee_of(*call)->name}});
      return;
    }
    if (minds_calls && first.writing_call != nullptr && second.reading_call != nullptr) {
      warnings_.push_back({call->location,
                           &message::call_and_call,
                           {callee_of(*call)->name, callee_of(*second.reading_call)->name}});
      return;
    }
  }
}

} // namespace subpixel::cc
