// Works out what a static variable starts with, which the checked machine does as it starts.
#include <bit>
#include <utility>

#include "cc/arm/lowering/entities.hpp"
#include "cc/checker/constant_folder.hpp"

namespace subpixel::cc::arm {
namespace {

// A number, or the address of an entity plus a number.
struct Known {
  Word value = 0;
  int entity = -1;
};

class Filler {
public:
  Filler(Entity& entity, Entities& entities)
      : entity_(entity), section_(entity.section), entities_(entities) {}

  void put(const InitialValue& initial) {
    const auto at = static_cast<uint32_t>(initial.offset);
    const auto size = static_cast<uint32_t>(initial.size);
    if (initial.value != nullptr && initial.value->type->is_scalar()) {
      put_scalar(at, value(*initial.value), initial.value->type->scalar, initial.bit_field);
      return;
    }
    drop_relocations(at, size);
    section_.bytes.replace(at, size, size, '\0');
    if (initial.value != nullptr) {
      copy(at, value(*initial.value), size);
    }
  }

  // It has met a call whose result only running it can give.
  bool is_late = false;

private:
  // To be read from.
  const Section& section_of(int entity) {
    is_late = is_late || entities_.module[entity].is_filled_late;
    return entities_.module[entity].section;
  }

  void drop_relocations(uint32_t at, uint32_t size) {
    if (at < furthest_) {
      std::erase_if(section_.relocations,
                    [at, size](const Relocation& each) { return each.offset - at < size; });
    }
  }

  void relocate(uint32_t at, int entity) {
    section_.relocations.push_back({Relocation::Kind::word, at, entities_.module[entity].symbol});
    entity_.mentions.push_back(entity);
    furthest_ = std::max(furthest_, at + 4);
  }

  void put_scalar(uint32_t at, Known known, Scalar type, BitField field) {
    Word bits = known.value;
    if (type == Scalar::f32) {
      bits = std::bit_cast<uint32_t>(static_cast<float>(double_of(bits)));
    }
    const int width = field.width > 0 ? field.width : 8 * size_of(type);
    for (int bit = 0; bit < width; bit++) {
      const int place = field.first_bit + bit;
      char& byte = section_.bytes[at + static_cast<uint32_t>(place / 8)];
      const unsigned mask = 1U << place % 8;
      const unsigned others = static_cast<uint8_t>(byte) & ~mask;
      byte = static_cast<char>((bits >> bit & 1) != 0 ? others | mask : others);
    }
    drop_relocations(at, static_cast<uint32_t>(width / 8));
    if (known.entity >= 0) {
      relocate(at, known.entity);
    }
  }

  void copy(uint32_t at, Known from, uint32_t size) {
    if (from.entity < 0) {
      return;
    }
    const Section source = section_of(from.entity);
    const auto start = static_cast<uint32_t>(from.value);
    for (uint32_t i = 0; i < size && start + i < source.bytes.size(); i++) {
      section_.bytes[at + i] = source.bytes[start + i];
    }
    for (const Relocation& each : source.relocations) {
      if (each.offset - start < size) {
        relocate(at + each.offset - start, entities_.module.named(each.symbol));
      }
    }
  }

  // Of a constant that stands above.
  Known read(Known from, const Expression& node) {
    const Scalar type = node.type->scalar;
    Known found;
    if (from.entity < 0) {
      return found;
    }
    const Section& source = section_of(from.entity);
    const auto start = static_cast<uint32_t>(from.value);
    const BitField field = node.bit_field;
    const int width = field.width > 0 ? field.width : 8 * size_of(type);
    for (int bit = 0; bit < width; bit++) {
      const int place = field.first_bit + bit;
      const size_t at = start + static_cast<size_t>(place / 8);
      const Word byte = at < source.bytes.size() ? static_cast<uint8_t>(source.bytes[at]) : 0;
      found.value |= (byte >> place % 8 & 1) << bit;
    }
    if (type == Scalar::f32) {
      found.value = word_of_double(std::bit_cast<float>(static_cast<uint32_t>(found.value)));
    } else if (is_signed(type)) {
      found.value = static_cast<Word>(signed_of(found.value << (64 - width)) >> (64 - width));
    }
    const auto relocation = std::ranges::find(source.relocations, start, &Relocation::offset);
    if (relocation != source.relocations.end()) {
      found.entity = entities_.module.named(relocation->symbol);
    }
    return found;
  }

  Known address(const Expression& node) {
    if (node.is(Expression::Kind::function)) {
      return {0, entities_.of(*node.function)};
    }
    if (node.variable != nullptr && node.variable->is_static) {
      // What stands above has been filled in already.
      if (node.variable->initial_values.empty()) {
        entities_.filled(*node.variable);
      }
      return {0, entities_.of(*node.variable)};
    }
    if (node.operands.empty()) {
      return {};
    }
    Known start = value(*node.operands[0]);
    start.value += node.is(Expression::Kind::member) ? static_cast<Word>(node.amount) : 0;
    return start;
  }

  Known binary(const Expression& node) {
    const Known left = value(*node.operands[0]);
    const Known right = value(*node.operands[1]);
    const auto amount = static_cast<Word>(node.amount);
    if (node.is(Expression::Kind::pointer_step)) {
      const Word step = right.value * amount;
      const bool goes_back = node.operation == Operator::subtract;
      return {goes_back ? left.value - step : left.value + step, left.entity};
    }
    if (node.is(Expression::Kind::pointer_difference)) {
      const int64_t bytes = static_cast<int32_t>(left.value - right.value);
      return {static_cast<Word>(bytes / std::max(1, node.amount))};
    }
    if (is_comparison(node.operation) && left.entity != right.entity) {
      return {node.operation == Operator::not_equal ? 1U : 0U};
    }
    const Word result = compute(node.operation, node.working_type, left.value, right.value).value;
    return {result, left.entity == right.entity ? -1 : std::max(left.entity, right.entity)};
  }

  bool is_true(const Expression& node) {
    const Known known = value(node);
    return known.entity >= 0 || known.value != 0;
  }

  // A struct's or an array's value is its address.
  Known value(const Expression& node) {
    const std::vector<Expression*>& operands = node.operands;
    switch (node.kind) {
    case Expression::Kind::constant:
      return {node.value};
    case Expression::Kind::address:
      return address(*operands[0]);
    case Expression::Kind::conversion: {
      const Known known = value(*operands[0]);
      if (known.entity >= 0) {
        return node.type->scalar == Scalar::boolean ? Known{1} : known;
      }
      return {convert(known.value, operands[0]->type->scalar, node.type->scalar).value};
    }
    case Expression::Kind::binary:
    case Expression::Kind::pointer_step:
    case Expression::Kind::pointer_difference:
      return binary(node);
    case Expression::Kind::logical_and:
      return {is_true(*operands[0]) && is_true(*operands[1]) ? 1U : 0U};
    case Expression::Kind::logical_or:
      return {is_true(*operands[0]) || is_true(*operands[1]) ? 1U : 0U};
    case Expression::Kind::conditional:
      return value(*operands[is_true(*operands[0]) ? 1 : 2]);
    case Expression::Kind::comma:
      return value(*operands[1]);
    case Expression::Kind::call: {
      Diagnostics ignored;
      const std::optional<Word> result = ConstantFolder(ignored).number(node);
      is_late = is_late || !result;
      return {result.value_or(0)};
    }
    case Expression::Kind::checked_index:
      return value(*operands[0]);
    default:
      return node.type->is_scalar() ? read(address(node), node) : address(node);
    }
  }

  Entity& entity_;
  Section& section_;
  Entities& entities_;
  // No relocation reaches past this.
  uint32_t furthest_ = 0;
};

} // namespace

void fill_in_first_values(const Variable& variable, Entity& entity, Entities& entities) {
  Section& section = entity.section;
  const bool is_zero = variable.initial_values.empty() &&
                       variable.bytes.find_first_not_of('\0') == std::string::npos;
  if (is_zero && section.region != Region::rom) {
    return;
  }
  section.bytes = variable.bytes;
  section.bytes.resize(std::exchange(section.zeros, 0));
  Filler filler(entity, entities);
  for (const InitialValue& initial : variable.initial_values) {
    filler.put(initial);
  }
  if (filler.is_late) {
    entity.is_filled_late = entity.is_written = true;
    section.region = section.region == Region::rom ? Region::ewram : section.region;
  }
}

} // namespace subpixel::cc::arm
