#include "cc/arm/target/assembler.hpp"

#include <utility>

namespace subpixel::cc::arm {
namespace {

// How far a load reaches, less room for the longest run of code that is offered no pool.
constexpr uint32_t thumb_pool_reach = 1020 - 100;
constexpr uint32_t arm_pool_reach = 4092 - 400;
// The length at which a Thumb branch has become a BL.
constexpr int longest = 2;

uint32_t bits_of(Condition condition) {
  return static_cast<uint32_t>(condition);
}

} // namespace

void Assembler::put_bytes(uint32_t bits, int count) {
  for (int byte = 0; byte < count; byte++) {
    section_.bytes += static_cast<char>(bits >> 8 * byte);
  }
}

void Assembler::add_bits(uint32_t at, uint32_t bits) {
  for (; bits != 0; bits >>= 8) {
    char& byte = section_.bytes[at++];
    byte = static_cast<char>(static_cast<uint8_t>(byte) | (bits & 0xFF));
  }
}

void Assembler::put(uint32_t bits) {
  std::vector<LineRow>& lines = section_.lines;
  if (lines.empty() || lines.back().is_data || lines.back().location.line != location_.line ||
      lines.back().location.file != location_.file) {
    lines.push_back({here(), location_});
  }
  put_bytes(bits, is_arm_ ? 4 : 2);
}

void Assembler::set_location(SourceLocation location) {
  location_ = location.is_hidden() ? location_ : location;
}

int Assembler::new_label() {
  labels_.push_back(0);
  return labels_.count() - 1;
}

void Assembler::place(int label) {
  labels_[label] = here();
}

void Assembler::put_branch(Form form, Condition condition, int label, int number) {
  branches_.push_back({here(), form, label, number});
  if (form == Form::arm) {
    put(bits_of(condition) << 28 | 0x0A000000);
  } else if (form == Form::thumb_far) {
    put(0xF000);
    put(0xF800);
  } else {
    put(form == Form::thumb_plain ? 0xE000 : 0xD000 | bits_of(condition) << 8);
  }
}

void Assembler::branch(Condition condition, int label) {
  if (is_arm_) {
    put_branch(Form::arm, condition, label);
    return;
  }
  const int number = branch_count_++;
  const bool is_conditional = condition != Condition::always;
  if (number == lengths_.count()) {
    lengths_.push_back(is_conditional ? 0 : 1);
  }
  if (lengths_[number] == 0) {
    put_branch(Form::thumb_conditional, condition, label, number);
    return;
  }
  const int past = new_label();
  if (is_conditional) {
    put_branch(Form::thumb_conditional, opposite(condition), past);
  }
  put_branch(lengths_[number] < longest ? Form::thumb_plain : Form::thumb_far, condition, label,
             number);
  place(past);
}

void Assembler::call_label(int label) {
  put_branch(Form::thumb_far, Condition::always, label);
}

void Assembler::call_symbol(const std::string& symbol) {
  using Kind = Relocation::Kind;
  section_.relocations.push_back({is_arm_ ? Kind::arm_branch : Kind::thumb_call, here(), symbol});
  // As an assembler leaves them: a call of the instruction itself.
  put(is_arm_ ? 0xEBFFFFFE : 0xF7FF);
  if (!is_arm_) {
    put(0xFFFE);
  }
}

void Assembler::load_constant(Register to, uint32_t value, const std::string& symbol,
                              Condition condition) {
  auto literal = std::ranges::find_if(
      pool_, [&](const Literal& each) { return each.value == value && each.symbol == symbol; });
  if (literal == pool_.end()) {
    literal = pool_.insert(pool_.end(), {value, symbol});
  }
  literal->loads.push_back(here());
  const auto reg = static_cast<uint32_t>(to);
  put(is_arm_ ? bits_of(condition) << 28 | 0x059F0000 | reg << 12 : 0x4800 | reg << 8);
}

void Assembler::offer_pool(bool is_passed) {
  if (pool_.empty()) {
    return;
  }
  const auto span = static_cast<uint32_t>(here() - pool_[0].loads[0] + 4 * pool_.size());
  const uint32_t reach = is_arm_ ? arm_pool_reach : thumb_pool_reach;
  // Where nothing has to jump over it, it comes early.
  if (span < (is_passed ? reach : reach / 2)) {
    return;
  }
  const int past = new_label();
  if (is_passed) {
    put_branch(is_arm_ ? Form::arm : Form::thumb_plain, Condition::always, past);
  }
  put_pool();
  place(past);
}

void Assembler::put_pool() {
  if (pool_.empty()) {
    return;
  }
  section_.lines.push_back({here(), location_, true});
  put_bytes(0, static_cast<int>(here() % 4));
  for (const Literal& literal : std::exchange(pool_, {})) {
    for (const uint32_t load : literal.loads) {
      // The processor is two instructions ahead.
      add_bits(load, is_arm_ ? here() - (load + 8) : (here() - (load + 4) / 4 * 4) / 4);
    }
    if (!literal.symbol.empty()) {
      section_.relocations.push_back({Relocation::Kind::word, here(), literal.symbol});
    }
    put_bytes(literal.value, 4);
  }
}

bool Assembler::fill_in(const Branch& branch) {
  const uint32_t bytes = labels_[branch.label] - branch.at - (is_arm_ ? 8 : 4);
  if (branch.form == Form::arm) {
    add_bits(branch.at, bytes >> 2 & 0x00FFFFFF);
  } else if (branch.form == Form::thumb_far) {
    add_bits(branch.at, (bytes >> 12 & 0x7FF) | (bytes >> 1 & 0x7FF) << 16);
  } else {
    const uint32_t reach = branch.form == Form::thumb_plain ? 2048 : 256;
    add_bits(branch.at, bytes >> 1 & (reach - 1));
    return bytes + reach < 2 * reach;
  }
  return true;
}

bool Assembler::finish(Section& section) {
  put_pool();
  bool do_all_reach = true;
  for (const Branch& branch : branches_) {
    if (!fill_in(branch)) {
      lengths_[branch.number]++;
      do_all_reach = false;
    }
  }
  section.bytes = std::move(section_.bytes);
  section.relocations = std::move(section_.relocations);
  section.lines = std::move(section_.lines);
  return do_all_reach;
}

bool Assembler::has_far_jump() const {
  return std::ranges::find(lengths_, longest) != lengths_.end();
}

} // namespace subpixel::cc::arm
