// What to say of a name that is in no scope, or is in one twice.
#include <ranges>

#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"
#include "cc/lexer/spelling.hpp"
#include "cc/sources/absent_libraries.hpp"
#include "cc/sources/provided.hpp"

namespace subpixel::cc {
namespace {

constexpr std::string_view needs_a_computer =
    " scanf iscanf vscanf fscanf getchar getc fgetc ungetc gets fgets getline stdin fopen freopen "
    "fclose fread fseek ftell rewind feof ferror remove rename tmpfile setenv putenv ";
constexpr std::string_view left_out = " sleep usleep setjmp longjmp signal raise sbrk ";

} // namespace

Expression* Checker::report_unknown(const Token& name) {
  if (errors_.any()) {
    return make_constant(Scalar::i32, 0, name.location);
  }
  for (const syntax::Statement* item : items_ != nullptr ? *items_ : syntax::Items{}) {
    for (const Declaration& later : item->declarations) {
      const SourceLocation place = later.name.location;
      if (later.name.is(name.text) && !place.is_hidden() && place.file == name.location.file) {
        return report_error(name.location, message::declared_later,
                            {name.text, std::to_string(place.line)});
      }
    }
  }
  if (context_.own_functions.contains(name.text)) {
    return report_error(name.location, message::needs_prototype, {name.text});
  }
  report_undeclared(name, nearest_name(name.text));
  return make_constant(Scalar::i32, 0, name.location);
}

void Checker::report_undeclared(const Token& name, std::string nearest) {
  const std::string& text = name.text;
  if (const std::string_view header = header_for(text); !header.empty()) {
    report_error(name.location, message::needs_header, {text, std::string(header)});
  } else if (is_among(text, needs_a_computer)) {
    report_error(name.location, message::unsupported_function, {text});
  } else if (is_among(text, left_out) || text.starts_with("__builtin_")) {
    report_error(name.location, message::unsupported_library, {excerpt(text)});
  } else if (const std::string_view library = library_with_name(text); !library.empty()) {
    report_error(name.location, message::name_of_absent_library,
                 {excerpt(text), std::string(library)});
  } else {
    nearest = nearest.empty() ? nearest_name(text) : nearest;
    report_error(name.location, nearest.empty() ? message::undeclared : message::misspelled,
                 {excerpt(text), nearest});
  }
}

std::string Checker::nearest_name(const std::string& name) const {
  // As mathematics writes them.
  if (name == "pi" || name == "PI") {
    return "M_PI";
  }
  if (is_among(name, " arcsin arccos arctan ")) {
    return "a" + name.substr(3);
  }
  const auto is_close = [&name](const std::string& known) {
    return known.size() + 1 >= name.size() && !known.starts_with("__") && known != name &&
           is_near(known, name);
  };
  for (const Scope& scope : std::views::reverse(scopes_)) {
    for (const auto& [known, symbol] : scope.symbols) {
      if (is_close(known)) {
        return known;
      }
    }
  }
  for (const LibraryIndex* index : context_.library_indexes) {
    for (const auto& [known, declarations] : index->declarations) {
      if (declarations[0]->storage != syntax::Storage::is_static && is_close(known)) {
        return known;
      }
    }
  }
  return "";
}

void Checker::report_repeated(const Token& name, SourceLocation earlier) {
  if (earlier.is_hidden() != name.location.is_hidden()) {
    report_error(earlier.is_hidden() ? name.location : earlier, message::declared_by_header,
                 {name.text});
  } else if (earlier.is_hidden() ||
             (earlier.file == name.location.file && earlier != name.location)) {
    report_error(name.location, message::declared_twice, {name.text, std::to_string(earlier.line)});
  } else if (earlier == name.location) {
    report_error(name.location, message::included_twice, {name.text});
  } else {
    report_error(name.location, message::declared_twice_elsewhere,
                 {name.text, place_of(earlier, context_.files)});
  }
}

void Checker::report_conflicting_types(const Token& name, const Type* type, SourceLocation earlier,
                                       const Type* other) {
  if (earlier.is_hidden() || name.location.is_hidden() || earlier == name.location) {
    report_repeated(name, earlier);
    return;
  }
  const bool is_same_file = earlier.file == name.location.file;
  report_error(
      name.location,
      is_same_file ? message::declared_differently : message::declared_differently_elsewhere,
      {name.text, is_same_file ? std::to_string(earlier.line) : place_of(earlier, context_.files),
       type->spelling(), other->spelling()});
}

} // namespace subpixel::cc
