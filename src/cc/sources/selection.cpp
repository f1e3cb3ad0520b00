#include "cc/sources/selection.hpp"

#include <utility>

#include "cc/lexer/spelling.hpp"
#include "cc/linker/messages.hpp"
#include "cc/sources/paths.hpp"

namespace subpixel::cc {
namespace {

bool is_start_up(std::string_view path) {
  const std::string stem = lower_case(std::string(stem_of(path)));
  return stem.starts_with("crt") || stem.find("crt0") != std::string::npos ||
         is_among(stem, " start startup start_up boot ");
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

// Of two files that both define `name`, whether `other` is the game's and `path` is not.
bool gives_way(const std::string& path, const std::string& other, std::string_view name,
               const Makefile& makefile) {
  const Mention own = makefile.mention_of(path);
  const Mention others = makefile.mention_of(other);
  if (own == others) {
    return name == "main" && stem_of(other) == "main" && stem_of(path) != "main";
  }
  // Two files that it names may both be built, and then the clash is real.
  return own < others &&
         (own <= Mention::folder || name == "main" || stem_of(path) == stem_of(other));
}

void drop_unbuilt(Units& units, const SourceFiles& sources, std::vector<Diagnostic>& notes) {
  const Makefile& makefile = sources.makefile();
  const auto is_mentioned = [&](const auto& unit) {
    return makefile.mention_of(sources.path(unit->file)) != Mention::none;
  };
  const bool lists_files = std::ranges::any_of(units, is_mentioned);
  std::map<std::string_view, int> owners;
  for (const auto& unit : units) {
    for (const std::string_view name : strong_names(*unit)) {
      int& owner = owners.emplace(name, unit->file).first->second;
      if (owner != unit->file &&
          gives_way(sources.path(owner), sources.path(unit->file), name, makefile)) {
        owner = unit->file;
      }
    }
  }
  const Units all = std::exchange(units, {});
  for (const auto& unit : all) {
    const std::string& path = sources.path(unit->file);
    const std::vector<std::string_view> names = strong_names(*unit);
    const auto lost = std::ranges::find_if(names, [&](std::string_view name) {
      return owners[name] != unit->file &&
             gives_way(path, sources.path(owners[name]), name, makefile);
    });
    const Mention mention = makefile.mention_of(path);
    if (lost != names.end()) {
      const Text& note = lists_files ? message::not_in_makefile : message::other_program;
      notes.push_back({{}, &note, {path, std::string(*lost), sources.path(owners[*lost])}});
    } else if (lists_files && unit->diagnostics.any() && looks_like_backup(path) &&
               (mention == Mention::none || mention == Mention::name)) {
      notes.push_back({{}, &message::backup_note, {path}});
    } else {
      units.push_back(unit);
    }
  }
}

// A file that has been added here is easily forgotten in a Makefile that lists them one by one.
void note_unlisted(const Units& units, const SourceFiles& sources, std::vector<Diagnostic>& notes) {
  const auto mention = [&sources](const auto& unit) {
    return sources.makefile().mention_of(sources.path(unit->file));
  };
  const auto is_named = [&mention](const auto& unit) { return mention(unit) >= Mention::name; };
  if (std::ranges::count_if(units, is_named) < 2) {
    return;
  }
  for (const auto& unit : units) {
    if (mention(unit) == Mention::none) {
      notes.push_back({{}, &message::unlisted_note, {sources.path(unit->file)}});
    }
  }
}

} // namespace

bool is_c_file(std::string_view path) {
  return extension_of(path) == "c";
}

std::vector<ForeignFile> foreign_files(const SourceFiles& sources, std::vector<Diagnostic>& notes) {
  std::set<std::string_view> c_stems;
  for (const std::string& path : sources.paths()) {
    if (is_c_file(path)) {
      c_stems.insert(stem_of(path));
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
      found.push_back({path, sources.text(file),
                       is_assembly ? ForeignFile::Kind::assembly : ForeignFile::Kind::cpp});
      const Text& assembly_note =
          is_start_up(path) ? message::start_up_note : message::assembly_note;
      notes.push_back({{}, is_assembly ? &assembly_note : &message::cpp_note, {path}});
    }
  }
  return found;
}

void add_unread_files(const Units& units, const SourceFiles& sources,
                      std::vector<ForeignFile>& files) {
  for (int file = 0; file < sources.count(); file++) {
    const auto has_read = [file](const auto& unit) { return unit->files.contains(file); };
    if (!is_c_file(sources.path(file)) && std::ranges::none_of(units, has_read)) {
      files.push_back({sources.path(file), sources.text(file), ForeignFile::Kind::unread});
    }
  }
}

void select_units(Units& units, const SourceFiles& sources, std::vector<Diagnostic>& notes) {
  drop_included(units);
  drop_unbuilt(units, sources, notes);
  note_unlisted(units, sources, notes);
}

} // namespace subpixel::cc
