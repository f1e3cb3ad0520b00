// From a type as it is written to the type itself.
#include <utility>

#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"

namespace subpixel::cc {

const Type* Checker::type_of(const TypeName& parsed) {
  const bool is_shared = parsed.kind == TypeName::Kind::record ||
                         parsed.kind == TypeName::Kind::enumeration ||
                         parsed.kind == TypeName::Kind::type_of;
  if (const auto found = is_shared ? resolved_.find(&parsed) : resolved_.end();
      found != resolved_.end()) {
    return found->second;
  }
  const SourceLocation location = parsed.name.location;
  if (++depth_ > 2 * limits::nesting) {
    errors_.report_nesting(location);
  }
  const Type* type = errors_.any() ? types_.number(Scalar::i32) : unqualified_type_of(parsed);
  depth_--;
  if (type->weight > limits::type_weight) {
    errors_.report_nesting(location);
    type = types_.number(Scalar::i32);
  }
  type = types_.qualified(type, parsed.is_const, parsed.is_volatile);
  if (is_shared) {
    resolved_[&parsed] = type;
  }
  return type;
}

const Type* Checker::unqualified_type_of(const TypeName& parsed) {
  switch (parsed.kind) {
  case TypeName::Kind::void_type:
    return types_.void_type();
  case TypeName::Kind::number:
    return parsed.is_plain_char ? types_.plain_char()
                                : types_.number(parsed.scalar, parsed.is_long);
  case TypeName::Kind::record:
    return record_type(parsed);
  case TypeName::Kind::enumeration:
    return enumeration_type(parsed);
  case TypeName::Kind::type_of:
    return parsed.inner != nullptr ? type_of(*parsed.inner) : unevaluated(*parsed.operand)->type;
  case TypeName::Kind::inferred:
    return report_error(parsed.name.location, message::nothing_to_infer)->type;
  case TypeName::Kind::pointer:
    return types_.pointer_to(type_of(*parsed.inner));
  case TypeName::Kind::array:
    return array_type(parsed);
  case TypeName::Kind::function:
    return function_type(parsed);
  case TypeName::Kind::typedef_name:
    break;
  }
  const Symbol* symbol = find(parsed.name.text);
  symbol = symbol != nullptr ? symbol : find_in_library(parsed.name.text);
  return symbol != nullptr && symbol->alias != nullptr ? symbol->alias
                                                       : report_unknown(parsed.name)->type;
}

const Type* Checker::array_type(const TypeName& parsed) {
  const Type* element = sized(type_of(*parsed.inner), parsed.name.location);
  const bool is_unspecified = parsed.operand != nullptr && parsed.operand->token.is("*") &&
                              parsed.operand->operands.empty();
  if (parsed.operand == nullptr || is_unspecified) {
    Type array = *types_.array_of(element, 0);
    array.is_open = !is_unspecified;
    array.is_variable = is_unspecified;
    return types_.add(std::move(array));
  }
  Expression* length = folded(rvalue(*parsed.operand));
  if (!length->type->is_integer()) {
    return report_error(length->location, message::length_not_integer, {length->type->spelling()})
        ->type;
  }
  if (length->is(Expression::Kind::constant) && !element->is_variable) {
    return checked_array(element, signed_of(length->value), length->location);
  }
  return variable_array(element, length);
}

const Type* Checker::checked_array(const Type* element, int64_t length, SourceLocation location) {
  if (length < 0) {
    report_error(location, message::bad_length, {std::to_string(length)});
  } else if (length > element->most_in_memory()) {
    report_error(location, message::too_much_memory, {std::to_string(limits::object_bytes)});
  }
  return types_.array_of(element, errors_.any() ? 1 : static_cast<int>(length));
}

const Type* Checker::variable_array(const Type* element, Expression* length) {
  const SourceLocation location = length->location;
  Type array = *types_.array_of(element, 0);
  array.is_variable = true;
  if (is_in_prototype_) {
    return types_.add(std::move(array));
  }
  if (open_ == nullptr) {
    return report_error(location, message::variable_length)->type;
  }
  // As an int, so that a size too large to count is an overflow.
  const Type* integer = types_.number(Scalar::i32);
  array.size_variable = &new_temporary(types_.number(Scalar::u32), location);
  Expression* bytes = operate(Operator::multiply, converted(length, integer),
                              converted(size_of_type(element, location), integer), location);
  sizes_.push_back(make_assignment(variable_node(*array.size_variable, location), bytes));
  return types_.add(std::move(array));
}

const Type* Checker::function_type(const TypeName& parsed) {
  Type type{.kind = Type::Kind::function,
            .is_variadic = parsed.is_variadic,
            .has_prototype = parsed.has_list,
            .inner = types_.unqualified(type_of(*parsed.inner))};
  if (type.inner->is(Type::Kind::array) || type.inner->is(Type::Kind::function)) {
    type.inner =
        report_error(parsed.name.location, message::cannot_return, {type.inner->spelling()})->type;
  }
  type.weight += type.inner->weight;

  // The length of a row may name another parameter, which has no value until the function runs.
  const auto has_rows = [](const Declaration& parameter) {
    const TypeName* inner = parameter.type->inner;
    return inner != nullptr && inner->kind == TypeName::Kind::array;
  };
  const bool needs_names = std::ranges::any_of(parsed.list, has_rows);
  const bool was_in_prototype = std::exchange(is_in_prototype_, true);
  OpenFunction* const open = std::exchange(open_, nullptr);
  if (needs_names) {
    open_scope();
  }
  for (const Declaration& parameter : parsed.list) {
    const Type* passed = parameter_type(parameter);
    // As (void) does, by way of a typedef.
    if (passed->is(Type::Kind::void_type) && parsed.list.size() == 1 &&
        parameter.name.text.empty()) {
      break;
    }
    if (needs_names) {
      add(parameter.name, {.variable = &new_variable("", passed, parameter.name.location)});
    }
    type.parameters.push_back(parsed.has_list ? passed : types_.promoted_argument(passed));
    type.weight += passed->weight;
  }
  if (needs_names) {
    close_scope();
  }
  open_ = open;
  is_in_prototype_ = was_in_prototype;
  return types_.add(std::move(type));
}

// An array is passed as a pointer, so its length is not needed.
const Type* Checker::parameter_type(const Declaration& parameter) {
  const bool is_array = parameter.type->kind == TypeName::Kind::array;
  const Type* passed = type_of(is_array ? *parameter.type->inner : *parameter.type);
  if (is_array || passed->is(Type::Kind::function)) {
    return types_.pointer_to(passed);
  }
  return passed->is(Type::Kind::array) ? types_.pointer_to(passed->inner) : passed;
}

const Type* Checker::sized(const Type* type, SourceLocation location) {
  if (type->is_complete()) {
    return type;
  }
  if (type->record != nullptr) {
    return report_error(location, message::members_unknown, {type->record->spelling})->type;
  }
  return report_error(location, message::has_no_size, {type->spelling()})->type;
}

// GCC gives void and functions the size 1.
Expression* Checker::size_of_type(const Type* type, SourceLocation location) {
  if (type->size_variable != nullptr) {
    return converted(variable_node(*type->size_variable, location), types_.number(Scalar::u32));
  }
  const bool is_sizeless = type->is(Type::Kind::void_type) || type->is(Type::Kind::function);
  const int size = is_sizeless ? 1 : sized(type, location)->size();
  return make_constant(Scalar::u32, static_cast<Word>(size), location);
}

Expression* Checker::after_sizes(size_t count, Expression* node) {
  for (; sizes_.size() > count; sizes_.pop_back()) {
    node = make_comma(sizes_.back(), node);
  }
  return node;
}

} // namespace subpixel::cc
