// Turns what went wrong into a fault or a warning, with the values.
#include <algorithm>
#include <numeric>
#include <ranges>

#include "cc/lexer/characters.hpp"
#include "vm/machine.hpp"
#include "vm/messages.hpp"

namespace subpixel::vm {
namespace {

// A machine that goes on could otherwise collect one for every instruction.
constexpr size_t most_warnings = 200;

std::string text_in(const Variable& string) {
  return valid_utf8(excerpt(string.bytes.substr(0, string.bytes.find('\0'))));
}

std::string name_of_area(uint32_t start) {
  switch (start) {
  case address::ewram:
    return "EWRAM";
  case address::palette:
    return translate(message::the_palette);
  case address::vram:
    return "VRAM";
  case address::sprites:
    return "OAM";
  case address::rom:
    return "ROM";
  case address::save_memory:
    return "SRAM";
  default:
    return start < address::registers ? "IWRAM" : translate(message::the_registers);
  }
}

// For an address in a mirror of video memory.
uint32_t nearest_video_memory(uint32_t at) {
  if (at < std::midpoint(address::palette, address::vram)) {
    return address::palette;
  }
  return at < std::midpoint(address::vram, address::sprites) ? address::vram : address::sprites;
}

int64_t floor_divided(int64_t dividend, int64_t divisor) {
  return dividend / divisor - (dividend % divisor < 0 ? 1 : 0);
}

} // namespace

MessageArguments pixel_details(int64_t pixel) {
  const int64_t y = floor_divided(pixel, 240);
  return {std::to_string(pixel), std::to_string(pixel - 240 * y), std::to_string(y)};
}

// The innermost one that the student wrote.
int Machine::visible_instruction() const {
  int found = blamed_.value_or(next_);
  for (const Frame& frame : std::views::reverse(frames_)) {
    if (!program_->debug_info[static_cast<size_t>(found)].location.is_hidden() || frame.call < 0) {
      break;
    }
    found = frame.call;
  }
  return found;
}

SourceLocation Machine::location() const {
  if (fault_) {
    return fault_->location;
  }
  return program_->debug_info[static_cast<size_t>(visible_instruction())].location;
}

std::string Machine::place_of(int instruction) const {
  const SourceLocation place = program_->debug_info[static_cast<size_t>(instruction)].location;
  const auto file = static_cast<size_t>(place.file);
  return (file < program_->files.size() ? program_->files[file] : "") + ":" +
         std::to_string(place.line);
}

std::string Machine::name_of(const Region& region) const {
  switch (region.kind) {
  case Region::Kind::area:
    return name_of_area(region.address);
  case Region::Kind::variable:
    if (region.variable->is_string) {
      return '"' + text_in(*region.variable) + '"';
    }
    return region.variable->name.empty() ? region.variable->type->spelling()
                                         : region.variable->name;
  case Region::Kind::stack_array:
    return region.variable != nullptr ? text_in(*region.variable) : "alloca";
  default:
    return "malloc (" + place_of(region.allocated_by) + ")";
  }
}

void Machine::fail(const Text& message, MessageArguments details) {
  if (state_ != State::failed) {
    fault_ = {location(), &message, std::move(details)};
    failed_at_ = order_.started_at;
    state_ = State::failed;
  }
}

void Machine::report(const Text& message, MessageArguments details) {
  if (!goes_on_) {
    could_go_on_ = could_go_on_ || state_ != State::failed;
    fail(message, std::move(details));
  } else if (reported_.insert({visible_instruction(), nullptr}).second) {
    warn(message, std::move(details));
  }
}

void Machine::warn(const Text& message, MessageArguments details) {
  if (warnings_.size() < most_warnings &&
      reported_.insert({visible_instruction(), &message}).second) {
    warnings_.push_back({location(), &message, std::move(details)});
  }
}

bool Machine::has_reported_here() const {
  return goes_on_ && reported_.contains({visible_instruction(), nullptr});
}

void Machine::report_undefined_arithmetic(const Instruction& instruction, Undefined why, Word left,
                                          Word right) {
  if (has_reported_here()) {
    return;
  }
  const Scalar type = instruction.type;
  const std::string type_name(spelling_of(type));
  if (why == Undefined::does_not_fit) {
    report(message::does_not_fit, {text_of(left, instruction.from), type_name});
    return;
  }
  const std::string sum = instruction.operation == Operator::negate
                              ? "-(" + text_of(left, type) + ")"
                              : text_of(left, type) + " " +
                                    std::string(spelling_of(instruction.operation)) + " " +
                                    text_of(right, instruction.from);
  const int width = 8 * size_of(type);
  const Word most = ~Word{0} >> (65 - width);
  if (why == Undefined::overflow) {
    report(message::overflow, {sum, type_name, text_of(~most, type), text_of(most, type)});
  } else if (why == Undefined::shift_count) {
    report(message::shift_count, {sum, type_name, std::to_string(width - 1)});
  } else {
    report(message::division_by_zero, {sum});
  }
}

void Machine::report_bad_access(Word pointer, uint32_t size, bool writes) {
  if (has_reported_here()) {
    return;
  }
  const Region* region = objects_.region_of(pointer);
  if (region != nullptr && region->address == address::vram && pointer >> 32 == 0 &&
      names_palette_) {
    region = objects_.region_at(nearest_video_memory(address_of(pointer)));
  }
  if (region != nullptr && region->kind == Region::Kind::freed_block) {
    report(message::used_after_free, {place_of(region->allocated_by), place_of(region->freed_by)});
  } else if (region != nullptr && writes && region->is_read_only) {
    report(message::read_only, {name_of(*region)});
  } else if (region != nullptr) {
    report_out_of_bounds(*region, pointer, size);
  } else if (pointer >> 32 != 0) {
    report(Objects::is_into_heap(pointer) ? message::freed_long_ago : message::dangling_pointer);
  } else if (address_of(pointer) <= ewram_bytes) {
    report(message::null_pointer);
  } else {
    report(message::wild_pointer, {text_of(pointer, Scalar::pointer)});
  }
}

// If a copy is at work, the message goes on to say how long that is.
void Machine::report_overrun(const Text& message, MessageArguments details) {
  if (order_.count == 0) {
    report(message, std::move(details));
    return;
  }
  const bool is_dma = order_.function.empty();
  const Text& by_function = order_.unit == 1 ? message::told_bytes : message::told_units;
  report(is_dma ? message::dma_told_units : by_function,
         {Diagnostic{{}, &message, std::move(details)}.text(),
          is_dma ? std::to_string(order_.channel) : std::string(order_.function),
          std::to_string(order_.count), std::to_string(order_.unit)});
}

void Machine::report_out_of_bounds(const Region& region, Word pointer, uint32_t size) {
  const int mode = gba_ ? gba_->peek(hardware::io::dispcnt) & 7 : 0;
  const bool is_screen =
      region.address == address::vram && (mode == 3 || (mode < 3 && !names_palette_));
  const int64_t end = is_screen && !names_palette_ ? screen_bytes : region.size;
  int64_t offset = static_cast<int32_t>(address_of(pointer) - region.address);
  // Of a copy that starts inside, the first byte that is not.
  if (offset >= 0 && offset + size > end) {
    offset = std::max(offset, end);
  }
  if (is_screen) {
    report_overrun(message::outside_screen, pixel_details(floor_divided(offset, 2)));
  } else if (region.kind == Region::Kind::variable && region.variable->type->size() > 0 &&
             region.variable->type->is(Type::Kind::array)) {
    const Type* type = region.variable->type;
    report_overrun(message::outside_array,
                   {name_of(region), std::to_string(floor_divided(offset, type->inner->size())),
                    std::to_string(type->length - 1)});
  } else {
    report_overrun(message::outside_object,
                   {name_of(region), std::to_string(offset), std::to_string(region.size)});
  }
}

void Machine::report_bad_pointer_step(const Instruction& instruction, Word pointer, Word index) {
  if (has_reported_here()) {
    return;
  }
  if (pointer >> 32 == vram_object && size_of(instruction.from) <= 4) {
    // An unsigned index that has gone below 0 is shown as what it was meant to be.
    const int64_t start = static_cast<int32_t>(address_of(pointer) - address::vram);
    const int64_t bytes = signed_of(wrapped(index, Scalar::i32)) * signed_of(instruction.value);
    const int64_t pixel = floor_divided(start + bytes, 2);
    if (pixel < 0 || pixel >= int64_t{screen_bytes / 2}) {
      report(message::outside_screen, pixel_details(pixel));
    }
  }
  report(message::pointer_too_far, {text_of(index, instruction.from)});
}

// It names the library's function that the student called, which may have called the built-in one.
void Machine::report_overlap(std::string_view builtin) {
  std::string name(builtin);
  for (const Frame& frame : std::views::reverse(frames_)) {
    const Function* function = frame.routine->function;
    if (function == nullptr || !function->location.is_hidden()) {
      break;
    }
    name = function->name;
  }
  report(name.ends_with("printf") ? message::prints_over_itself : message::copies_over_itself,
         {name});
}

void Machine::report_uninitialized(Word pointer) {
  const Region& region = *objects_.region_of(pointer);
  if (has_reported_here() || region.kind == Region::Kind::area) {
    return;
  }
  const auto offset = static_cast<int>(address_of(pointer) - region.address);
  if (region.kind == Region::Kind::variable) {
    report(message::unset, {name_of(region) + path_into(*region.variable->type, offset)});
  } else {
    report(message::unset_byte, {name_of(region), std::to_string(offset)});
  }
}

void Machine::report_failed_check(const Instruction& instruction, Word* slots) {
  const std::string& name = *program_->debug_info[static_cast<size_t>(next_)].name;
  if (instruction.op == Op::check_index) {
    if (!has_reported_here()) {
      report(message::outside_array, {name, text_of(slots[instruction.a], instruction.type),
                                      std::to_string(instruction.b - 1)});
    }
    return;
  }
  report(message::unset, {name});
  // A machine that goes on takes it for 0. Its slot may hold a value of any type.
  for (const Local& local : frames_.back().routine->locals) {
    if (goes_on_ && local.flag == instruction.a && &local.variable->name == &name) {
      slots[local.slot] = 0;
      slots[local.flag] = 1;
    }
  }
}

void Machine::report_full_stack(const CompiledFunction& routine) {
  const std::string name = routine.function != nullptr ? routine.function->name : "main";
  if (std::ranges::count(frames_, &routine, &Frame::routine) > 1) {
    fail(message::runaway_recursion, {name, std::to_string(frames_.size() - 1)});
  } else {
    fail(message::stack_full, {name});
  }
}

} // namespace subpixel::vm
