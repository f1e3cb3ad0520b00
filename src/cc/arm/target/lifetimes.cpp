#include "cc/arm/target/lifetimes.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace subpixel::cc::arm {
namespace {

struct Mentions {
  // The blocks that read it before they set it, and those that set it.
  std::vector<int> read_in;
  std::vector<int> set_in;
};

Table<Mentions> mentions_in(const Routine& routine) {
  Table<Mentions> mentions(routine.register_count, {});
  const auto ends_with = [](const std::vector<int>& blocks, int block) {
    return !blocks.empty() && blocks.back() == block;
  };
  for (int block = 0; block < routine.blocks.count(); block++) {
    for (const Instruction& instruction : routine.blocks[block]) {
      for (const Operand operand : instruction.operands) {
        if (operand.reg >= first_virtual && !ends_with(mentions[operand.reg].set_in, block)) {
          mentions[operand.reg].read_in.push_back(block);
        }
      }
      if (instruction.result >= first_virtual) {
        mentions[instruction.result].set_in.push_back(block);
      }
    }
  }
  return mentions;
}

// For each block, the registers that are wanted after it. Each is followed back from its readers.
Table<std::vector<Register>> live_after_blocks(const Routine& routine) {
  const Flow flow(routine);
  Table<Mentions> mentions = mentions_in(routine);
  Table<std::vector<Register>> live(routine.blocks.count(), {});
  Table<Register> sets(routine.blocks.count(), no_register);
  for (Register reg = first_virtual; reg < routine.register_count; reg++) {
    for (const int block : mentions[reg].set_in) {
      sets[block] = reg;
    }
    for (std::vector<int>& waiting = mentions[reg].read_in; !waiting.empty();) {
      const int block = waiting.back();
      waiting.pop_back();
      for (const int from : flow.predecessors[block]) {
        if (!live[from].empty() && live[from].back() == reg) {
          continue;
        }
        live[from].push_back(reg);
        if (sets[from] != reg) {
          waiting.push_back(from);
        }
      }
    }
  }
  return live;
}

// It goes backward through the routine, so each register's spans come last first.
class Recorder {
public:
  explicit Recorder(const Routine& routine)
      : lifetimes(routine.register_count, {}), ends_(routine.register_count, -1) {}

  void read(Register reg, int end) {
    if (ends_[reg] < 0) {
      open_.push_back(reg);
    }
    ends_[reg] = std::max(ends_[reg], end);
  }

  void set(Register reg, int start) {
    const int end = std::max(std::exchange(ends_[reg], -1), start + 1);
    Lifetime& spans = lifetimes[reg];
    if (!spans.empty() && spans.back().start <= end) {
      spans.back().start = start;
    } else {
      spans.push_back({start, end});
    }
  }

  void pass(const Instruction& instruction, int point, bool is_arm) {
    if (instruction.is_call()) {
      for (const Register spoiled : {0, 1, 2, 3, lr}) {
        set(spoiled, point + 1);
      }
    }
    if (instruction.result != no_register) {
      set(instruction.result, point + (sets_result_early(instruction, is_arm) ? 0 : 1));
    }
    for (const Operand operand : instruction.operands) {
      if (!operand.is_constant()) {
        read(operand.reg, point + 1);
      }
    }
  }

  void begin_block(int start) {
    for (const Register reg : std::exchange(open_, {})) {
      if (ends_[reg] >= 0) {
        set(reg, start);
      }
    }
  }

  Table<Lifetime> lifetimes;

private:
  Table<int> ends_;
  std::vector<Register> open_;
};

} // namespace

Table<Lifetime> lifetimes_in(const Routine& routine) {
  const Table<std::vector<Register>> live = live_after_blocks(routine);
  Recorder recorder(routine);
  int point = 2 * routine.size();
  for (int block = routine.blocks.count() - 1; block >= 0; block--) {
    for (const Register reg : live[block]) {
      recorder.read(reg, point);
    }
    for (const Instruction& instruction : std::views::reverse(routine.blocks[block])) {
      point -= 2;
      recorder.pass(instruction, point, routine.is_arm);
    }
    recorder.begin_block(point);
  }
  for (Lifetime& lifetime : recorder.lifetimes) {
    std::ranges::reverse(lifetime);
  }
  return std::move(recorder.lifetimes);
}

bool overlap(const Lifetime& one, const Lifetime& other) {
  const Lifetime& shorter = one.size() < other.size() ? one : other;
  const Lifetime& longer = one.size() < other.size() ? other : one;
  return std::ranges::any_of(shorter, [&longer](Span span) {
    const auto next = std::ranges::upper_bound(longer, span.start, {}, &Span::end);
    return next != longer.end() && next->start < span.end;
  });
}

Lifetime joined(const Lifetime& one, const Lifetime& other) {
  Lifetime all;
  std::ranges::merge(one, other, std::back_inserter(all), {}, &Span::start, &Span::start);
  return all;
}

} // namespace subpixel::cc::arm
