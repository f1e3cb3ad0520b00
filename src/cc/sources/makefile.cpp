#include "cc/sources/makefile.hpp"

#include <algorithm>

#include "cc/lexer/spelling.hpp"
#include "cc/lexer/token.hpp"
#include "cc/sources/make_syntax.hpp"
#include "cc/sources/paths.hpp"

namespace subpixel::cc {
namespace {

// A larger one was written by a tool.
constexpr size_t most_makefile_bytes = 65536;
// Each #include tries them all.
constexpr size_t most_include_folders = 32;

const Project::value_type* top_makefile(const Project& project) {
  const auto depth_of = [](const std::string& path) { return std::ranges::count(path, '/'); };
  const Project::value_type* top = nullptr;
  for (const auto& file : project) {
    if (is_among(lower_case(std::string(stem_of(file.first))), " makefile gnumakefile ") &&
        (top == nullptr || depth_of(file.first) < depth_of(top->first))) {
      top = &file;
    }
  }
  return top;
}

} // namespace

Makefile::Makefile(const Project& project) {
  const Project::value_type* file = top_makefile(project);
  if (file == nullptr || file->second->size() > most_makefile_bytes) {
    return;
  }
  folder_ = folder_of(file->first);
  const std::vector<std::string> lines = make_lines(*file->second);
  MakeVariables variables(lines);
  add_flags(shell_words(variables.expanded("$(CC) $(CFLAGS) $(CPPFLAGS)")));
  // devkitARM's template makes an -I of each of these.
  for (const std::string& folder : shell_words(variables.expanded("$(INCLUDES)"))) {
    if (!folder.empty()) {
      include_folders_.push_back(folder_ + folder);
    }
  }
  for (const std::string& line : lines) {
    add_words(variables.expanded(line));
  }
  include_folders_.resize(std::min(include_folders_.size(), most_include_folders));
}

void Makefile::add_words(std::string_view line) {
  std::string previous;
  while (!line.empty()) {
    const std::string word(line.substr(0, line.find_first_of(" \t=:,(){};")));
    line.remove_prefix(std::min(line.size(), word.size() + 1));
    words_.insert(previous == "-D" ? previous + word : std::string(file_name_of(word)));
    // What begins with a / has followed a variable whose value is not known.
    if (!word.empty() && word[0] != '/') {
      const std::string path = normal_path(folder_ + word);
      paths_.insert(path);
      if (word.ends_with("%.c")) {
        paths_.insert(normal_path(folder_of(path)));
      }
    }
    previous = word;
  }
}

void Makefile::add_flags(const std::vector<std::string>& flags) {
  for (size_t i = 0; i < flags.size(); i++) {
    const std::string option = flags[i].substr(0, flags[i].starts_with("-iquote") ? 7 : 2);
    if (!is_among(option, " -D -U -I -iquote ")) {
      continue;
    }
    const bool is_apart = flags[i] == option && i + 1 < flags.size();
    std::string value = is_apart ? flags[++i] : flags[i].substr(option.size());
    if (value.empty() || value.find('$') != std::string::npos) {
      continue;
    }
    if (option == "-D") {
      value += value.find('=') == std::string::npos ? "=1" : "";
      value[value.find('=')] = ' ';
      macros_.append("#define ").append(value).append("\n");
    } else if (option == "-U") {
      macros_.append("#undef ").append(value).append("\n");
    } else {
      include_folders_.push_back(folder_ + value);
    }
  }
}

Mention Makefile::mention_of(const std::string& path) const {
  const std::string folder(folder_of(path));
  const std::string stem(stem_of(path));
  if (paths_.contains(path) || paths_.contains(folder + stem + ".o") ||
      paths_.contains(folder + "*.c")) {
    return Mention::whole_path;
  }
  const bool has_folder = paths_.contains(normal_path(folder));
  if (has_word(stem + ".c") || has_word(stem + ".o")) {
    return has_folder ? Mention::name_and_folder : Mention::name;
  }
  return has_folder ? Mention::folder : Mention::none;
}

} // namespace subpixel::cc
