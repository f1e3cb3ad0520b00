// Turns what went wrong into a fault, with the values.
#include <algorithm>
#include <ranges>

#include "cc/lexer/characters.hpp"
#include "vm/machine.hpp"
#include "vm/messages.hpp"

namespace subpixel::vm {
namespace {

std::string name_of(const Variable& variable) {
  if (!variable.bytes.empty()) {
    return '"' + valid_utf8(excerpt(variable.bytes.substr(0, variable.bytes.find('\0')))) + '"';
  }
  return variable.name.empty() ? variable.type->spelling() : variable.name;
}

int64_t floor_divided(int64_t dividend, int64_t divisor) {
  // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): the checker refuses elements with no size
  return dividend / divisor - (dividend % divisor < 0 ? 1 : 0);
}

} // namespace

SourceLocation Machine::location() const {
  SourceLocation found = program_->debug_info[static_cast<size_t>(next_)].location;
  for (const Frame& frame : std::views::reverse(frames_)) {
    if (found.is_hidden() && frame.call >= 0) {
      found = program_->debug_info[static_cast<size_t>(frame.call)].location;
    }
  }
  return found;
}

void Machine::fail(const Text& message, MessageArguments details) {
  if (state_ != State::failed) {
    state_ = State::failed;
    fault_ = {location(), &message, std::move(details)};
  }
}

void Machine::report_undefined_arithmetic(const Instruction& instruction, Undefined why, Word left,
                                          Word right) {
  const Scalar type = instruction.type;
  const std::string type_name(spelling_of(type));
  if (why == Undefined::does_not_fit) {
    fail(message::does_not_fit, {text_of(left, instruction.from), type_name});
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
    fail(message::overflow, {sum, type_name, text_of(~most, type), text_of(most, type)});
  } else if (why == Undefined::shift_count) {
    fail(message::shift_count, {sum, type_name, std::to_string(width - 1)});
  } else {
    fail(message::division_by_zero, {sum});
  }
}

void Machine::report_bad_access(Word pointer, uint32_t size, bool writes) {
  const auto at = static_cast<uint32_t>(pointer);
  const Memory::Region* region = memory_.region_of(pointer);
  if (region != nullptr && writes && region->is_read_only) {
    fail(message::read_only, {name_of(*region->variable)});
  } else if (region != nullptr) {
    report_out_of_bounds(*region, pointer, size);
  } else if (pointer >> 32 != 0) {
    fail(message::dangling_pointer);
  } else if (at <= limits::memory_bytes) {
    fail(message::null_pointer);
  } else {
    // External RAM, the registers, the palette, sprites, and the cartridge with its save memory.
    const uint32_t bank = at >> 24;
    const bool is_hardware = bank == 2 || (bank >= 4 && bank <= 14);
    fail(is_hardware ? message::unsupported_hardware : message::wild_pointer,
         {text_of(at, Scalar::pointer)});
  }
}

void Machine::report_out_of_bounds(const Memory::Region& region, Word pointer, uint32_t size) {
  int64_t offset = static_cast<int32_t>(static_cast<uint32_t>(pointer) - region.address);
  // Of a copy that starts inside, the first byte that is not.
  if (offset >= 0 && offset + size > region.size) {
    offset = std::max<int64_t>(offset, region.size);
  }
  if (region.variable == nullptr) {
    report_bad_pixel(floor_divided(offset, 2));
  } else if (const Type& type = *region.variable->type; type.is(Type::Kind::array)) {
    fail(message::outside_array,
         {name_of(*region.variable), std::to_string(floor_divided(offset, type.inner->size())),
          std::to_string(type.length - 1)});
  } else {
    fail(message::outside_object,
         {name_of(*region.variable), std::to_string(offset), std::to_string(region.size)});
  }
}

void Machine::report_bad_pixel(int64_t pixel) {
  const int64_t y = floor_divided(pixel, 240);
  fail(message::outside_screen,
       {std::to_string(pixel), std::to_string(pixel - 240 * y), std::to_string(y)});
}

void Machine::report_bad_pointer_step(const Instruction& instruction, Word pointer, Word index) {
  const Memory::Region* region = memory_.region_of(pointer);
  if (region != nullptr && region->variable == nullptr && size_of(instruction.from) <= 4) {
    // An unsigned index that has gone below 0 is shown as what it was meant to be.
    const int64_t start = static_cast<int32_t>(static_cast<uint32_t>(pointer) - region->address);
    const int64_t bytes = signed_of(wrapped(index, Scalar::i32)) * signed_of(instruction.value);
    const int64_t pixel = floor_divided(start + bytes, 2);
    if (pixel < 0 || pixel >= int64_t{screen_bytes / 2}) {
      report_bad_pixel(pixel);
    }
  }
  fail(message::pointer_too_far, {text_of(index, instruction.from)});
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
  fail(name.ends_with("printf") ? message::prints_over_itself : message::copies_over_itself,
       {name});
}

void Machine::report_misaligned(Word pointer, int size) {
  fail(message::misaligned, {text_of(pointer, Scalar::pointer), std::to_string(std::min(size, 4))});
}

void Machine::report_uninitialized(Word pointer) {
  const Memory::Region& region = *memory_.region_of(pointer);
  const auto offset = static_cast<int>(static_cast<uint32_t>(pointer) - region.address);
  fail(message::unset, {name_of(*region.variable) + path_into(*region.variable->type, offset)});
}

void Machine::report_failed_check(const Instruction& instruction, Word value) {
  const std::string& name = *program_->debug_info[static_cast<size_t>(next_)].name;
  if (instruction.op == Op::check_set) {
    fail(message::unset, {name});
  } else {
    fail(message::outside_array,
         {name, text_of(value, instruction.type), std::to_string(instruction.b - 1)});
  }
}

void Machine::report_bad_call(const CompiledFunction& routine) {
  const std::string name = routine.function != nullptr ? routine.function->name : "main";
  if (std::ranges::count(frames_, &routine, &Frame::routine) > 1) {
    fail(message::runaway_recursion, {name, std::to_string(frames_.size() - 1)});
  } else {
    fail(message::stack_full, {name, std::to_string(limits::memory_bytes)});
  }
}

} // namespace subpixel::vm
