// Each C file, preprocessed and parsed.
#pragma once

#include "cc/checker/library_index.hpp"
#include "cc/parser/parser.hpp"
#include "cc/preprocessor/preprocessor.hpp"

namespace subpixel::cc {

// A translation unit. Nothing changes it once it is made, so one compilation can leave it to the
// next.
struct Unit {
  explicit Unit(const Parser* outer) : parser(diagnostics, outer) {}

  int file = 0;
  Diagnostics diagnostics;
  bool is_preprocessed = false;
  Parser parser;
  syntax::Items items;
  // What a harness has put after the file.
  syntax::Items harness_items;
  // All that it has read, itself included.
  std::map<int, std::shared_ptr<const LexedFile>> files;
  SourceLocation gba_include;
  int tokens_spent = 0;
  std::vector<Definition> definitions;
  // A hash for each of those, which is the same in every unit that includes its header.
  std::vector<uint64_t> definition_keys;
};

using Units = std::vector<std::shared_ptr<const Unit>>;

[[nodiscard]] std::shared_ptr<const Unit> read_unit(SourceFiles& sources, int file,
                                                    const Parser* outer, TokenBudget& budget,
                                                    const Harness& harness = {});

// Whether no file that it has read has changed.
[[nodiscard]] bool is_current(const Unit& unit, SourceFiles& sources);

// Hidden C that is a scope around every unit: the library, or the first part of a harness.
struct Library {
  Library(std::string_view source, const Parser* outer);

  // The same for every program, and so parsed once.
  [[nodiscard]] static const Library& standard();

  SourceFiles sources;
  std::shared_ptr<const Unit> unit;
  LibraryIndex index;
};

// Each name once. A prototype is left out where the function itself is there.
[[nodiscard]] std::vector<Definition> definitions_of(const Units& units);

} // namespace subpixel::cc
