// Accesses of any size to the hardware's 16-bit registers.
#include "base/number_text.hpp"
#include "cc/diagnostics/messages.hpp"
#include "vm/machine.hpp"
#include "vm/messages.hpp"

namespace subpixel::vm {

Word Machine::read_registers(uint32_t at, Scalar type) {
  const auto end = at + static_cast<uint32_t>(size_of(type));
  Word bits = 0;
  for (uint32_t half = at & ~1U; half < end; half += 2) {
    const std::optional<uint16_t> value =
        hardware_.read(half - address::registers, cycles(), next_);
    if (!value || type > Scalar::u32) {
      fail(message::unsupported_hardware, {text_of(half, Scalar::pointer)});
      return 0;
    }
    bits |= Word{*value} << 8 * (half - (at & ~1U));
  }
  bits = wrapped(bits >> 8 * (at & 1), type);
  return type == Scalar::boolean && bits != 0 ? 1 : bits;
}

void Machine::write_registers(uint32_t at, Scalar type, Word value) {
  const auto end = at + static_cast<uint32_t>(size_of(type));
  for (uint32_t half = at & ~1U; half < end; half += 2, value >>= 16) {
    const uint32_t offset = half - address::registers;
    auto bits = static_cast<uint16_t>(value);
    if (size_of(type) == 1) {
      const unsigned shift = 8 * (at & 1);
      bits = static_cast<uint16_t>((hardware_.written(offset) & ~(0xFFU << shift)) | (bits & 0xFFU)
                                                                                         << shift);
    }
    if (!Hardware::can_write(offset) || type > Scalar::u32) {
      fail(message::unsupported_hardware, {text_of(half, Scalar::pointer)});
      continue;
    }
    const bool is_supported = hardware_.write(offset, bits);
    if (offset == 0 && (is_supported || (bits & 7) == 0)) {
      half_set_display_ =
          is_supported ? std::nullopt : std::optional(HalfSetDisplay{next_, cycles()});
    } else if (!is_supported) {
      fail(message::unsupported_display, {format_hex(bits, 4)});
    }
  }
}

// GCC takes it that memory keeps its value, and so reads it once for a whole loop.
void Machine::warn_of_plain_read(uint32_t at) {
  has_warned_.resize(program_->code.size());
  const auto instruction = static_cast<size_t>(next_);
  const std::string_view name = Hardware::changing_register(at - address::registers);
  if (!name.empty() && !has_warned_[instruction]) {
    has_warned_[instruction] = true;
    warnings_.push_back({location(), &cc::message::needs_volatile, {std::string(name)}});
  }
}

void Machine::check_display() {
  if (!half_set_display_ || state_ == State::failed) {
    return;
  }
  if (state_ != State::running || cycles() - half_set_display_->cycles > Hardware::cycles_a_line) {
    next_ = half_set_display_->instruction;
    state_ = State::running;
    fail(message::unsupported_display, {format_hex(hardware_.written(0), 4)});
  }
}

} // namespace subpixel::vm
