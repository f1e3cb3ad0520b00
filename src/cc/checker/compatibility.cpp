// When two types can stand for each other.
#include <algorithm>

#include "cc/checker/types.hpp"

namespace subpixel::cc {
namespace {

// Members' types are not followed, since they may lead back to the struct.
bool are_same_record(const Record* one, const Record* other) {
  if (one == other || one == nullptr || other == nullptr) {
    return one == other;
  }
  if (one->declared != nullptr || other->declared != nullptr) {
    return are_same_record(one->declared != nullptr ? one->declared : one,
                           other->declared != nullptr ? other->declared : other);
  }
  if (one->unit == other->unit || one->spelling != other->spelling) {
    return false;
  }
  const auto are_alike = [](const Member& a, const Member& b) {
    return a.offset == b.offset && a.size() == b.size() && a.name == b.name;
  };
  return !one->is_complete || !other->is_complete ||
         (one->size == other->size && std::ranges::equal(one->members, other->members, are_alike));
}

using TypeTest = bool (*)(const Type&, const Type&);

bool have_same_shape(const Type& one, const Type& other, TypeTest inner_test,
                     TypeTest parameter_test) {
  if (one.kind != other.kind || one.scalar != other.scalar ||
      !are_same_record(one.record, other.record)) {
    return false;
  }
  const bool lacks_length = one.is_open || other.is_open || one.is_variable || other.is_variable;
  if ((one.length != other.length && !lacks_length) ||
      (one.inner != nullptr && !inner_test(*one.inner, *other.inner))) {
    return false;
  }
  const auto agree = [parameter_test](const Type* a, const Type* b) {
    return parameter_test(*a, *b);
  };
  return !one.has_prototype || !other.has_prototype ||
         (one.is_variadic == other.is_variadic &&
          std::ranges::equal(one.parameters, other.parameters, agree));
}

bool are_same_with_qualifiers(const Type& one, const Type& other) {
  return one.is_const == other.is_const && one.is_volatile == other.is_volatile &&
         are_same(one, other);
}

} // namespace

bool are_compatible(const Type& one, const Type& other) {
  return &one == &other || have_same_shape(one, other, are_compatible, are_compatible);
}

bool are_same(const Type& one, const Type& other) {
  const bool are_two_enums = one.enumeration != nullptr && other.enumeration != nullptr &&
                             one.enumeration != other.enumeration;
  return one.is_long == other.is_long && one.is_plain_char == other.is_plain_char &&
         !are_two_enums && have_same_shape(one, other, are_same_with_qualifiers, are_same);
}

bool are_passed_alike(const Type& one, const Type& other) {
  if (!one.is_scalar() || !other.is_scalar()) {
    return one.kind == other.kind && one.size() == other.size();
  }
  return is_floating_type(one.scalar) == is_floating_type(other.scalar) &&
         (one.size() == 8) == (other.size() == 8);
}

bool is_callable_as(const Type& function, const Type& called) {
  const Type& result = *function.inner;
  const Type& wanted = *called.inner;
  const bool lacks_result = result.is(Type::Kind::void_type) || wanted.is(Type::Kind::void_type);
  const bool has_record = result.is(Type::Kind::record) || wanted.is(Type::Kind::record);
  const size_t count = function.parameters.size();
  if ((!are_passed_alike(result, wanted) && (!lacks_result || has_record)) ||
      function.is_variadic != called.is_variadic || called.parameters.size() < count ||
      (function.is_variadic && called.parameters.size() > count)) {
    return false;
  }
  return std::equal(function.parameters.begin(), function.parameters.end(),
                    called.parameters.begin(),
                    [](const Type* a, const Type* b) { return are_passed_alike(*a, *b); });
}

} // namespace subpixel::cc
