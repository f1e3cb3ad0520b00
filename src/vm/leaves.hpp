// Takes a value apart into its numbers, texts and pointers, so that two runs can be compared.
#pragma once

#include "vm/values.hpp"

namespace subpixel::vm {

struct Leaf {
  static constexpr std::string_view unset = "?";
  // In a text, it stands for a 0 that has other bytes after it.
  static constexpr std::string_view nul = "␀";

  // As C would name it, such as "ball->x".
  std::string path;
  // The same wherever the objects lie. It is empty for a pointer to the leaves that come next.
  std::string value;
  const Type* type = nullptr;
  // What comes before it when the whole value is written out, such as ", y: ".
  std::string lead;
};

struct Reading {
  std::string name;
  std::vector<Leaf> leaves;
  // The braces that close the whole value.
  std::string ending;
};

// A pointer to an object that has been read before is given as that object's name.
class LeafReader {
public:
  // Of one value. The rest of it is left out.
  static constexpr size_t most_leaves = 10'000;

  // How an array of plain `char` is read.
  enum class Chars : uint8_t { as_text, as_numbers };

  explicit LeafReader(const Machine& machine, Chars chars = Chars::as_text)
      : machine_(machine), chars_(chars) {}

  [[nodiscard]] Reading read(const std::string& name, const StoredValue& value);

private:
  struct Visit {
    const Region* region = nullptr;
    uint32_t address = 0;
    std::string name;
  };

  void add(const std::string& path, std::string value, const Type& type);
  void add_object(const std::string& path, Word pointer, const Type& type);
  void add_scalar(const std::string& path, Word value, const Type& type);
  void add_members(const std::string& prefix, Word pointer, const Record& record);
  void add_elements(const std::string& path, Word pointer, const Type& element, int count);
  void add_target(const std::string& path, Word pointer, const Type& target);
  [[nodiscard]] std::optional<std::string> name_of_target(Word pointer, const Type& target) const;
  [[nodiscard]] std::string text_at(Word pointer, int size) const;

  const Machine& machine_;
  Chars chars_;
  std::vector<Visit> visits_;
  Reading reading_;
  int depth_ = 0;
};

} // namespace subpixel::vm
