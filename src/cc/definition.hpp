#pragma once

#include "cc/diagnostic.hpp"

namespace subpixel::cc {

// A name that the editor can go to or complete.
struct Definition {
  enum class Kind : uint8_t { function, variable, type, macro, constant, member };

  std::string name;
  Kind kind = Kind::variable;
  // Its type, or what a macro stands for. A member's is such as "int in struct ball".
  std::string detail;
  // Hidden for one of gba.h or of the library.
  SourceLocation location;
  // The last line that can see it, if it is inside a function. Otherwise 0.
  int last_line = 0;
  // Other files cannot see it unless they include this one.
  bool is_private = false;
  // A prototype, or an extern. It is listed only if nothing defines the name.
  bool is_declaration = false;
};

} // namespace subpixel::cc
