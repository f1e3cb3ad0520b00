// The definition that each external name of a project stands for.
#pragma once

#include <map>
#include <set>

#include "cc/checker/typed_tree.hpp"

namespace subpixel::cc {

class SymbolTable {
public:
  // One of the two is set.
  struct Entry {
    Function* function = nullptr;
    Variable* variable = nullptr;

    [[nodiscard]] SourceLocation location() const {
      return function != nullptr ? function->location : variable->location;
    }
    [[nodiscard]] const Type& type() const {
      return function != nullptr ? *function->type : *variable->type;
    }
  };

  // Reports a name that is defined twice. `allows_common` is GCC's -fcommon.
  SymbolTable(CheckedProgram& program, const std::vector<std::string>& files, Diagnostics& errors,
              bool allows_common);

  // Null if the project does not define it.
  [[nodiscard]] const Entry* find(const std::string& name) const;
  // A name that is spelled nearly so, or nothing.
  [[nodiscard]] std::string nearest(const std::string& name) const;

private:
  void add(const std::string& name, Entry entry);
  void report_clash(const std::string& name, Entry known, Entry entry);
  void warn_of_common(const std::string& name, const Entry& known, const Entry& entry);
  [[nodiscard]] const std::string& unit_of(const Entry& entry) const;
  void add_alias(const Alias& alias);

  const std::vector<std::string>& files_;
  Diagnostics& errors_;
  std::map<std::string, Entry> entries_;
  bool allows_common_;
  std::set<std::string> warned_;
};

// Of a Function or a Variable.
[[nodiscard]] const std::string& link_name_of(const auto& declared) {
  return declared.link_name.empty() ? declared.name : declared.link_name;
}

} // namespace subpixel::cc
