#include "cc/sources/selection.hpp"

#include <utility>

#include "cc/lexer/spelling.hpp"
#include "cc/linker/messages.hpp"
#include "cc/sources/paths.hpp"

namespace subpixel::cc {
namespace {

using Words = std::set<std::string, std::less<>>;

bool is_start_up(std::string_view path) {
  const std::string stem = lower_case(std::string(stem_of(path)));
  return stem.starts_with("crt") || stem.find("crt0") != std::string::npos ||
         is_among(stem, " start startup start_up boot ");
}

// Every part of every path that a Makefile mentions outside its comments. Empty if there is none.
Words makefile_words(const SourceFiles& sources) {
  Words words;
  for (int file = 0; file < sources.count(); file++) {
    if (!is_among(lower_case(std::string(stem_of(sources.path(file)))), " makefile gnumakefile ")) {
      continue;
    }
    for (std::string_view rest = sources.text(file); !rest.empty();) {
      const size_t end = rest[0] == '#' ? rest.find('\n') : rest.find_first_of(" \t\r\n=:,()/\\#");
      if (rest[0] != '#' && end > 0) {
        words.emplace(rest.substr(0, end));
      }
      rest.remove_prefix(std::min(rest.size(), std::max<size_t>(end, 1)));
    }
  }
  return words;
}

// The greater, the surer it is that the Makefile builds it into the game.
int rank_of(std::string_view path, const Words& words) {
  const std::string stem(stem_of(path));
  const std::string_view folder = folder_of(path);
  const bool is_named = words.contains(stem + ".c") || words.contains(stem + ".o");
  const bool is_in_named_folder =
      !folder.empty() && words.contains(file_name_of(folder.substr(0, folder.size() - 1)));
  const bool is_built = is_named || is_in_named_folder || words.contains("*.c");
  return (is_built ? 2 : 0) + (is_built && stem == "main" ? 1 : 0);
}

// The names that no other unit may define too. A tool for another computer may not get as far as
// its main, so that is looked for in the text.
std::vector<std::string_view> strong_names(const Unit& unit) {
  std::vector<std::string_view> names;
  const Tokens& tokens = unit.files.find(unit.file)->second->tokens;
  for (size_t i = 1; unit.diagnostics.any() && i + 1 < tokens.size(); i++) {
    if (tokens[i].is("main") && tokens[i + 1].is("(") && tokens[i - 1].is_name()) {
      return {"main"};
    }
  }
  for (const syntax::Statement* item : unit.items) {
    for (const syntax::Declaration& declared : item->declarations) {
      const bool is_defined = declared.body != nullptr || declared.initializer != nullptr;
      if (is_defined && declared.storage != syntax::Storage::is_static && !declared.is_inline &&
          declared.attributes.empty() && declared.name.location.file == unit.file) {
        names.push_back(declared.name.text);
      }
    }
  }
  return names;
}

void drop_included(Units& units) {
  std::map<int, const Unit*> by_file;
  for (const auto& unit : units) {
    by_file[unit->file] = unit.get();
  }
  std::set<int> included;
  for (const auto& unit : units) {
    for (const auto& [file, lexed] : unit->files) {
      // Of two that include each other, the first is kept.
      const auto other = by_file.find(file);
      if (other != by_file.end() &&
          (file > unit->file || !other->second->files.contains(unit->file))) {
        included.insert(file);
      }
    }
  }
  std::erase_if(units, [&included](const auto& unit) { return included.contains(unit->file); });
}

void drop_unbuilt(Units& units, const SourceFiles& sources, std::vector<Diagnostic>& notes) {
  const Words words = makefile_words(sources);
  if (words.empty()) {
    return;
  }
  struct Claim {
    int rank = -1;
    int file = 0;
  };
  std::map<std::string_view, Claim> claims;
  for (const auto& unit : units) {
    const int rank = rank_of(sources.path(unit->file), words);
    for (const std::string_view name : strong_names(*unit)) {
      Claim& claim = claims[name];
      claim = rank > claim.rank ? Claim{rank, unit->file} : claim;
    }
  }
  const Units all = std::exchange(units, {});
  for (const auto& unit : all) {
    const int rank = rank_of(sources.path(unit->file), words);
    const std::vector<std::string_view> names = strong_names(*unit);
    const auto lost = std::ranges::find_if(names, [&](std::string_view name) {
      return claims[name].rank > rank && (rank == 0 || name == "main");
    });
    if (lost == names.end()) {
      units.push_back(unit);
    } else {
      notes.push_back(
          {{},
           &message::not_in_makefile,
           {sources.path(unit->file), std::string(*lost), sources.path(claims[*lost].file)}});
    }
  }
}

} // namespace

bool is_c_file(std::string_view path) {
  return extension_of(path) == "c";
}

std::vector<ForeignFile> foreign_files(const SourceFiles& sources, std::vector<Diagnostic>& notes) {
  Words c_stems;
  for (const std::string& path : sources.paths()) {
    if (is_c_file(path)) {
      c_stems.emplace(stem_of(path));
    }
  }
  std::vector<ForeignFile> found;
  for (int file = 0; file < sources.count(); file++) {
    const std::string& path = sources.path(file);
    const std::string extension = extension_of(path);
    const bool is_assembly = is_among(extension, " s sx asm ");
    // What GCC has made of a C file names that file.
    const bool is_output = is_assembly && c_stems.contains(stem_of(path)) &&
                           sources.text(file).find(".file") != std::string::npos;
    if ((is_assembly && !is_output) || is_among(extension, " cpp cc cxx ")) {
      found.push_back({path, sources.text(file), is_assembly});
      const Text& assembly_note =
          is_start_up(path) ? message::start_up_note : message::assembly_note;
      notes.push_back({{}, is_assembly ? &assembly_note : &message::cpp_note, {path}});
    }
  }
  return found;
}

void select_units(Units& units, const SourceFiles& sources, std::vector<Diagnostic>& notes) {
  drop_included(units);
  drop_unbuilt(units, sources, notes);
}

} // namespace subpixel::cc
