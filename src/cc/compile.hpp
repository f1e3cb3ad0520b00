// Takes a project through every stage: lexer, preprocessor, parser, checker, linker and bytecode.
#pragma once

#include <memory>

#include "cc/bytecode/estimate.hpp"
#include "cc/definition.hpp"
#include "cc/harness.hpp"
#include "cc/project.hpp"

namespace subpixel::cc {

// Either the program or the error is set.
struct Compiled {
  std::shared_ptr<const Program> program;
  std::optional<Diagnostic> error;
  // In the order of the source.
  std::vector<Diagnostic> warnings;
  // About whole files, such as one that was set aside. They have no location.
  std::vector<Diagnostic> notes;
  // The paths that SourceLocation::file stands for.
  std::vector<std::string> files;
  // As many as were read before any error.
  std::vector<Definition> definitions;
};

struct Options {
  CycleCosts cycle_costs;
  CycleCosts iwram_costs;
  Harness harness;
  // The whole image is in external RAM, and there is no cartridge.
  bool is_multiboot = false;
};

// It keeps what it has read of the last project, so that only the files that change are read again.
[[nodiscard]] Compiled compile(const Project& project, const Options& options = {});

// Enough for the ARM back end, and less to download. It gives no warnings, definitions or
// estimates, and does not look for an error's cause. The checked machine cannot run its program.
[[nodiscard]] Compiled compile_for_rom(const Project& project, const Options& options = {});

} // namespace subpixel::cc
