// A name that is in the project but out of sight, and mistakes with headers.
#include "cc/causes/finders.hpp"
#include "cc/causes/name_search.hpp"
#include "cc/checker/messages.hpp"
#include "cc/linker/messages.hpp"
#include "cc/parser/messages.hpp"
#include "cc/sources/paths.hpp"
#include "cc/sources/provided.hpp"
#include "cc/sources/selection.hpp"

namespace subpixel::cc {
namespace {

bool is_unknown_name(const Diagnostic& error) {
  const Text* message = error.message;
  return message == &message::undeclared || message == &message::misspelled ||
         message == &message::unknown_type || message == &message::needs_typedef ||
         message == &message::needs_gba_or_typedef || message == &message::needs_gba_header ||
         message == &message::needs_prototype || message == &message::needs_header ||
         message == &message::name_of_absent_library || message == &message::members_unknown;
}

// The names after #ifndef and #define, if a file begins with those two.
struct IncludeGuard {
  const Token* tested = nullptr;
  const Token* defined = nullptr;
};

std::optional<IncludeGuard> guard_of(const Tokens& tokens) {
  const bool has_guard = tokens.size() >= 6 && tokens[0].is("#") && tokens[1].is("ifndef") &&
                         tokens[3].is("#") && tokens[4].is("define");
  return has_guard ? std::optional(IncludeGuard{&tokens[2], &tokens[5]}) : std::nullopt;
}

// As when a header was begun as a copy of another.
std::optional<Diagnostic> shared_guard(int header, SourceFiles& sources, const Unit& unit) {
  const std::optional<IncludeGuard> own = guard_of(sources.lexed(header)->tokens);
  for (const auto& [file, lexed] : unit.files) {
    const std::optional<IncludeGuard> other = guard_of(lexed->tokens);
    if (own && other && file != header && other->defined->is(own->tested->text)) {
      return Diagnostic{own->tested->location,
                        &message::shared_guard,
                        {excerpt(own->tested->text), sources.path(file)}};
    }
  }
  return std::nullopt;
}

// In a header if one has it, and otherwise in a C file.
std::optional<SourceLocation> place_elsewhere(const Diagnostic& error, SourceFiles& sources) {
  for (const std::string_view extension : {"h", "c"}) {
    for (int file = 0; file < sources.count(); file++) {
      if (file == error.location.file || extension_of(sources.path(file)) != extension) {
        continue;
      }
      if (const auto place = search_for_name(sources.lexed(file)->tokens, error.details[0])) {
        return place;
      }
    }
  }
  return std::nullopt;
}

std::optional<Diagnostic> name_out_of_sight(const Diagnostic& error, SourceFiles& sources,
                                            const Unit& unit) {
  const std::optional<SourceLocation> place = place_elsewhere(error, sources);
  if (!place) {
    return std::nullopt;
  }
  const std::string& path = sources.path(place->file);
  const MessageArguments details{error.details[0], place_of(*place, sources.paths()),
                                 std::string(file_name_of(path))};
  if (unit.files.contains(place->file)) {
    return shared_guard(place->file, sources, unit)
        .value_or(Diagnostic{error.location, &message::not_read_yet, details});
  }
  if (!is_c_file(path)) {
    return Diagnostic{error.location, &message::header_not_included, details};
  }
  // These say what to do already.
  if (error.message == &message::needs_prototype || error.message == &message::needs_header) {
    return std::nullopt;
  }
  return Diagnostic{error.location, &message::in_other_c_file, details};
}

// The name is in a header of ours, but the project has its own of that name.
std::optional<Diagnostic> header_replaced(const Diagnostic& error, const SourceFiles& sources,
                                          const Unit& unit) {
  const std::string header(header_for(error.details[0]));
  for (const int file : sources.find(header, error.location.file)) {
    if (header == "gba.h" || unit.files.contains(file)) {
      return Diagnostic{
          error.location, &message::own_header, {error.details[0], header, sources.path(file)}};
    }
  }
  return std::nullopt;
}

} // namespace

std::optional<Diagnostic> cause_in_other_files(const Diagnostic& error, SourceFiles& sources,
                                               const Unit& unit) {
  const int file = error.location.file;
  if (is_unknown_name(error)) {
    if (sources.makefile().has_word("-D" + error.details[0])) {
      return Diagnostic{error.location, &message::unread_option, {error.details[0]}};
    }
    std::optional<Diagnostic> cause = name_out_of_sight(error, sources, unit);
    return cause ? cause : header_replaced(error, sources, unit);
  }
  const bool is_in_both =
      error.message == &message::function_in_header || error.message == &message::value_in_header;
  if (is_in_both && is_c_file(sources.path(file))) {
    MessageArguments details = error.details;
    details[3] = sources.path(file);
    return Diagnostic{error.location, &message::c_file_included, details};
  }
  const std::optional<IncludeGuard> guard = guard_of(sources.lexed(file)->tokens);
  if (error.message == &message::included_twice && guard &&
      !guard->defined->is(guard->tested->text)) {
    return Diagnostic{guard->defined->location,
                      &message::guard_names_differ,
                      {excerpt(guard->tested->text), excerpt(guard->defined->text)}};
  }
  return std::nullopt;
}

} // namespace subpixel::cc
