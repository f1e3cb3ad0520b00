#include "cc/bytecode/loops.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>

namespace subpixel::cc {
namespace {

// An optimiser has too few registers to do much for a longer one.
constexpr int longest_loop = 200;

bool adds_constant(const Instruction& instruction) {
  const bool adds =
      instruction.operation == Operator::add || instruction.operation == Operator::subtract;
  return instruction.op == Op::compute_constant && adds && !is_floating_type(instruction.type);
}

bool counts(const Instruction& instruction) {
  return adds_constant(instruction) && instruction.a == instruction.b;
}

class Loop {
public:
  Loop(std::span<const Instruction> body, const std::set<int>& variables) {
    for (const Instruction& instruction : body) {
      note_effects(instruction, variables);
    }
  }

  // Takes the instructions in order, as if none were jumped over.
  InLoop follow(const Instruction& instruction) {
    if (!writes_slot(instruction.op) || counts(instruction)) {
      return InLoop::every_turn;
    }
    const InLoop kind =
        carried_.contains(instruction.a) ? InLoop::every_turn : kind_of(instruction);
    slots_[instruction.a] = kind;
    return kind;
  }

private:
  void note_effects(const Instruction& instruction, const std::set<int>& variables) {
    const Op op = instruction.op;
    if (op == Op::store) {
      stored_sizes_.insert(size_of(instruction.type));
    }
    may_store_anything_ = may_store_anything_ || op == Op::call || op == Op::copy_bytes;
    if (!writes_slot(op)) {
      return;
    }
    const bool is_first = !slots_.contains(instruction.a);
    slots_[instruction.a] = is_first && counts(instruction) ? InLoop::linear : InLoop::every_turn;
    if (!is_first && variables.contains(instruction.a)) {
      carried_.insert(instruction.a);
    }
  }

  [[nodiscard]] InLoop of(int slot) const {
    const auto found = slots_.find(slot);
    return found == slots_.end() ? InLoop::invariant : found->second;
  }

  [[nodiscard]] static InLoop sum_of(InLoop one, InLoop other) {
    return one == InLoop::every_turn || other == InLoop::every_turn ? InLoop::every_turn
                                                                    : std::max(one, other);
  }

  [[nodiscard]] InLoop computed(const Instruction& instruction) const {
    const InLoop left = of(instruction.b);
    const InLoop right = instruction.op == Op::compute ? of(instruction.c) : InLoop::invariant;
    const Operator operation = instruction.operation;
    const bool stays_linear = operation == Operator::add || operation == Operator::subtract ||
                              (operation == Operator::multiply && left != right) ||
                              (operation == Operator::shift_left && right == InLoop::invariant);
    const InLoop kind = sum_of(left, right);
    return kind != InLoop::linear || (stays_linear && !is_floating_type(instruction.type))
               ? kind
               : InLoop::every_turn;
  }

  // A store of a byte may change anything, and any other only what has its own type.
  [[nodiscard]] bool may_change(const Instruction& load) const {
    const int size = size_of(load.type);
    return load.access == Access::is_volatile || may_store_anything_ || stored_sizes_.contains(1) ||
           (load.type != Scalar::pointer && stored_sizes_.contains(size));
  }

  [[nodiscard]] InLoop kind_of(const Instruction& instruction) const {
    switch (instruction.op) {
    case Op::constant:
    case Op::local_address:
      return InLoop::invariant;
    case Op::copy:
    case Op::pointer_offset:
      return of(instruction.b);
    case Op::convert: {
      const bool is_whole =
          !is_floating_type(instruction.type) && !is_floating_type(instruction.from);
      return is_whole || of(instruction.b) == InLoop::invariant ? of(instruction.b)
                                                                : InLoop::every_turn;
    }
    case Op::compute:
    case Op::compute_constant:
      return computed(instruction);
    case Op::pointer_step:
      return sum_of(of(instruction.b), of(instruction.c));
    case Op::load:
      return of(instruction.b) == InLoop::invariant && !may_change(instruction)
                 ? InLoop::invariant
                 : InLoop::every_turn;
    default:
      return InLoop::every_turn;
    }
  }

  // Those that the loop writes.
  std::map<int, InLoop> slots_;
  // Variables that it writes in more than one place.
  std::set<int> carried_;
  std::set<int> stored_sizes_;
  bool may_store_anything_ = false;
};

// It does nothing but step a counter by 1, and compare that.
bool is_delay(std::span<const Instruction> body, std::span<const LoopWork> work) {
  int operations = 0;
  bool steps = false;
  for (size_t i = 0; i + 1 < body.size(); i++) {
    const Instruction& instruction = body[i];
    const Op op = instruction.op;
    if (op == Op::compute || op == Op::compute_constant) {
      operations += work[i].kind == InLoop::invariant ? 0 : 1;
      steps = steps || (adds_constant(instruction) && instruction.value == 1);
    } else if (work[i].kind != InLoop::invariant && op != Op::constant && op != Op::copy &&
               op != Op::convert && op != Op::check_set) {
      return false;
    }
  }
  return steps && operations <= 2;
}

} // namespace

std::vector<LoopWork> loop_work_in(const Program& program, const CompiledFunction& routine) {
  const auto code = std::span(program.code)
                        .subspan(static_cast<size_t>(routine.start),
                                 static_cast<size_t>(routine.end - routine.start));
  std::set<int> variables;
  for (const Local& local : routine.locals) {
    variables.insert(local.slot);
  }
  // From each loop's first instruction to its last, the innermost first.
  std::map<int, int, std::greater<>> loops;
  for (int at = 0; at < std::ssize(code); at++) {
    const Instruction& instruction = code[static_cast<size_t>(at)];
    const int top = instruction.c - routine.start;
    if (is_branch(instruction.op) && top > 0 && top <= at && at - top < longest_loop) {
      loops[top] = at;
    }
  }

  std::vector<LoopWork> work(code.size());
  for (const auto& [top, bottom] : loops) {
    const auto first = static_cast<size_t>(top);
    const auto body = code.subspan(first, static_cast<size_t>(bottom - top) + 1);
    Loop loop(body, variables);
    for (size_t i = 0; i < body.size(); i++) {
      const InLoop kind = loop.follow(body[i]);
      if (work[first + i].before_loop < 0) {
        work[first + i] = {kind, routine.start + top - 1};
      }
    }
    if (const auto own = std::span(work).subspan(first, body.size()); is_delay(body, own)) {
      std::ranges::fill(own, LoopWork{InLoop::delay, routine.start + top - 1});
    }
  }
  return work;
}

} // namespace subpixel::cc
