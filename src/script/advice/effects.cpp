#include "script/advice/effects.hpp"

#include <set>
#include <span>

#include "script/advice/messages.hpp"
#include "script/checker/checker.hpp"

namespace subpixel::script {
namespace {

void finish_writes(Effects& effects) {
  for (auto& [location, use] : effects) {
    use.is_unfinished = false;
  }
}

// Of a place that is read, or of the target of an assignment or update.
std::string name_of(const Node& node) {
  const bool is_store = node.is(Node::Form::assignment) || node.is(Node::Form::update);
  const Node& place = is_store ? *node.operands[0] : node;
  const bool is_starred = place.name.empty() && place.is(Node::Form::dereference);
  return is_starred ? "*" + place.operands[0]->name : place.name;
}

bool is_commutative(const Node& node) {
  constexpr Operator operations[] = {Operator::add,      Operator::multiply, Operator::bit_and,
                                     Operator::bit_or,   Operator::bit_xor,  Operator::equal,
                                     Operator::not_equal};
  return node.is(Node::Form::binary) &&
         std::ranges::find(operations, node.operation) != std::end(operations);
}

// The operands of a chain such as a + b + c.
void add_terms(const Node& node, const Node& chain, std::vector<const Node*>& terms) {
  const Node* inner = &node;
  while (inner->is(Node::Form::conversion) && inner->operands[0]->type->is_number() &&
         inner->operands[0]->type->scalar == inner->type->scalar) {
    inner = inner->operands[0];
  }
  const bool goes_on = inner->is(Node::Form::binary) && inner->operation == chain.operation &&
                       (inner == &chain || !is_comparison(chain.operation));
  if (!goes_on) {
    terms.push_back(inner);
    return;
  }
  for (const Node* operand : inner->operands) {
    add_terms(*operand, chain, terms);
  }
}

// A location of the function's, as the caller knows it.
std::optional<Location> at_call(Location location, const Function& function, const Node& call) {
  const auto parameter = std::ranges::find(function.parameters, location.variable);
  if (parameter == function.parameters.end()) {
    return location;
  }
  const auto index = static_cast<size_t>(parameter - function.parameters.begin());
  std::optional<Location> target = target_of(*call.operands[index + 1]);
  if (target) {
    target->offset += location.offset;
  }
  return target;
}

} // namespace

void merge(Effects& effects, Effects more) {
  effects.merge(more);
  // What is left was in both.
  for (const auto& [location, other] : more) {
    Use& use = effects[location];
    for (const auto part : {&Use::read, &Use::write, &Use::reading_call, &Use::writing_call}) {
      use.*part = use.*part != nullptr ? use.*part : other.*part;
    }
    use.is_unfinished = use.is_unfinished || other.is_unfinished;
  }
}

Effects EffectFinder::of_value(const Node& node) {
  switch (node.form) {
  case Node::Form::variable:
  case Node::Form::literal:
  case Node::Form::dereference:
  case Node::Form::member: {
    Effects effects = of_place(node);
    if (const std::optional<Location> location = location_of(node)) {
      effects[*location].read = &node;
    }
    return effects;
  }
  case Node::Form::address:
    return of_place(*node.operands[0]);
  case Node::Form::assignment:
  case Node::Form::update:
    return of_store(node);
  case Node::Form::logical_and:
  case Node::Form::logical_or:
  case Node::Form::conditional:
  case Node::Form::comma:
    return of_sequence(node);
  case Node::Form::call:
    return of_call(node);
  default:
    break;
  }
  if (node.operands.size() < 2) {
    return node.operands.empty() ? Effects{} : of_value(*node.operands[0]);
  }
  std::vector<const Node*> terms;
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
  for (const Initial& initial : variable.initials) {
    merge(effects, of_value(*initial.value));
  }
  return effects;
}

// Of finding where it is.
Effects EffectFinder::of_place(const Node& place) {
  if (place.is(Node::Form::literal)) {
    return of_initializer(*place.variable);
  }
  if (place.operands.empty()) {
    return {};
  }
  const Node& operand = *place.operands[0];
  return place.is(Node::Form::member) && is_place(&operand) ? of_place(operand) : of_value(operand);
}

Effects EffectFinder::of_store(const Node& node) {
  Effects effects = of_place(*node.operands[0]);
  Effects right = of_value(*node.operands[1]);
  for (const auto& [location, use] : effects) {
    if (const auto other = right.find(location); other != right.end()) {
      warn_of_clash(use, other->second);
    }
  }
  merge(right, std::move(effects));

  // The store comes after every read and every call, but not after every other write.
  if (const std::optional<Location> location = location_of(*node.operands[0])) {
    Use& use = right[*location];
    const bool is_update = node.is(Node::Form::update);
    if (use.is_unfinished || (is_update && use.write != nullptr)) {
      warnings_.push_back({node.place, &message::changed_and_used, {name_of(node)}});
    }
    use.read = is_update ? &node : use.read;
    use.write = &node;
    use.is_unfinished = true;
  }
  return right;
}

// The first operand is finished before the others begin, of which one at most is run.
Effects EffectFinder::of_sequence(const Node& node) {
  Effects effects = of_value(*node.operands[0]);
  finish_writes(effects);
  for (const Node* operand : std::span(node.operands).subspan(1)) {
    merge(effects, of_value(*operand));
  }
  return effects;
}

Effects EffectFinder::of_call(const Node& call) {
  const Function* function = callee_of(call);
  const bool is_symmetric = function != nullptr && function->place.is_hidden() &&
                            is_among(function->name, " fmin fminf fmax fmaxf hypot hypotf ");
  Effects effects = of_unordered({call.operands.begin(), call.operands.end()}, is_symmetric);
  finish_writes(effects);
  if (function == nullptr) {
    return effects;
  }
  for (const auto& [own, touch] : summaries_[static_cast<size_t>(function->index)].touches) {
    if (const std::optional<Location> location = at_call(own, *function, call)) {
      Use& use = effects[*location];
      use.reading_call = touch.reads ? &call : use.reading_call;
      use.writing_call = touch.writes ? &call : use.writing_call;
    }
  }
  return effects;
}

// Interchangeable operands that are written alike, as in roll() + roll(), may come in any order.
Effects EffectFinder::of_unordered(const std::vector<const Node*>& operands,
                                   bool are_interchangeable) {
  Effects effects;
  std::set<uint64_t> shapes;
  for (const Node* operand : operands) {
    Effects more = of_value(*operand);
    const bool has_calls = std::ranges::any_of(
        more, [](const auto& entry) { return entry.second.writing_call != nullptr; });
    const bool is_repeat =
        are_interchangeable && has_calls && !shapes.insert(shape_of(*operand)).second;
    for (const auto& [location, use] : more) {
      if (const auto earlier = effects.find(location); earlier != effects.end()) {
        warn_of_clash(earlier->second, use, !is_repeat);
      }
    }
    merge(effects, std::move(more));
  }
  return effects;
}

void EffectFinder::warn_of_clash(const Use& one, const Use& other, bool minds_calls) {
  for (const auto& [first, second] : {std::pair(one, other), std::pair(other, one)}) {
    const Node* direct = second.read != nullptr ? second.read : second.write;
    const Node* call = first.writing_call;
    if (call == nullptr && second.write != nullptr) {
      call = first.reading_call;
    }
    if (first.write != nullptr && direct != nullptr) {
      warnings_.push_back({first.write->place, &message::changed_and_used, {name_of(*direct)}});
      return;
    }
    if (call != nullptr && direct != nullptr) {
      warnings_.push_back(
          {call->place, &message::call_and_use, {name_of(*direct), callee_of(*call)->name}});
      return;
    }
    if (minds_calls && first.writing_call != nullptr && second.reading_call != nullptr) {
      warnings_.push_back({call->place,
                           &message::call_and_call,
                           {callee_of(*call)->name, callee_of(*second.reading_call)->name}});
      return;
    }
  }
}

} // namespace subpixel::script
