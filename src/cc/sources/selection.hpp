// Which of a project's files make the program. A folder that was saved as it stood has more.
#pragma once

#include "cc/linker/linker.hpp"
#include "cc/sources/units.hpp"

namespace subpixel::cc {

[[nodiscard]] bool is_c_file(std::string_view path);

// Adds a note on each.
[[nodiscard]] std::vector<ForeignFile> foreign_files(const SourceFiles& sources,
                                                     std::vector<Diagnostic>& notes);

// Those that are not C files, and that no unit has included.
void add_unread_files(const Units& units, const SourceFiles& sources,
                      std::vector<ForeignFile>& files);

// Drops each unit that another has included, and each that clashes with those that a Makefile
// names.
void select_units(Units& units, const SourceFiles& sources, std::vector<Diagnostic>& notes);

} // namespace subpixel::cc
