#include "cc/sources/units.hpp"

#include <unordered_set>

#include "cc/checker/checker.hpp"
#include "cc/diagnostics/warnings.hpp"
#include "cc/sources/provided.hpp"

namespace subpixel::cc {
namespace {

bool is_true(Tokens condition, FirstError& errors) {
  const SourceLocation directive = condition.back().location;
  Diagnostics own;
  Parser parser(own);
  const syntax::Expression* test = parser.lone_expression(std::move(condition));
  CheckedProgram scratch;
  const std::vector<std::string> no_files;
  CheckerContext context{scratch, own, no_files};
  const bool holds = !own.any() && Checker(context).constant(*test)->value != 0;
  if (const std::optional<Diagnostic>& error = own.get()) {
    errors.report(directive, *error->message, error->details);
  }
  return holds;
}

uint64_t key_of(const Definition& definition) {
  const auto& [line, column, length, file] = definition.location;
  uint64_t key = hash_of_key(definition.name);
  for (const int part : {line, column, file, static_cast<int>(definition.kind)}) {
    key = (key ^ key >> 29) * 0x9E3779B97F4A7C15U + static_cast<uint64_t>(part);
  }
  return key;
}

void parse(Unit& unit, Preprocessed preprocessed) {
  unit.is_preprocessed = !unit.diagnostics.any();
  unit.files = std::move(preprocessed.files);
  unit.gba_include = preprocessed.gba_include;
  unit.definitions = std::move(preprocessed.macros);

  // The editor still wants the names above a fault in a # line.
  const Diagnostics preprocessing = unit.diagnostics;
  unit.diagnostics = {};
  unit.diagnostics.warnings = preprocessing.warnings;
  unit.items = unit.parser.file(std::move(preprocessed.tokens));
  if (!unit.is_preprocessed) {
    unit.diagnostics = preprocessing;
  }
  std::ranges::copy(unit.parser.definitions(), std::back_inserter(unit.definitions));
  std::ranges::transform(unit.definitions, std::back_inserter(unit.definition_keys), key_of);
}

std::shared_ptr<const Unit> read_hidden(SourceFiles& sources, std::string_view source,
                                        const Parser* outer) {
  sources.update(project_of(source));
  sources.hide(0);
  TokenBudget budget;
  return read_unit(sources, 0, outer, budget);
}

} // namespace

std::shared_ptr<const Unit> read_unit(SourceFiles& sources, int file, const Parser* outer,
                                      TokenBudget& budget, const Harness& harness) {
  auto unit = std::make_shared<Unit>(outer);
  unit->file = file;
  const int tokens_left = budget.left;
  Preprocessed preprocessed =
      Preprocessor(sources, is_true, budget, unit->diagnostics).run(file, harness);
  Tokens caller = std::move(preprocessed.caller);
  parse(*unit, std::move(preprocessed));
  unit->tokens_spent = tokens_left - budget.left;
  if (!unit->diagnostics.any()) {
    warn_of_syntax(unit->parser.tree(), unit->files, unit->diagnostics);
  }
  if (!caller.empty()) {
    caller.emplace_back();
    unit->harness_items = unit->parser.file(std::move(caller));
  }
  return unit;
}

bool is_current(const Unit& unit, SourceFiles& sources) {
  // A file that could not be found or chosen is not among those that were read.
  return unit.is_preprocessed && std::ranges::all_of(unit.files, [&sources](const auto& read) {
           return sources.lexed(read.first) == read.second;
         });
}

Library::Library(std::string_view source, const Parser* outer)
    : unit(read_hidden(sources, source, outer)), index(unit->items) {}

const Library& Library::standard() {
  static const Library library(library_source(), nullptr);
  return library;
}

std::vector<Definition> definitions_of(const Units& units) {
  std::vector<Definition> all;
  std::unordered_set<uint64_t> seen;
  for (const auto& unit : units) {
    for (size_t i = 0; i < unit->definitions.size(); i++) {
      if (seen.insert(unit->definition_keys[i]).second) {
        all.push_back(unit->definitions[i]);
      }
    }
  }
  // The library's macros and static names are its own, and so are structs whose names begin with
  // __.
  for (const Definition& definition : Library::standard().unit->parser.definitions()) {
    const bool has_linkage = definition.kind <= Definition::Kind::variable;
    const bool is_internal = definition.kind == Definition::Kind::member
                                 ? definition.detail.find(" in __") != std::string::npos
                                 : has_linkage && definition.is_private;
    if (!is_internal && seen.insert(key_of(definition)).second) {
      all.push_back(definition);
    }
  }

  std::unordered_set<uint64_t> defined;
  const auto is_global = [](const Definition& definition) {
    return definition.kind <= Definition::Kind::variable && definition.last_line == 0;
  };
  for (const Definition& definition : all) {
    if (is_global(definition) && !definition.is_declaration && !definition.location.is_hidden()) {
      defined.insert(hash_of_key(definition.name));
    }
  }
  std::erase_if(all, [&](const Definition& definition) {
    const bool is_second_best = definition.is_declaration || definition.location.is_hidden();
    return is_global(definition) && is_second_best &&
           defined.contains(hash_of_key(definition.name));
  });
  return all;
}

} // namespace subpixel::cc
