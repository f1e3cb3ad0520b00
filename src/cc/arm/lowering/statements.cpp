#include <utility>

#include "base/sorting.hpp"
#include "cc/arm/lowering/lowering.hpp"

namespace subpixel::cc::arm {
namespace {

// A statement may have labels, which cannot be in two places.
bool has_statements(const Expression& node) {
  return node.body != nullptr ||
         std::ranges::any_of(node.operands, [](const auto* each) { return has_statements(*each); });
}

// Whether it is arithmetic on plain variables. `steps` is set if it moves one up or down.
bool only_counts(const Expression* node, bool& steps) {
  using Kind = Expression::Kind;
  if (node == nullptr) {
    return true;
  }
  const bool is_step = node->is(Kind::update) &&
                       (node->operation == Operator::add || node->operation == Operator::subtract);
  steps = steps || is_step;
  const bool is_plain = is_step || node->is(Kind::constant) || node->is(Kind::conversion) ||
                        node->is(Kind::binary) ||
                        (node->is(Kind::variable) && !node->type->is_volatile);
  return is_plain && std::ranges::all_of(node->operands, [&steps](const Expression* operand) {
           return only_counts(operand, steps);
         });
}

bool is_delay_loop(const Statement& loop) {
  bool steps = false;
  return loop.parts[0]->does_nothing() && only_counts(loop.value, steps) &&
         only_counts(loop.step, steps) && steps;
}

} // namespace

void Lowering::statement(const Statement& source) {
  location_ = source.location.is_hidden() ? location_ : source.location;
  switch (source.kind) {
  case Statement::Kind::block: {
    const size_t outer = cleanups_.size();
    statements(source);
    clean_up_to(outer);
    cleanups_.resize(outer);
    break;
  }
  case Statement::Kind::declaration:
    if (!source.variable->is_static && source.variable->has_initializer) {
      initialize(*source.variable);
    }
    if (source.variable->cleanup != nullptr) {
      cleanups_.push_back(source.variable);
    }
    break;
  case Statement::Kind::expression:
    if (source.value != nullptr) {
      value(*source.value);
    }
    break;
  case Statement::Kind::if_statement:
    if_statement(source);
    break;
  case Statement::Kind::while_or_for:
  case Statement::Kind::do_while:
    loop(source);
    break;
  case Statement::Kind::switch_statement:
    switch_statement(source);
    break;
  case Statement::Kind::case_label:
  case Statement::Kind::label:
    begin(block_of(source));
    break;
  case Statement::Kind::goto_statement:
    goto_statement(source);
    break;
  case Statement::Kind::break_statement:
  case Statement::Kind::continue_statement: {
    const Exit exit = source.kind == Statement::Kind::break_statement ? break_ : continue_;
    clean_up_to(exit.cleanups);
    jump(exit.block);
    break;
  }
  case Statement::Kind::return_statement:
    return_statement(source.value);
    break;
  }
}

void Lowering::statements(const Statement& source) {
  for (const Statement* part : source.parts) {
    statement(*part);
  }
  if (source.is_barrier) {
    emit(make(Opcode::barrier));
  }
}

void Lowering::clean_up_to(size_t count) {
  for (size_t left = cleanups_.size(); left > count; left--) {
    value(*cleanups_[left - 1]->cleanup);
  }
}

void Lowering::if_statement(const Statement& source) {
  const int yes = routine_.new_block();
  const int end = routine_.new_block();
  const int no = source.parts.size() > 1 ? routine_.new_block() : end;
  test(*source.value, yes, no);
  begin(yes);
  statement(*source.parts[0]);
  if (source.parts.size() > 1) {
    jump(end);
    begin(no);
    statement(*source.parts[1]);
  }
  begin(end);
}

// The test stands before the loop and again at its bottom, so that each turn takes one branch.
void Lowering::loop(const Statement& source) {
  const int body = routine_.new_block();
  const int step = routine_.new_block();
  const int again = routine_.new_block();
  const int end = routine_.new_block();
  if (source.kind == Statement::Kind::while_or_for && has_statements(*source.value)) {
    jump(again);
  } else if (source.kind == Statement::Kind::while_or_for) {
    test(*source.value, body, end);
  }
  const Exit outer_break = std::exchange(break_, {end, cleanups_.size()});
  const Exit outer_continue = std::exchange(continue_, {step, cleanups_.size()});
  const SourceLocation own = location_;
  begin(body);
  statement(*source.parts[0]);
  break_ = outer_break;
  continue_ = outer_continue;

  location_ = own;
  begin(step);
  if (is_delay_loop(source)) {
    // It was written for no optimiser, and so must take as long as with its counter in memory.
    const Place counter{.pointer = new_slot(4, 4), .is_volatile = true};
    store(counter, 0, load(counter, 0, Scalar::i32), Scalar::i32);
    load(counter, 0, Scalar::i32);
    load(counter, 0, Scalar::i32);
  }
  if (source.step != nullptr) {
    value(*source.step);
  }
  begin(again);
  test(*source.value, body, end);
  begin(end);
}

void Lowering::switch_statement(const Statement& source) {
  const Scalar type = source.value->type->scalar;
  const Value selector = value(*source.value);
  const int end = routine_.new_block();
  int otherwise = end;
  std::vector<const Statement*> cases;
  for (const Statement* label : source.labels) {
    if (label->value == nullptr) {
      otherwise = block_of(*label);
    } else {
      cases.push_back(label);
    }
  }
  search(selector, type, cases, otherwise);

  const Exit outer = std::exchange(break_, {end, cleanups_.size()});
  statement(*source.parts[0]);
  break_ = outer;
  begin(end);
}

// By halves, until few enough are left to try in turn.
void Lowering::search(Value selector, Scalar type, std::span<const Statement* const> labels,
                      int otherwise) {
  constexpr size_t most_in_turn = 4;
  const auto go_if = [&](Operator comparison, const Expression& bound, int yes, int no) {
    const Value truth = compute(comparison, type, selector, constant_of(bound.value, type));
    branch(Condition::not_equal, truth.low, constant(0), yes, no);
  };
  std::vector<const Statement*> sorted(labels.begin(), labels.end());
  const Word flip = type == Scalar::u64 ? Word{1} << 63 : 0;
  sort_by(sorted, [flip](const Statement* label) { return signed_of(label->value->value ^ flip); });
  if (sorted.size() > most_in_turn) {
    const size_t middle = sorted.size() / 2;
    const int below = routine_.new_block();
    const int above = routine_.new_block();
    go_if(Operator::less, *sorted[middle]->value, below, above);
    begin(below);
    search(selector, type, std::span(sorted).first(middle), otherwise);
    begin(above);
    search(selector, type, std::span(sorted).subspan(middle), otherwise);
    return;
  }
  for (const Statement* label : sorted) {
    const int next = routine_.new_block();
    if (label->step == nullptr) {
      go_if(Operator::not_equal, *label->value, next, block_of(*label));
    } else {
      const int is_past_start = routine_.new_block();
      go_if(Operator::greater_equal, *label->value, is_past_start, next);
      begin(is_past_start);
      go_if(Operator::greater, *label->step, next, block_of(*label));
    }
    begin(next);
  }
  jump(otherwise);
}

void Lowering::goto_statement(const Statement& source) {
  if (source.target == nullptr) {
    const Value chosen = value(*source.value);
    if (!computed_goto_) {
      computed_goto_ = {routine_.new_block(), new_variable(Scalar::u32)};
    }
    const auto [dispatch, label] = *computed_goto_;
    assign(label, chosen, Scalar::u32);
    jump(dispatch);
    return;
  }
  const auto stays = [&source](const Variable* variable) {
    return variable->scope.contains(source.target->position);
  };
  clean_up_to(
      static_cast<size_t>(std::ranges::partition_point(cleanups_, stays) - cleanups_.begin()));
  jump(block_of(*source.target));
}

void Lowering::return_statement(const Expression* result) {
  const Type& type = *function_.type->inner;
  const Value given = result != nullptr ? value(*result) : Value{};
  Instruction instruction = make(Opcode::return_values);
  if (type.is_scalar()) {
    instruction.operands = {given.low, given.high};
    instruction.operands.resize(is_wide(type.scalar) ? 2 : 1);
  } else if (type.record != nullptr && result != nullptr) {
    write({.pointer = result_address_}, given, type);
  }
  clean_up_to(0);
  if (stack_mark_) {
    call_library("__stack_restore", {*stack_mark_});
  }
  emit(std::move(instruction));
  block_ = routine_.new_block();
}

int Lowering::block_of(const Statement& label) {
  const auto [entry, is_new] = labels_.try_emplace(&label, 0);
  return is_new ? entry->second = routine_.new_block() : entry->second;
}

void Lowering::test(const Expression& node, int yes, int no) {
  const bool keeps_truth =
      node.is(Expression::Kind::conversion) && node.operands[0]->type->is_scalar() &&
      (node.type->scalar == Scalar::boolean || node.operands[0]->type->scalar == Scalar::boolean);
  const bool is_or = node.is(Expression::Kind::logical_or);
  const bool is_against_zero = node.is(Expression::Kind::binary) &&
                               node.operands[1]->is(Expression::Kind::constant) &&
                               node.operands[1]->value == 0 && !is_floating_type(node.working_type);
  if (keeps_truth || (is_against_zero && node.operation == Operator::not_equal)) {
    test(*node.operands[0], yes, no);
  } else if (is_against_zero && node.operation == Operator::equal) {
    test(*node.operands[0], no, yes); // NOLINT(readability-suspicious-call-argument)
  } else if (is_or || node.is(Expression::Kind::logical_and)) {
    const int second = routine_.new_block();
    test(*node.operands[0], is_or ? yes : second, is_or ? second : no);
    begin(second);
    test(*node.operands[1], yes, no);
  } else {
    const SourceLocation outer = location_;
    const Value truth = convert(value(node), scalar_of(*node.type), Scalar::boolean);
    location_ = node.location.is_hidden() ? outer : node.location;
    branch(Condition::not_equal, truth.low, constant(0), yes, no);
    location_ = outer;
  }
}

} // namespace subpixel::cc::arm
