// Putting first values into a variable. What is known of a static one goes straight into its bytes.
#include <bit>
#include <cstring>

#include "cc/checker/constant_folder.hpp"
#include "cc/checker/filler.hpp"
#include "cc/checker/messages.hpp"
#include "cc/diagnostics/messages.hpp"

namespace subpixel::cc {
namespace {

// An InitialValue and its instructions, as limits::filled_bytes counts them.
constexpr int bytes_for_value = 128;

bool is_known_at_start(const Expression* node);

bool has_fixed_address(const Expression* place) {
  switch (place->kind) {
  case Expression::Kind::function:
    return true;
  case Expression::Kind::variable:
    return place->variable->is_static;
  case Expression::Kind::member:
    return has_fixed_address(place->operands[0]);
  case Expression::Kind::dereference:
    return is_known_at_start(place->operands[0]);
  default:
    return false;
  }
}

// A string, or all or part of a constant that has been filled already.
bool is_filled_constant(const Expression* node) {
  if (node->is(Expression::Kind::variable)) {
    const Variable& variable = *node->variable;
    const bool is_constant = variable.name.empty() || element_of(*variable.type).is_const;
    return variable.is_static && is_constant && (variable.has_initializer || variable.is_string);
  }
  if (node->is(Expression::Kind::pointer_step)) {
    return is_filled_constant(node->operands[0]) && is_known_at_start(node->operands[1]);
  }
  const bool is_way_in = node->is(Expression::Kind::member) ||
                         node->is(Expression::Kind::address) ||
                         node->is(Expression::Kind::dereference);
  return is_way_in && is_filled_constant(node->operands[0]);
}

// A function reads what a pointer leads to, so that has to be a constant too.
bool is_fixed_argument(const Expression* argument) {
  while (argument->type->is_pointer() && argument->is(Expression::Kind::conversion)) {
    argument = argument->operands[0];
  }
  return argument->type->is_pointer() ? is_filled_constant(argument) : is_known_at_start(argument);
}

bool is_known_at_start(const Expression* node) {
  switch (node->kind) {
  case Expression::Kind::address:
    return has_fixed_address(node->operands[0]);
  case Expression::Kind::variable:
  case Expression::Kind::member:
  case Expression::Kind::dereference:
    return is_filled_constant(node);
  case Expression::Kind::call:
    return is_pure_call(*node) &&
           std::ranges::all_of(std::span(node->operands).subspan(1), is_fixed_argument);
  case Expression::Kind::constant:
  case Expression::Kind::conversion:
  case Expression::Kind::binary:
  case Expression::Kind::logical_and:
  case Expression::Kind::logical_or:
  case Expression::Kind::conditional:
  case Expression::Kind::pointer_step:
  case Expression::Kind::pointer_difference:
  case Expression::Kind::checked_index:
    return std::ranges::all_of(node->operands, is_known_at_start);
  default:
    return false;
  }
}

int bytes_of_bit_field(BitField field) {
  return (field.first_bit + field.width + 7) / 8;
}

} // namespace

bool is_string_for(const Type& type, const Expression* value) {
  return type.is(Type::Kind::array) && type.inner->is_integer() &&
         value->is(Expression::Kind::variable) && value->variable->is_string &&
         type.inner->size() == value->type->inner->size();
}

void Checker::Filler::fill_with_value(Cursor target, Expression* value) {
  const Type* type = target.type;
  const SourceLocation location = value->location;
  if (is_string_for(*type, value)) {
    fill_with_string(target, value);
    return;
  }
  const bool is_literal_of_array = value->is(Expression::Kind::variable) &&
                                   value->variable->name.empty() &&
                                   are_compatible(*type, *value->type);
  if (type->is(Type::Kind::array) && !is_literal_of_array) {
    checker_.report_error(location, message::needs_braces);
    return;
  }
  if (type->is_open) {
    open_length_ = value->type->length;
  } else if (type == variable_.type && type->is_plain_char && value->variable != nullptr &&
             value->variable->is_string) {
    checker_.warn(location, message::string_in_char, {variable_.name});
    value = checker_.converted(checker_.decayed(value), type);
  } else if (!type->is(Type::Kind::array)) {
    value = checker_.as_if_assigned(checker_.decayed(value), type);
    value = variable_.is_static ? checker_.folded(value) : value;
  }
  if (variable_.is_static && !is_known_at_start(value)) {
    checker_.report_error(location, message::not_static);
  }
  if (checker_.errors_.any()) {
    return;
  }
  InitialValue initial{target.offset, value, value->type->size(), target.bit_field,
                       target.is_unaligned};
  // What a range is filled with is worked out once.
  if (!repeats_.empty() && type->is_scalar() && !is_known_at_start(value)) {
    Variable& once = checker_.new_temporary(checker_.types_.unqualified(type), location);
    initial.value = checker_.make_assignment(checker_.variable_node(once, location), value);
    put(initial);
    initial.value = checker_.variable_node(once, location);
  }
  put_repeated(initial);
  if (type == variable_.type && type->is_const && !type->is_volatile && type->is_number() &&
      !variable_.is_weak && value->is(Expression::Kind::constant)) {
    variable_.constant = value->value;
  }
}

// An array that is just long enough goes without the final 0.
void Checker::Filler::fill_with_string(Cursor target, Expression* text) {
  const Type& type = *target.type;
  const int length = std::min(room_in(type), text->type->length);
  if (text->type->length > length + 1) {
    checker_.warn(text->location, message::too_many_initializers, {type.spelling()});
  }
  if (type.is_open) {
    open_length_ = std::max(open_length_, length);
  }
  clear(target);
  const size_t value_count = variable_.initial_values.size();
  put_repeated({target.offset, text, length * type.inner->size()});
  Uses& uses = variable_.uses;
  if (variable_.initial_values.size() == value_count && !uses.empty() && uses.back() == text) {
    uses.pop_back();
  }
}

// A list in braces replaces all that an earlier item gave to the same part.
void Checker::Filler::clear(Cursor target) {
  int first = target.offset;
  for (const Repeat& repeat : repeats_) {
    first -= (repeat.count - 1) * repeat.stride;
  }
  if (first < filled_end_ && target.bit_field.width == 0) {
    put_repeated({target.offset, nullptr, target.type->size()});
  }
}

void Checker::Filler::put_repeated(InitialValue initial, size_t repeat) {
  if (repeat == repeats_.size()) {
    put(initial);
    return;
  }
  const auto [count, stride] = repeats_[repeat];
  initial.offset -= (count - 1) * stride;
  for (int i = 0; i < count && !checker_.errors_.any(); i++, initial.offset += stride) {
    put_repeated(initial, repeat + 1);
  }
}

void Checker::Filler::put(InitialValue initial) {
  const bool is_bit_field = initial.bit_field.width > 0;
  const int end =
      initial.offset + (is_bit_field ? bytes_of_bit_field(initial.bit_field) : initial.size);
  filled_end_ = std::max(filled_end_, end);
  // The bytes go in first, so they cannot replace one of the other values.
  if (variable_.is_static && initial.offset >= values_end_ && fold(initial)) {
    spend(std::max(initial.size, 16));
    return;
  }
  spend(bytes_for_value);
  values_end_ = std::max(values_end_, end);
  variable_.initial_values.push_back(initial);
}

// Returns false if the value is not known until the program is linked and started.
bool Checker::Filler::fold(const InitialValue& initial) {
  const Expression* value = initial.value;
  const auto size = static_cast<size_t>(initial.size);
  if (value == nullptr) {
    std::memset(bytes_at(initial.offset, initial.size), 0, size);
    return true;
  }
  if (value->is(Expression::Kind::variable) && !value->type->is_scalar()) {
    const Variable& source = *value->variable;
    char* const bytes = bytes_at(initial.offset, initial.size);
    std::memset(bytes, 0, size);
    source.bytes.copy(bytes, size);
    for (InitialValue part : source.initial_values) {
      part.offset += initial.offset;
      part.is_unaligned = part.is_unaligned || initial.is_unaligned;
      if (part.offset < initial.offset + initial.size) {
        put(part);
      }
    }
    return true;
  }
  // The machine follows a pointer from where it was made.
  if (!value->is(Expression::Kind::constant) || (value->type->is_pointer() && value->value != 0)) {
    return false;
  }
  Word bits = value->value;
  if (value->type->scalar == Scalar::f32) {
    bits = std::bit_cast<uint32_t>(static_cast<float>(double_of(bits)));
  }
  const BitField field = initial.bit_field;
  if (field.width == 0) {
    std::memcpy(bytes_at(initial.offset, initial.size), &bits, size);
    return true;
  }
  char* const bytes = bytes_at(initial.offset, bytes_of_bit_field(field));
  for (int bit = field.first_bit; bit < field.first_bit + field.width; bit++, bits >>= 1) {
    const int mask = 1 << bit % 8;
    bytes[bit / 8] = static_cast<char>((bytes[bit / 8] & ~mask) | ((bits & 1) != 0 ? mask : 0));
  }
  return true;
}

// Returns false if they have to go in one at a time.
bool Checker::Filler::put_numbers(int offset, Scalar type, std::span<const int64_t> numbers) {
  if (!variable_.is_static || offset < values_end_ || !repeats_.empty() ||
      type == Scalar::boolean) {
    return false;
  }
  const int size = size_of(type);
  const int total = size * static_cast<int>(numbers.size());
  char* bytes = bytes_at(offset, total);
  for (int64_t number : numbers) {
    for (int byte = 0; byte < size; byte++, number >>= 8) {
      *bytes++ = static_cast<char>(number);
    }
  }
  filled_end_ = std::max(filled_end_, offset + total);
  spend(total);
  return true;
}

char* Checker::Filler::bytes_at(int offset, int size) {
  std::string& bytes = variable_.bytes;
  if (const int end = offset + size; end > std::ssize(bytes)) {
    spend(std::max<int64_t>(0, offset - std::ssize(bytes)));
    bytes.resize(static_cast<size_t>(end));
  }
  return bytes.data() + offset;
}

void Checker::Filler::spend(int64_t bytes) {
  checker_.program_.filled_bytes += bytes;
  if (checker_.program_.filled_bytes > limits::filled_bytes) {
    checker_.report_error(variable_.location, message::too_many_values);
  }
}

} // namespace subpixel::cc
