// The files of the project at hand, by number.
#pragma once

#include "cc/lexer/lexer.hpp"
#include "cc/sources/makefile.hpp"

namespace subpixel::cc {

class SourceFiles {
public:
  // Keeps the tokens of each file that is unchanged, unless the paths are others, since their
  // numbers are in them. Returns false if the paths or the Makefile's options have changed.
  bool update(const Project& project);

  [[nodiscard]] const std::vector<std::string>& paths() const {
    return paths_;
  }
  [[nodiscard]] const std::string& path(int file) const {
    return paths_[static_cast<size_t>(file)];
  }
  [[nodiscard]] const std::string& text(int file) const {
    return *files_[static_cast<size_t>(file)].bytes;
  }
  [[nodiscard]] int count() const {
    return static_cast<int>(paths_.size());
  }
  [[nodiscard]] const Makefile& makefile() const {
    return makefile_;
  }
  // The same pointer for as long as the file does not change.
  const std::shared_ptr<const LexedFile>& lexed(int file);

  // Takes it for text that the student did not write.
  void hide(int file);

  // The files that an #include in `includer` may mean. There are several if it is ambiguous.
  [[nodiscard]] std::vector<int> find(std::string_view name, int includer) const;
  // How many files find() has to choose among.
  [[nodiscard]] int count_named(std::string_view name) const;
  // The path of a file that is spelled nearly so, or nothing.
  [[nodiscard]] std::string nearest(std::string_view name) const;

private:
  struct File {
    FileBytes bytes;
    std::shared_ptr<const LexedFile> lexed;
  };

  [[nodiscard]] std::span<const int> named(std::string_view name) const;

  std::vector<std::string> paths_;
  std::vector<File> files_;
  Makefile makefile_;
  // By the file's name in lower case.
  std::map<std::string, std::vector<int>> by_name_;
};

} // namespace subpixel::cc
