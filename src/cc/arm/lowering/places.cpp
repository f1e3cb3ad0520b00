// Variables and memory. Each access keeps its width, which matters to the GBA's hardware.
#include <bit>

#include "cc/arm/lowering/lowering.hpp"

namespace subpixel::cc::arm {
namespace {

// The stack itself is aligned so far.
constexpr int stack_alignment = 8;

Scalar unsigned_with_size(int size) {
  constexpr Scalar types[] = {Scalar::u8, Scalar::u16, Scalar::u32, Scalar::u64};
  return types[std::countr_zero(static_cast<unsigned>(size))];
}

Scalar type_to_hold(BitField field) {
  return field.unit_size == 8 || field.first_bit + field.width > 32 ? Scalar::u64 : Scalar::u32;
}

} // namespace

Operand Lowering::new_slot(int size, int alignment) {
  const int spare = alignment > stack_alignment ? alignment : 0;
  routine_.slots.push_back({aligned(size, 4) + spare, std::clamp(alignment, 4, stack_alignment)});
  return produce({.opcode = Opcode::frame, .target = routine_.slots.count() - 1});
}

Operand Lowering::address(const Variable& variable) {
  if (variable.is_static) {
    return produce({.opcode = Opcode::address, .target = entities_.of(variable)});
  }
  const int alignment = std::max(variable.type->alignment(), variable.least_alignment);
  if (slots_.try_emplace(&variable, routine_.slots.count()).second) {
    new_slot(variable.type->size(), alignment);
  }
  const Operand start = produce({.opcode = Opcode::frame, .target = slots_[&variable]});
  if (alignment <= stack_alignment) {
    return start;
  }
  const Operand past = operate(Opcode::add, start, constant(alignment - 1));
  return operate(Opcode::bit_and, past, constant(-alignment));
}

Operand Lowering::address(const Expression& node) {
  switch (node.kind) {
  case Expression::Kind::function:
    return produce({.opcode = Opcode::address, .target = entities_.of(*node.function)});
  case Expression::Kind::compound_literal:
    if (!node.variable->is_static) {
      initialize(*node.variable);
    }
    return address(*node.variable);
  case Expression::Kind::variable:
    return address(*node.variable);
  case Expression::Kind::member: {
    const Expression& whole = *node.operands[0];
    const Operand start = is_lvalue(&whole) ? address(whole) : value(whole).low;
    return operate(Opcode::add, start, constant(node.amount));
  }
  default:
    return value(*node.operands[0]).low;
  }
}

Lowering::Place Lowering::place(const Variable& variable) {
  if (variable.is_in_memory()) {
    return {.pointer = address(variable), .is_volatile = variable.type->is_volatile};
  }
  const auto [entry, is_new] = registers_.try_emplace(&variable);
  if (is_new) {
    entry->second = new_variable(variable.type->scalar);
  }
  return {&entry->second};
}

Lowering::Place Lowering::place(const Expression& node) {
  if (node.is(Expression::Kind::variable)) {
    return place(*node.variable);
  }
  return {nullptr, address(node), node.bit_field, node.type->is_unaligned, node.type->is_volatile};
}

Lowering::Value Lowering::load(const Place& from, int offset, Scalar type) {
  if (is_wide(type)) {
    const Operand low = load(from, offset, Scalar::u32).low;
    return {low, load(from, offset + 4, Scalar::u32).low};
  }
  if (from.is_unaligned && size_of(type) > 1) {
    Operand bits = constant(0);
    for (int byte = 0; byte < size_of(type); byte++) {
      const Operand part = load(from, offset + byte, Scalar::u8).low;
      bits = operate(Opcode::bit_or, bits,
                     operate(Opcode::shift_left, part, constant(int64_t{8} * byte)));
    }
    return {extend(bits, type)};
  }
  return {produce({.opcode = Opcode::load,
                   .operands = {from.pointer},
                   .offset = offset,
                   .type = size_of(type) == 4 ? Scalar::i32 : type,
                   .is_volatile = from.is_volatile})};
}

void Lowering::store(const Place& to, int offset, Value value, Scalar type) {
  if (is_wide(type)) {
    store(to, offset, {value.low}, Scalar::u32);
    store(to, offset + 4, {value.high}, Scalar::u32);
  } else if (to.is_unaligned && size_of(type) > 1) {
    for (int byte = 0; byte < size_of(type); byte++) {
      const Operand part = operate(Opcode::shift_right, value.low, constant(int64_t{8} * byte));
      store(to, offset + byte, {part}, Scalar::u8);
    }
  } else {
    emit({.opcode = Opcode::store,
          .operands = {value.low, to.pointer},
          .offset = offset,
          .type = size_of(type) == 4 ? Scalar::i32 : type,
          .is_volatile = to.is_volatile});
  }
}

Lowering::Value Lowering::read(const Place& from, const Type& type) {
  if (from.registers != nullptr) {
    return copy_of(*from.registers, type.scalar);
  }
  if (!type.is_scalar()) {
    // Whoever gets a struct's value takes it to be aligned.
    if (from.is_unaligned && type.record != nullptr) {
      const Operand copy = new_slot(type.size(), stack_alignment);
      copy_bytes({.pointer = copy}, from.pointer, type.size(), 1);
      return {copy};
    }
    return {from.pointer};
  }
  return from.bit_field.width > 0 ? read_bit_field(from, type.scalar) : load(from, 0, type.scalar);
}

// Returns the value as it reads back.
Lowering::Value Lowering::write(const Place& to, Value value, const Type& type) {
  if (to.registers != nullptr) {
    assign(*to.registers, value, type.scalar);
  } else if (!type.is_scalar()) {
    copy_bytes(to, value.low, type.size(), type.alignment());
    return to.is_unaligned ? value : Value{to.pointer};
  } else if (to.bit_field.width > 0) {
    return write_bit_field(to, value, type.scalar);
  } else {
    store(to, 0, value, type.scalar);
  }
  return value;
}

// The value of a field that holds the low bits.
Lowering::Value Lowering::cut_to_field(Value bits, BitField field, Scalar type) {
  const Scalar work = type_to_hold(field);
  const Scalar with_sign = is_wide(work) ? Scalar::i64 : Scalar::i32;
  const Scalar own = is_signed(type) ? with_sign : work;
  const Value spare{constant(8 * size_of(work) - field.width)};
  const Value raised = compute(Operator::shift_left, work, bits, spare);
  return convert(compute(Operator::shift_right, own, raised, spare), own, type);
}

Lowering::Value Lowering::read_bit_field(const Place& from, Scalar type) {
  const BitField field = from.bit_field;
  const Scalar work = type_to_hold(field);
  const Scalar unit = unsigned_with_size(field.unit_size);
  Value bits;
  for (int at = 0; at * 8 < field.first_bit + field.width; at += field.unit_size) {
    const int shift = at * 8 - field.first_bit;
    const Value part =
        compute(shift > 0 ? Operator::shift_left : Operator::shift_right, work,
                convert(load(from, at, unit), unit, work), {constant(std::abs(shift))});
    bits = compute(Operator::bit_or, work, bits, part);
  }
  return cut_to_field(bits, field, type);
}

Lowering::Value Lowering::write_bit_field(const Place& to, Value value, Scalar type) {
  const BitField field = to.bit_field;
  const Scalar work = type_to_hold(field);
  const Scalar unit = unsigned_with_size(field.unit_size);
  const Word ones = ~Word{0} >> (64 - field.width);
  const Word whole_unit = ~Word{0} >> (64 - 8 * field.unit_size);
  const Value bits = convert(value, type, work);
  for (int at = 0; at * 8 < field.first_bit + field.width; at += field.unit_size) {
    const int shift = field.first_bit - at * 8;
    const Word mask = (shift >= 0 ? ones << shift : ones >> -shift) & whole_unit;
    Value part = compute(shift > 0 ? Operator::shift_left : Operator::shift_right, work, bits,
                         {constant(std::abs(shift))});
    part = compute(Operator::bit_and, work, part, constant_of(mask, work));
    if (mask != whole_unit) {
      const Value old_unit = convert(load(to, at, unit), unit, work);
      const Value others = compute(Operator::bit_and, work, old_unit, constant_of(~mask, work));
      part = compute(Operator::bit_or, work, others, part);
    }
    store(to, at, part, unit);
  }
  return cut_to_field(bits, field, type);
}

void Lowering::copy_bytes(const Place& to, std::optional<Operand> from, int size, int alignment) {
  constexpr int most_units = 12;
  const int widest = to.is_unaligned ? 1 : std::min(alignment, 4);
  if (size > most_units * widest) {
    call_library(from ? "memcpy" : "memset",
                 {to.pointer, from.value_or(constant(0)), constant(size)});
    return;
  }
  for (int at = 0; at < size;) {
    const auto unit =
        static_cast<int>(std::bit_floor(static_cast<unsigned>(std::min(widest, size - at))));
    const Scalar type = unsigned_with_size(unit);
    store(to, at, from ? load({.pointer = *from}, at, type) : Value{}, type);
    at += unit;
  }
}

void Lowering::initialize(const Variable& variable) {
  const Type& type = *variable.type;
  const std::vector<InitialValue>& values = variable.initial_values;
  if (!variable.is_in_memory()) {
    const Value first = values.empty() ? Value{} : value(*values.back().value);
    write(place(variable), first, type);
    return;
  }
  int covered = 0;
  for (const InitialValue& each : values) {
    covered += each.offset == covered && each.bit_field.width == 0 ? each.size : 0;
  }
  if (covered < type.size() && !variable.is_static) {
    copy_bytes(place(variable), std::nullopt, type.size(), type.alignment());
  }
  for (const auto& [at, source, size, bit_field, is_unaligned] : values) {
    const Value given = source != nullptr ? value(*source) : Value{};
    const Operand pointer = operate(Opcode::add, address(variable), constant(at));
    const Place to{nullptr, pointer, bit_field, is_unaligned, type.is_volatile};
    if (source == nullptr) {
      copy_bytes(to, std::nullopt, size, 1);
    } else if (source->type->is_scalar()) {
      write(to, given, *source->type);
    } else {
      copy_bytes(to, given.low, size, source->type->alignment());
    }
  }
}

} // namespace subpixel::cc::arm
