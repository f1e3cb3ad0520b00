// What can be read from a project's Makefile without running make.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "cc/project.hpp"

namespace subpixel::cc {

// How sure it is that the Makefile builds a file, by what it mentions of the path.
enum class Mention : uint8_t { none, folder, name, name_and_folder, whole_path };

class Makefile {
public:
  // One that says nothing.
  Makefile() = default;
  // Reads the one that is nearest the top, if there is one.
  explicit Makefile(const Project& project);

  // A #define or an #undef line for each -D and -U that is certain.
  [[nodiscard]] const std::string& macros() const {
    return macros_;
  }
  // Of each -I, in order.
  [[nodiscard]] const std::vector<std::string>& include_folders() const {
    return include_folders_;
  }
  // Anywhere outside its comments. An = ends a word.
  [[nodiscard]] bool has_word(const std::string& word) const {
    return words_.contains(word);
  }
  [[nodiscard]] Mention mention_of(const std::string& path) const;

private:
  void add_words(std::string_view line);
  void add_flags(const std::vector<std::string>& flags);

  std::string folder_;
  std::string macros_;
  std::vector<std::string> include_folders_;
  std::set<std::string> words_;
  // Each word as a path in the project, and the folder of each that names C files.
  std::set<std::string> paths_;
};

} // namespace subpixel::cc
