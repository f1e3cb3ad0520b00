// Both ends of a call.
#include <span>

#include "cc/bytecode/generator.hpp"

namespace subpixel::cc {

// A function that returns a struct is first given the address to put it at.
void Generator::receive_arguments(const Function& source) {
  const SourceLocation location = source.location;
  if (source.type->inner->is(Type::Kind::record)) {
    new_slot();
  }
  std::vector<const Variable*> parameters(source.parameters.begin(), source.parameters.end());
  if (source.extra_arguments != nullptr) {
    parameters.push_back(source.extra_arguments);
  }
  const int first = next_slot_;
  for (const Variable* parameter : parameters) {
    const int slot = new_slot();
    if (!parameter->is_in_memory()) {
      locals_[parameter] = {parameter, slot};
    }
  }
  first_working_slot_ = next_slot_;
  for (size_t i = 0; i < source.parameters.size(); i++) {
    const Variable& parameter = *parameters[i];
    const Type& type = *parameter.type;
    const int slot = first + static_cast<int>(i);
    // An old-style function is passed promoted values, and a pointer to one may be of any like
    // type.
    Scalar passed = source.type->parameters[i]->scalar;
    passed = source.is_address_taken && type.is_integer() ? Scalar::i64 : passed;
    if (type.is_scalar() && passed != type.scalar) {
      emit({.op = Op::convert, .a = slot, .b = slot, .type = type.scalar, .from = passed},
           location);
    }
    if (parameter.is_in_memory()) {
      write({.pointer = variable_address(parameter, location)}, slot, type, location);
    }
    routine_->locals.push_back(local(parameter));
  }
}

// The arguments go into the topmost slots, which become the first of the function's own.
int Generator::call(const Expression& node, bool uses_result) {
  const Expression& callee = *node.operands[0];
  const Function* named = callee_of(node);
  const Type& type = *callee.type->inner;
  CallSite site{
      .type = &type, .uses_result = uses_result, .routine = named != nullptr ? named->index : -1};
  const int result = new_slot();
  move(result, value(callee), node.location);
  next_slot_ = result + 1;
  if (node.type->is(Type::Kind::record)) {
    variable_address(new_object(node.type, node.location), node.location);
  }
  const int first = next_slot_;
  const auto arguments = std::span(node.operands).subspan(1);
  for (const Expression* argument : arguments) {
    const int slot = new_slot();
    move(slot, value(*argument), node.location);
    next_slot_ = slot + 1;
    site.arguments.push_back(argument->type->scalar);
  }
  if (type.is_variadic && (named == nullptr || named->body != nullptr)) {
    const size_t fixed = type.parameters.size();
    pack_arguments(arguments.subspan(fixed), first + static_cast<int>(fixed), node.location);
    site.arguments.resize(fixed);
    site.arguments.push_back(Scalar::pointer);
    site.is_packed = true;
  }
  program_.call_sites.push_back(std::move(site));
  emit({Op::call, result, result, result + 1, program_.call_sites.size() - 1}, node.location);
  next_slot_ = result + 1;
  if (named == nullptr && uses_result && node.type->is_integer()) {
    emit({.op = Op::convert,
          .a = result,
          .b = result,
          .type = node.type->scalar,
          .from = Scalar::i64},
         node.location);
  }
  return result;
}

// Their values are in the slots from `first` on. It leaves the address of them all in that slot.
void Generator::pack_arguments(std::span<Expression* const> arguments, int first,
                               SourceLocation location) {
  std::vector<int> offsets;
  int size = 0;
  for (const Expression* argument : arguments) {
    offsets.push_back(aligned(size, argument->type->alignment() >= 8 ? 8 : 4));
    // One that is too large is refused as it is given room.
    size = std::min(offsets.back() + aligned(argument->type->size(), 4), limits::object_bytes);
  }
  // No call is under way while another's arguments are packed, so calls can share the room.
  const Variable*& pack = argument_packs_[size];
  if (pack == nullptr) {
    Types& types = program_.checked->types;
    Variable& room = new_object(types.array_of(types.number(Scalar::u8), size), location);
    room.name = "...";
    room.least_alignment = 8;
    pack = &room;
  }
  const int start = variable_address(*pack, location);
  for (size_t i = 0; i < arguments.size(); i++) {
    write({.pointer = offset(start, offsets[i], location)}, first + static_cast<int>(i),
          *arguments[i]->type, location);
    next_slot_ = start + 1;
  }
  move(first, start, location);
}

} // namespace subpixel::cc
