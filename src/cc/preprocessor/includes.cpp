// #include.
#include <algorithm>
#include <utility>

#include "cc/lexer/characters.hpp"
#include "cc/preprocessor/messages.hpp"
#include "cc/preprocessor/preprocessor.hpp"
#include "cc/sources/absent_libraries.hpp"
#include "cc/sources/paths.hpp"
#include "cc/sources/provided.hpp"

namespace subpixel::cc {
namespace {

// Looking for a file takes about as long as reading this many tokens.
constexpr int tokens_for_search = 16;

} // namespace

void Preprocessor::read_file(int file) {
  const LexedFile& lexed = *(result_.files[file] = sources_.lexed(file));
  const auto guard = guards_.find(&lexed);
  if (read_once_.contains(&lexed) || (guard != guards_.end() && macros_.has(guard->second))) {
    return;
  }
  const int includer = std::exchange(file_, file);
  PresumedPlace place = std::exchange(macros_.place, {sources_.path(file), 0, include_depth_});
  read(lexed);
  macros_.place = std::move(place);
  file_ = includer;
}

// As in GCC, anything after the name, such as a ;, is let pass.
std::optional<Preprocessor::HeaderName> Preprocessor::header_name(TokenSpan line) {
  Tokens expanded;
  if (!line.empty() && line[0].is_name()) {
    macros_.expand(line, expanded);
    line = expanded;
  }
  if (line.empty()) {
    return std::nullopt;
  }
  if (const std::string& text = line[0].text;
      line[0].kind == Token::Kind::string && text.starts_with('"')) {
    return HeaderName{text.substr(1, text.size() - 2), true};
  }
  const auto end = std::ranges::find(line, ">", &Token::text);
  if (!line[0].is("<") || end == line.end()) {
    return std::nullopt;
  }
  return HeaderName{spelled({line.begin() + 1, end})};
}

Preprocessor::FoundHeader Preprocessor::find_header(const HeaderName& header) {
  const LexedFile* provided = provided_header(header.name);
  const bool is_ours_asking = lexed_->tokens.front().location.is_hidden();
  if (is_ours_asking) {
    return {.provided = provided};
  }
  std::vector<int> files = sources_.find(header.name, file_);
  budget_.left -= tokens_for_search * (1 + sources_.count_named(header.name));
  // A project's own String.h, or its math.h that wraps <math.h>, is not the standard one.
  const bool is_standard = provided != nullptr && stem_of(header.name) != "gba";
  if (provided != nullptr) {
    std::erase_if(files, [&](int file) {
      const bool has_same_case = sources_.path(file).ends_with(header.name);
      return file == file_ || (is_standard && !header.is_quoted && !has_same_case);
    });
  }
  // Which of the two GCC takes depends on its options, so both are read.
  if (is_standard && !header.is_quoted && !files.empty()) {
    return {std::move(files), provided};
  }
  return files.empty() ? FoundHeader{.provided = provided} : FoundHeader{std::move(files)};
}

void Preprocessor::include(const Token& directive, TokenSpan line) {
  const std::optional<HeaderName> header = header_name(line);
  if (!header) {
    errors_.report(directive.location, message::needs_header_name);
    return;
  }
  const FoundHeader found = find_header(*header);
  if (++include_depth_ > limits::include_depth) {
    errors_.report(directive.location, message::includes_too_deep,
                   {std::to_string(limits::include_depth), excerpt(header->name)});
  } else if (found.files.size() > 1) {
    errors_.report(
        directive.location, message::ambiguous_header,
        {excerpt(header->name), sources_.path(found.files[0]), sources_.path(found.files[1])});
  } else if (found.files.empty() && found.provided == nullptr) {
    report_missing(*header, directive.location);
  }
  // assert.h follows NDEBUG as it is each time.
  if (found.provided != nullptr && !errors_.any() &&
      (read_once_.insert(found.provided).second || header->name == "assert.h")) {
    if (found.provided == provided_header("gba.h")) {
      result_.gba_include = directive.location;
    }
    read(*found.provided);
  }
  if (!found.files.empty() && !errors_.any()) {
    read_file(found.files[0]);
  }
  include_depth_--;
}

void Preprocessor::report_missing(const HeaderName& header, SourceLocation location) {
  const std::string name = valid_utf8(excerpt(header.name));
  if (const std::string_view library = library_with_header(header.name); !library.empty()) {
    errors_.report(location, message::absent_library, {name, std::string(library)});
  } else if (is_cpp_header(header.name)) {
    errors_.report(location, message::cpp_header, {name});
  } else if (const std::string nearest = sources_.nearest(header.name); !nearest.empty()) {
    errors_.report(location, message::misspelled_header, {name, nearest});
  } else if (header.is_quoted) {
    errors_.report(location, message::missing_file, {name});
  } else {
    errors_.report(location, message::unknown_header, {name, provided_header_names()});
  }
}

} // namespace subpixel::cc
