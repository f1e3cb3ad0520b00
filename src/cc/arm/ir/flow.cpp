#include "cc/arm/ir/flow.hpp"

#include <algorithm>
#include <ranges>
#include <span>
#include <utility>

#include "base/sorting.hpp"

namespace subpixel::cc::arm {
namespace {

// Reverse post-order, in which a block's first successor comes as early as it can.
std::vector<int> order_of(const Routine& routine) {
  std::vector<int> order;
  Table<int> next_successor(routine.blocks.count(), -1);
  std::vector<int> path{0};
  next_successor[0] = 0;
  while (!path.empty()) {
    const int block = path.back();
    const std::vector<int>& successors = routine.blocks[block].back().blocks;
    if (next_successor[block] == std::ssize(successors)) {
      order.push_back(block);
      path.pop_back();
    } else if (const int next = successors.rbegin()[next_successor[block]++];
               next_successor[next] < 0) {
      next_successor[next] = 0;
      path.push_back(next);
    }
  }
  std::ranges::reverse(order);
  return order;
}

} // namespace

Flow::Flow(const Routine& routine)
    : order(order_of(routine)), rank(routine.blocks.count(), -1),
      predecessors(routine.blocks.count(), {}), dominator(routine.blocks.count(), -1),
      entered_(routine.blocks.count(), 0), left_(routine.blocks.count(), 0) {
  int count = 0;
  for (const int block : order) {
    rank[block] = count++;
    for (const int successor : routine.blocks[block].back().blocks) {
      predecessors[successor].push_back(block);
    }
  }
  find_dominators();
  number_tree();
}

// Cooper, Harvey and Kennedy's method.
void Flow::find_dominators() {
  const auto common = [this](int one, int other) {
    while (one != other) {
      int& later = rank[one] > rank[other] ? one : other;
      later = dominator[later];
    }
    return one;
  };
  dominator[0] = 0;
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (const int block : std::span(order).subspan(1)) {
      int found = -1;
      // The latest first, so that a long chain of tests is climbed only once.
      for (const int from : std::views::reverse(predecessors[block])) {
        if (dominator[from] >= 0) {
          found = found < 0 ? from : common(found, from);
        }
      }
      has_changed = std::exchange(dominator[block], found) != found || has_changed;
    }
  }
}

void Flow::number_tree() {
  Table<int> sizes(rank.count(), 1);
  for (size_t i = order.size() - 1; i > 0; i--) {
    sizes[dominator[order[i]]] += sizes[order[i]];
  }
  tree_order.resize(order.size());
  for (const int block : order) {
    // Until its children have been placed, `left_` is where the next of them goes.
    entered_[block] = block == 0 ? 0 : left_[dominator[block]];
    left_[dominator[block]] += block == 0 ? 0 : sizes[block];
    left_[block] = entered_[block] + 1;
    tree_order[static_cast<size_t>(entered_[block])] = block;
  }
}

std::vector<Loop> Flow::loops() const {
  std::vector<Loop> found;
  Table<int> last_header(rank.count(), -1);
  for (const int header : std::views::reverse(order)) {
    Loop loop{.header = header, .blocks = {header}};
    for (const int from : predecessors[header]) {
      if (dominates(header, from)) {
        loop.latches.push_back(from);
      }
    }
    if (loop.latches.empty()) {
      continue;
    }
    last_header[header] = header;
    for (std::vector<int> waiting = loop.latches; !waiting.empty();) {
      const int block = waiting.back();
      waiting.pop_back();
      if (last_header[block] != header) {
        loop.is_innermost = loop.is_innermost && last_header[block] < 0;
        last_header[block] = header;
        loop.blocks.push_back(block);
        waiting.insert(waiting.end(), predecessors[block].begin(), predecessors[block].end());
      }
    }
    sort_by(loop.blocks, [this](int block) { return rank[block]; });
    found.push_back(std::move(loop));
  }
  return found;
}

Table<float> Flow::frequencies() const {
  constexpr float turns = 10;
  constexpr float most = 1e9F;
  Table<float> frequency(rank.count(), 0);
  Table<int> is_placed(rank.count(), 0);
  for (const int block : order) {
    frequency[block] = 1;
  }
  for (const Loop& loop : loops()) {
    for (const int block : loop.blocks) {
      // What an `if` guards runs about half of the time.
      const bool is_guarded = is_placed[block] == 0 && !dominates(block, loop.latches.back());
      frequency[block] = std::min(most, frequency[block] * (is_guarded ? turns / 2 : turns));
      is_placed[block] = 1;
    }
  }
  return frequency;
}

int split_edge(Routine& routine, int from, int to) {
  const int middle = routine.new_block();
  Instruction& last = routine.blocks[from].back();
  routine.blocks[middle].push_back(make_jump(to, last.location));
  std::ranges::replace(last.blocks, to, middle);
  rename_predecessor(routine.blocks[to], from, middle);
  return middle;
}

void rename_predecessor(Block& block, int before, int now) {
  for (size_t i = 0; i < block.size() && block[i].is(Opcode::phi); i++) {
    std::ranges::replace(block[i].blocks, before, now);
  }
}

Operand operand_from(const Instruction& phi, int block) {
  return phi.operands.begin()[std::ranges::find(phi.blocks, block) - phi.blocks.begin()];
}

Table<int> use_counts(const Routine& routine) {
  Table<int> counts(routine.register_count, 0);
  for (const Block& block : routine.blocks) {
    for (const Instruction& instruction : block) {
      for (const Operand operand : instruction.operands) {
        if (!operand.is_constant()) {
          counts[operand.reg]++;
        }
      }
    }
  }
  return counts;
}

} // namespace subpixel::cc::arm
