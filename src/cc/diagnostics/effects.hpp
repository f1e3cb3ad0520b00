// What an expression reads and writes, and where C leaves the order of two such things open.
#pragma once

#include <map>

#include "cc/diagnostics/access_path.hpp"

namespace subpixel::cc {

// Each is one node that does so, or null. A call counts for what its function does.
struct Use {
  const Expression* read = nullptr;
  const Expression* write = nullptr;
  const Expression* reading_call = nullptr;
  const Expression* writing_call = nullptr;
  // No sequence point has followed the write yet.
  bool is_unfinished = false;
};

using Effects = std::map<AccessPath, Use>;

// What a call of a function does that its caller can see. A location that is pointed to by one of
// its parameters stands for the argument's target.
struct Summary {
  struct Touch {
    bool reads = false;
    bool writes = false;

    bool operator==(const Touch&) const = default;
  };

  std::map<AccessPath, Touch> touches;

  bool operator==(const Summary&) const = default;
};

class EffectFinder {
public:
  // The summaries are by Function::index.
  EffectFinder(const std::vector<Summary>& summaries, std::vector<Diagnostic>& warnings)
      : summaries_(summaries), warnings_(warnings) {}

  // Adds a warning for each clash inside it.
  Effects of_value(const Expression& node);
  Effects of_initializer(const Variable& variable);

private:
  Effects of_lvalue(const Expression& lvalue);
  Effects of_store(const Expression& node);
  Effects of_sequence(const Expression& node);
  Effects of_call(const Expression& call);
  Effects of_unordered(const std::vector<const Expression*>& operands, bool are_interchangeable);
  void warn_of_clash(const Use& one, const Use& other, bool minds_calls = true);

  const std::vector<Summary>& summaries_;
  std::vector<Diagnostic>& warnings_;
};

// Adds one to the other.
void merge(Effects& effects, Effects more);

} // namespace subpixel::cc
