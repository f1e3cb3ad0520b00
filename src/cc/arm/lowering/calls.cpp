// Both ends of a call, as lists of words. generate.hpp has the convention.
#include "cc/arm/lowering/lowering.hpp"
#include "runtime/builtins.hpp"

namespace subpixel::cc::arm {
namespace {

bool is_maths(const Function& function) {
  const int builtin = function.body == nullptr ? builtin_named(function.name) : -1;
  return builtin >= 0 && builtins()[static_cast<size_t>(builtin)].kind == BuiltinKind::maths;
}

} // namespace

void Lowering::receive_arguments() {
  int next = 0;
  const auto receive = [&](Scalar type) {
    next = is_wide(type) ? aligned(next, 2) : next;
    const Operand low = produce({.opcode = Opcode::parameter, .offset = next++});
    return Value{low, is_wide(type) ? produce({.opcode = Opcode::parameter, .offset = next++})
                                    : Operand{}};
  };
  if (function_.type->inner->record != nullptr) {
    result_address_ = receive(Scalar::pointer).low;
  }
  // All come first, before anything can disturb the registers that they are in.
  std::vector<Value> received;
  received.reserve(function_.type->parameters.size());
  for (const Type* passed : function_.type->parameters) {
    received.push_back(receive(scalar_of(*passed)));
  }
  if (const Variable* extra = function_.extra_arguments) {
    const Value list = receive(Scalar::pointer);
    write(place(*extra), list, *extra->type);
  }
  for (size_t i = 0; i < function_.parameters.size(); i++) {
    const Variable& parameter = *function_.parameters[i];
    const Scalar own = scalar_of(*parameter.type);
    // An old-style function is passed promoted values, and a pointer to one may be of any like
    // type.
    Value given = convert(received[i], scalar_of(*function_.type->parameters[i]), own);
    given.low = function_.is_address_taken ? extend(given.low, own) : given.low;
    write(place(parameter), given, *parameter.type);
  }
}

Lowering::Value Lowering::call(const Expression& node) {
  const Function* named = callee_of(node);
  const Type& type = *node.operands[0]->type->inner;
  const Operand callee = named != nullptr ? Operand{} : value(*node.operands[0]).low;
  const auto nodes = std::span(node.operands).subspan(1);
  std::vector<Value> arguments;
  for (const Expression* argument : nodes) {
    arguments.push_back(value(*argument));
  }
  if (const auto result = named != nullptr ? call_inline(*named, arguments) : std::nullopt) {
    return *result;
  }

  Instruction instruction = make(Opcode::call);
  std::vector<Operand>& words = instruction.operands;
  if (node.type->record != nullptr) {
    words.push_back(new_slot(node.type->size(), node.type->alignment()));
  }
  const size_t fixed = std::min(type.is_variadic ? type.parameters.size() : SIZE_MAX, nodes.size());
  for (size_t i = 0; i < fixed; i++) {
    if (is_wide(scalar_of(*nodes[i]->type))) {
      words.resize(words.size() + words.size() % 2);
      words.insert(words.end(), {arguments[i].low, arguments[i].high});
    } else {
      words.push_back(arguments[i].low);
    }
  }
  if (type.is_variadic) {
    words.push_back(pack(nodes.subspan(fixed), std::span(arguments).subspan(fixed)));
  }
  if (named != nullptr) {
    instruction.target = entities_.of(*named);
    instruction.is_pure = is_maths(*named);
  } else {
    words.push_back(callee);
  }

  const Operand room = words.empty() ? Operand{} : words[0];
  const Scalar result_type = scalar_of(*node.type);
  Value result = finish_call(std::move(instruction), is_wide(result_type));
  result.low = named == nullptr ? extend(result.low, result_type) : result.low;
  return node.type->record != nullptr ? Value{room} : result;
}

// The built-in functions that are a few instructions.
std::optional<Lowering::Value> Lowering::call_inline(const Function& callee,
                                                     const std::vector<Value>& arguments) {
  if (callee.body != nullptr || arguments.empty()) {
    return std::nullopt;
  }
  Value first = arguments[0];
  if (callee.name == "fabs" || callee.name == "fabsf") {
    Operand& with_sign = callee.name == "fabs" ? first.high : first.low;
    with_sign = operate(Opcode::bit_and, with_sign, constant(INT32_MAX));
    return first;
  }
  if (callee.name == "__swi") {
    Instruction instruction{.opcode = Opcode::bios_call, .offset = first.low.value & 0xFF};
    for (const Value& argument : std::span(arguments).subspan(1)) {
      instruction.operands.push_back(argument.low);
    }
    const Operand r0 = produce(std::move(instruction));
    for (int index = 0; index < 4; index++) {
      const Instruction other{.opcode = Opcode::extra_result, .operands = {r0}, .offset = index};
      emit(make_move(bios_register(index), index == 0 ? r0 : produce(other)));
    }
    return Value{};
  }
  if (callee.name == "__swi_register") {
    return copy_of({{bios_register(first.low.value & 3)}}, Scalar::u32);
  }
  return std::nullopt;
}

Register Lowering::bios_register(int index) {
  while (bios_registers_.count() <= index) {
    bios_registers_.push_back(routine_.new_variable());
  }
  return bios_registers_[index];
}

// As the AAPCS would lay them out on the stack, which is what newlib's va_list expects.
Operand Lowering::pack(std::span<Expression* const> nodes, std::span<const Value> values) {
  if (nodes.empty()) {
    return constant(0);
  }
  // No call is under way while another's arguments are packed, so calls share the room.
  if (pack_slot_ < 0) {
    pack_slot_ = routine_.slots.count();
    new_slot(0, 8);
  }
  const Operand start = produce({.opcode = Opcode::frame, .target = pack_slot_});
  int size = 0;
  for (size_t i = 0; i < nodes.size(); i++) {
    const Type& type = *nodes[i]->type;
    size = aligned(size, type.alignment() >= 8 ? 8 : 4);
    write({.pointer = operate(Opcode::add, start, constant(size))}, values[i], type);
    size += aligned(type.size(), 4);
  }
  routine_.slots[pack_slot_].size = std::max(routine_.slots[pack_slot_].size, size);
  return start;
}

Lowering::Value Lowering::finish_call(Instruction call, bool is_wide, int first_register) {
  const Operand r0 = produce(std::move(call));
  const auto result = [&](int index) {
    return index == 0
               ? r0
               : produce({.opcode = Opcode::extra_result, .operands = {r0}, .offset = index});
  };
  const Operand low = result(first_register);
  return {low, is_wide ? result(first_register + 1) : Operand{}};
}

Lowering::Value Lowering::call_helper(const std::string& name, std::vector<Operand> words,
                                      bool is_wide, int first_register) {
  return finish_call({.opcode = Opcode::call,
                      .operands = std::move(words),
                      .target = entities_.module.named(name),
                      .is_pure = true},
                     is_wide, first_register);
}

Operand Lowering::call_library(const std::string& name, std::vector<Operand> words) {
  return produce({.opcode = Opcode::call,
                  .operands = std::move(words),
                  .target = entities_.module.named(name)});
}

} // namespace subpixel::cc::arm
