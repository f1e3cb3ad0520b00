// Which part of a variable each item of its initialiser is for.
#include <utility>

#include "cc/checker/filler.hpp"
#include "cc/checker/messages.hpp"
#include "cc/checker/record_layout.hpp"

namespace subpixel::cc {
namespace {

// If not, the value is for its first element or member.
bool takes_whole(const Type& type, const Expression* value) {
  return type.is_scalar() || is_string_for(type, value) ||
         (type.record != nullptr && type.record == value->type->record);
}

// GCC lets a static struct have values for its flexible array, and makes room for them.
const Type* with_room_for(const Type& type, int length, Types& types) {
  Record& record = types.records.emplace_back(*type.record);
  record.declared = type.record;
  Member& last = record.members.back();
  last.type = types.array_of(last.type->inner, length);
  record.size = std::max(record.size, last.offset + last.size());
  Type larger = type;
  larger.record = &record;
  return types.add(std::move(larger));
}

} // namespace

void Checker::initialize(Variable& variable, const syntax::Initializer& parsed) {
  const Type* type = variable.type;
  if (type->is_variable || (type->is_open && type->inner->is_variable)) {
    report_error(variable.location, message::variable_array_with_values, {variable.name});
  } else if (!type->is_open) {
    sized(type, variable.location);
  }
  if (errors_.any()) {
    return;
  }
  Uses* const outer_uses = std::exchange(uses_, variable.is_static ? &variable.uses : uses_);
  const bool needed_constant = std::exchange(needs_constant_, variable.is_static);
  variable.is_being_initialized = true;
  const int length = Filler(*this, variable).run(parsed);
  variable.is_being_initialized = false;
  variable.has_initializer = true;
  needs_constant_ = needed_constant;
  uses_ = outer_uses;
  if (type->is_open) {
    variable.type = checked_array(type->inner, length, parsed.location);
  } else if (length > 0 && !errors_.any()) {
    variable.type = with_room_for(*type, length, types_);
  }
}

int Checker::Filler::run(const syntax::Initializer& parsed) {
  fill({variable_.type}, parsed);
  return open_length_;
}

Checker::Filler::Cursor Checker::Filler::Cursor::current() const {
  if (type->is(Type::Kind::array)) {
    return {type->inner, offset + index * type->inner->size(), {}, is_unaligned};
  }
  if (type->record == nullptr) {
    return {type, offset, bit_field, is_unaligned};
  }
  const Member& member = type->record->members[static_cast<size_t>(index)];
  const MemberAccess access = access_to(member, *type);
  return {member.type, offset + access.offset, access.bit_field,
          is_unaligned || access.is_unaligned};
}

int Checker::Filler::room_in(const Type& type) const {
  if (!type.is(Type::Kind::array)) {
    return type.record != nullptr ? static_cast<int>(type.record->members.size()) : 1;
  }
  const Record* record = variable_.type->record;
  const bool is_flexible =
      variable_.is_static && record != nullptr && &type == record->members.back().type;
  const bool may_grow = type.is_open && (&type == variable_.type || is_flexible);
  return may_grow ? type.inner->most_in_memory() : type.length;
}

void Checker::Filler::fill(Cursor whole, const syntax::Initializer& parsed) {
  if (parsed.value != nullptr) {
    fill_with_value(whole, checker_.expression(*parsed.value));
    return;
  }
  clear(whole);
  // A string may have braces round it.
  const syntax::Initializer* only = parsed.items.size() == 1 ? parsed.items[0] : nullptr;
  if (only != nullptr && only->value != nullptr && only->designators.empty() &&
      only->value->kind == syntax::Expression::Kind::strings &&
      is_string_for(*whole.type, checker_.unevaluated(*only->value))) {
    fill(whole, *only);
    return;
  }
  checker_.depth_++;
  fill_from_list(whole, parsed);
  checker_.depth_--;
}

void Checker::Filler::fill_from_list(Cursor whole, const syntax::Initializer& list) {
  Path path{whole};
  const size_t outer_repeats = repeats_.size();
  for (const syntax::Initializer* item : list.items) {
    designate(path, *item);
    if (checker_.errors_.any()) {
      return;
    }
    if (item->run != nullptr) {
      fill_run(path, *item);
    } else {
      fill_item(path, *item);
    }
    repeats_.resize(outer_repeats);
  }
}

void Checker::Filler::fill_item(Path& path, const syntax::Initializer& item) {
  Expression* value = item.value != nullptr ? checker_.expression(*item.value) : nullptr;
  if (!enter(path, value, item.location)) {
    return;
  }
  if (value == nullptr) {
    fill(path.back().current(), item);
  } else {
    fill_with_value(path.back().current(), value);
  }
  advance(path);
}

void Checker::Filler::fill_run(Path& path, const syntax::Initializer& item) {
  const Expression* any_number = checker_.make_constant(Scalar::i32, 0, item.location);
  std::span<const int64_t> rest = *item.run;
  while (!rest.empty() && !checker_.errors_.any() && enter(path, any_number, item.location)) {
    const Cursor& whole = path.back();
    const Cursor target = whole.current();
    const bool is_array = whole.type->is(Type::Kind::array);
    size_t count =
        is_array ? std::min(rest.size(), static_cast<size_t>(room_in(*whole.type) - whole.index))
                 : 1;
    if (!target.type->is_integer() || target.bit_field.width > 0 ||
        !put_numbers(target.offset, target.type->scalar, rest.first(count))) {
      count = 1;
      const Scalar type = rest[0] > INT32_MAX ? Scalar::u32 : Scalar::i32;
      fill_with_value(target,
                      checker_.make_constant(type, static_cast<Word>(rest[0]), item.location));
    }
    rest = rest.subspan(count);
    advance(path, static_cast<int>(count));
  }
}

bool Checker::Filler::enter(Path& path, const Expression* value, SourceLocation location) {
  while (path.back().index < room_in(*path.back().type)) {
    if (value == nullptr || takes_whole(*path.back().current().type, value)) {
      return true;
    }
    path.push_back(path.back().current());
  }
  checker_.warn(location, message::too_many_initializers, {path.back().type->spelling()});
  // It was for an empty struct, or an array of no length.
  if (path.size() > 1) {
    path.pop_back();
    advance(path);
  }
  return false;
}

void Checker::Filler::advance(Path& path, int count) {
  for (const Cursor& cursor : path) {
    if (cursor.type->is_open) {
      open_length_ = std::max(open_length_, cursor.index + (&cursor == &path.back() ? count : 1));
    }
  }
  for (;; path.pop_back(), count = 1) {
    Cursor& inner = path.back();
    const bool is_union = inner.type->record != nullptr && inner.type->record->is_union;
    inner.index = is_union ? room_in(*inner.type) : inner.index + count;
    if (path.size() == 1 || inner.index < room_in(*inner.type)) {
      return;
    }
  }
}

void Checker::Filler::designate(Path& path, const syntax::Initializer& item) {
  for (const syntax::Initializer::Designator& designator : item.designators) {
    if (&designator == item.designators.data()) {
      path.resize(1);
    } else {
      path.push_back(path.back().current());
    }
    const Type& type = *path.back().type;
    bool is_found = false;
    if (designator.index != nullptr && type.is(Type::Kind::array)) {
      is_found = designate_element(path, designator);
    } else if (designator.index == nullptr && type.record != nullptr) {
      for (const Member* member : members_leading_to(*type.record, designator.member.text)) {
        if (std::exchange(is_found, true)) {
          path.push_back(path.back().current());
        }
        choose_member(path.back(), *member);
      }
    }
    if (!is_found) {
      checker_.report_error(item.location, message::bad_designator, {type.spelling()});
      return;
    }
  }
}

// Another member of a union takes the place of all that was given before.
void Checker::Filler::choose_member(Cursor& whole, const Member& member) {
  const Record& record = *whole.type->record;
  whole.index = static_cast<int>(&member - record.members.data());
  if (record.is_union &&
      std::exchange(union_members_[{whole.offset, &record}], whole.index) != whole.index) {
    clear(whole);
  }
}

bool Checker::Filler::designate_element(Path& path,
                                        const syntax::Initializer::Designator& designator) {
  const Type& type = *path.back().type;
  const Expression* index = checker_.constant(*designator.index);
  const Word first = index->value;
  const Word last = designator.last != nullptr ? checker_.constant(*designator.last)->value : first;
  if (type.is_open && signed_of(last) >= 0) {
    checker_.checked_array(type.inner, signed_of(last + 1), index->location);
  }
  if (first > last || std::cmp_greater_equal(last, room_in(type))) {
    return false;
  }
  path.back().index = static_cast<int>(last);
  if (last > first) {
    repeats_.push_back({static_cast<int>(last - first) + 1, type.inner->size()});
  }
  return true;
}

} // namespace subpixel::cc
