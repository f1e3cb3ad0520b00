// Collects a function's code, with its labels and the pools of constants that lie among it.
#pragma once

#include "cc/arm/target/target.hpp"

namespace subpixel::cc::arm {

class Assembler {
public:
  // `lengths` has, for each branch, how many times it has been found too short.
  Assembler(bool is_arm, int label_count, Table<int>& lengths)
      : is_arm_(is_arm), labels_(label_count, 0), lengths_(lengths) {}

  // One instruction of 16 bits in Thumb, or of 32 in ARM.
  void put(uint32_t bits);
  void set_location(SourceLocation location);

  int new_label();
  void place(int label);
  void branch(Condition condition, int label);
  // A Thumb BL.
  void call_label(int label);
  void call_symbol(const std::string& symbol);
  // Of `value`, plus the address of any symbol.
  void load_constant(Register to, uint32_t value, const std::string& symbol = "",
                     Condition condition = Condition::always);
  // Between instructions. `is_passed` says whether the code before runs on to here.
  void offer_pool(bool is_passed);

  // Returns false if a branch does not reach, and all has to be assembled again.
  bool finish(Section& section);

  // It has a jump that is a BL, and so spoils lr.
  [[nodiscard]] bool has_far_jump() const;

private:
  enum class Form : uint8_t { thumb_conditional, thumb_plain, thumb_far, arm };

  struct Branch {
    uint32_t at = 0;
    Form form = Form::arm;
    int label = 0;
    // Its place in `lengths`, or -1.
    int number = -1;
  };

  struct Literal {
    uint32_t value = 0;
    std::string symbol;
    std::vector<uint32_t> loads;
  };

  [[nodiscard]] uint32_t here() const {
    return static_cast<uint32_t>(section_.bytes.size());
  }
  void put_bytes(uint32_t bits, int count);
  void add_bits(uint32_t at, uint32_t bits);
  void put_branch(Form form, Condition condition, int label, int number = -1);
  bool fill_in(const Branch& branch);
  void put_pool();

  bool is_arm_;
  Section section_;
  Table<uint32_t> labels_;
  Table<int>& lengths_;
  int branch_count_ = 0;
  std::vector<Branch> branches_;
  std::vector<Literal> pool_;
  SourceLocation location_;
};

} // namespace subpixel::cc::arm
