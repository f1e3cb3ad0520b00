#include "cc/bytecode/repeats.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include "runtime/builtins.hpp"

namespace subpixel::cc {
namespace {

bool calls_maths(const Instruction& instruction, const Program& program) {
  if (instruction.op != Op::call || program.call_sites[instruction.value].routine < 0) {
    return false;
  }
  const auto index = static_cast<size_t>(program.call_sites[instruction.value].routine);
  const int builtin = program.routines[index].builtin;
  return builtin >= 0 && builtins()[static_cast<size_t>(builtin)].kind == BuiltinKind::maths;
}

bool is_floating_work(const Instruction& instruction, const Program& program) {
  const Op op = instruction.op;
  const bool computes = op == Op::compute || op == Op::compute_constant || op == Op::convert;
  return (computes && is_floating_type(instruction.type)) || calls_maths(instruction, program);
}

// Local value numbering: two slots that have the same number hold the same value.
class ValueNumbers {
public:
  explicit ValueNumbers(const Program& program) : program_(&program) {}

  // Returns whether it makes a value that was made before.
  bool follow(const Instruction& instruction) {
    const Op op = instruction.op;
    const bool may_store = op == Op::store || op == Op::copy_bytes || op == Op::clear_bytes ||
                           (op == Op::call && !calls_maths(instruction, *program_));
    if (may_store || instruction.access == Access::is_volatile) {
      memory_ = next_number_++;
    }
    if (op == Op::copy) {
      slots_[instruction.a] = number_in(instruction.b);
    }
    if (op == Op::copy || !writes_slot(op)) {
      return false;
    }
    const auto [known, is_new] = values_.try_emplace(key_of(instruction), 0);
    if (is_new) {
      known->second = next_number_++;
    }
    slots_[instruction.a] = known->second;
    return !is_new;
  }

private:
  using Key = std::array<Word, 6>;

  Word number_in(int slot) {
    return slots_.try_emplace(slot, next_number_++).first->second;
  }

  Key key_of(const Instruction& instruction) {
    const auto key = [&instruction](Word first, Word second, Word third) {
      return Key{static_cast<Word>(instruction.op),
                 static_cast<Word>(instruction.operation),
                 static_cast<Word>(instruction.type),
                 first,
                 second,
                 third};
    };
    const auto [b, c] = std::pair(instruction.b, instruction.c);
    switch (instruction.op) {
    case Op::constant:
    case Op::local_address:
      return key(instruction.value, static_cast<Word>(b), 0);
    case Op::compute_constant:
    case Op::convert:
    case Op::pointer_offset:
      return key(instruction.value, number_in(b), 0);
    case Op::load:
      return key(memory_, number_in(b), 0);
    case Op::call: {
      const bool has_two = program_->call_sites[instruction.value].arguments.size() > 1;
      return calls_maths(instruction, *program_)
                 ? key(number_in(b), number_in(c), has_two ? number_in(c + 1) : 0)
                 : key(memory_, 0, 0);
    }
    default:
      return key(instruction.value, number_in(b), number_in(c));
    }
  }

  const Program* program_;
  std::map<int, Word> slots_;
  std::map<Key, Word> values_;
  // Stands for all of memory, since the last store.
  Word memory_ = 0;
  Word next_number_ = 1;
};

} // namespace

std::vector<bool> repeats_in(const Program& program, const CompiledFunction& routine) {
  const auto code = std::span(program.code)
                        .subspan(static_cast<size_t>(routine.start),
                                 static_cast<size_t>(routine.end - routine.start));
  const auto is_wanted = [&program](const Instruction& instruction) {
    return is_floating_work(instruction, program);
  };
  std::vector<bool> repeats(code.size());
  if (std::ranges::none_of(code, is_wanted)) {
    return repeats;
  }

  std::vector<bool> is_jumped_to(code.size() + 1);
  for (const Instruction& instruction : code) {
    const auto target = static_cast<size_t>(instruction.c - routine.start);
    if (is_branch(instruction.op) && target < code.size()) {
      is_jumped_to[target] = true;
    }
  }
  ValueNumbers numbers(program);
  for (size_t at = 0; at < code.size(); at++) {
    if (is_jumped_to[at]) {
      numbers = ValueNumbers(program);
    }
    repeats[at] = numbers.follow(code[at]) && is_wanted(code[at]);
  }
  return repeats;
}

} // namespace subpixel::cc
