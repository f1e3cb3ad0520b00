// What is wrong with a program, and where.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "cc/limits.hpp"

namespace subpixel::cc {

// Lines and columns count from 1, in characters. Line 0 is code that the student did not write.
struct SourceLocation {
  int line = 0;
  int column = 0;
  int length = 0;
  // An index into Compiled::files.
  int file = 0;

  [[nodiscard]] bool is_hidden() const {
    return line == 0;
  }
  // The place just past its end.
  [[nodiscard]] SourceLocation after() const {
    return {line, column + length, 0, file};
  }
  bool operator==(const SourceLocation&) const = default;
};

using MessageArguments = std::array<std::string, 4>;

struct Diagnostic {
  SourceLocation location;
  const Text* message = nullptr;
  MessageArguments details;

  [[nodiscard]] std::string text() const {
    return translate(*message, {details[0], details[1], details[2], details[3]});
  }
};

// Keeps the first error, since later ones mostly follow from it. The build has no exceptions, so a
// stage that fails carries on with a harmless value, and winds down.
class FirstError {
public:
  void report(SourceLocation location, const Text& message, MessageArguments details = {}) {
    if (!error_) {
      error_ = {location, &message, std::move(details)};
    }
  }
  void report_nesting(SourceLocation location) {
    static constexpr Text too_deep = tr("diagnostics.tooDeep", "limit");
    report(location, too_deep, {std::to_string(limits::nesting)});
  }
  [[nodiscard]] bool any() const {
    return error_.has_value();
  }
  [[nodiscard]] const std::optional<Diagnostic>& get() const {
    return error_;
  }

private:
  std::optional<Diagnostic> error_;
};

// The first error, and the warnings.
class Diagnostics : public FirstError {
public:
  void warn(SourceLocation location, const Text& message, MessageArguments details = {}) {
    if (!location.is_hidden() && warnings.size() < limits::warnings) {
      warnings.push_back({location, &message, std::move(details)});
    }
  }

  std::vector<Diagnostic> warnings;
};

// "ball.c:12".
[[nodiscard]] inline std::string place_of(SourceLocation location,
                                          const std::vector<std::string>& files) {
  return files[static_cast<size_t>(location.file)] + ":" + std::to_string(location.line);
}

} // namespace subpixel::cc
