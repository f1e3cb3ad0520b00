// How a routine's blocks lead to each other: their order, their dominators and their loops.
#pragma once

#include "cc/arm/ir/ir.hpp"

namespace subpixel::cc::arm {

struct Loop {
  int header = 0;
  // In the flow's order, with those of inner loops.
  std::vector<int> blocks;
  // Those that go back to the header.
  std::vector<int> latches;
  bool is_innermost = true;
};

// It describes the routine as it was, until a jump or a branch is changed.
class Flow {
public:
  explicit Flow(const Routine& routine);

  // Whether every way to `block` passes through `first`.
  [[nodiscard]] bool dominates(int first, int block) const {
    return entered_[first] <= entered_[block] && entered_[block] < left_[first];
  }
  // Inner loops come before those around them.
  [[nodiscard]] std::vector<Loop> loops() const;
  // A guess at how often each block runs, where the first runs once.
  [[nodiscard]] Table<float> frequencies() const;

  // The blocks that can be reached. Each comes before those that it leads to, but for loops.
  std::vector<int> order;
  // Of the blocks in that order. It is -1 for any other.
  Table<int> rank;
  Table<std::vector<int>> predecessors;
  // The nearest one.
  Table<int> dominator;
  // The same blocks, with each followed by all that it dominates.
  std::vector<int> tree_order;

private:
  void find_dominators();
  void number_tree();

  Table<int> entered_;
  Table<int> left_;
};

// Puts a new block on the way from one to the other, and returns it.
int split_edge(Routine& routine, int from, int to);

// The phis of `block` get from `now` what they got from `before`.
void rename_predecessor(Block& block, int before, int now);

// What the phi gets from that block.
[[nodiscard]] Operand operand_from(const Instruction& phi, int block);

// How many operands name each register.
[[nodiscard]] Table<int> use_counts(const Routine& routine);

} // namespace subpixel::cc::arm
