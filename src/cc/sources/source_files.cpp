#include "cc/sources/source_files.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "cc/lexer/spelling.hpp"
#include "cc/sources/paths.hpp"

namespace subpixel::cc {
namespace {

int shared_folders(std::string_view one, std::string_view other) {
  return static_cast<int>(std::count(one.begin(), std::ranges::mismatch(one, other).in1, '/'));
}

// The greatest is for the first folder with an -I that has it, and 0 is for none.
int search_rank(const std::string& path, std::string_view name, const Makefile& makefile) {
  int rank = static_cast<int>(makefile.include_folders().size());
  for (const std::string& folder : makefile.include_folders()) {
    if (normal_path((folder + "/").append(name)) == path) {
      break;
    }
    rank--;
  }
  return rank;
}

// How well a path fits an #include. The greater is the better. Not all of a Makefile can be read,
// so any folder may be one that GCC was told to search.
using Fit = std::array<int, 6>;

std::optional<Fit> fit_of(const std::string& path, std::string_view name, std::string_view includer,
                          const Makefile& makefile) {
  const std::string beside = normal_path(std::string(folder_of(includer)).append(name));
  const std::string ending = "/" + normal_path(name);
  const std::string rooted = "/" + path;
  const std::string folded = lower_case(rooted);
  const bool is_beside = folded == "/" + lower_case(beside);
  const bool ends_so = folded.ends_with(lower_case(ending));
  // Files that were opened without their folders.
  const bool has_lost_folder = lower_case(ending).ends_with(folded);
  if (!is_beside && !ends_so && !has_lost_folder) {
    return std::nullopt;
  }
  const std::string searched = folded.substr(0, ends_so ? folded.size() - ending.size() : 0);
  const bool is_usual = searched.empty() || is_among(file_name_of(searched), " include inc ");
  const bool has_same_case = is_beside ? path == beside : rooted.ends_with(ending);
  return Fit{is_beside || ends_so ? 1 : 0,      has_same_case ? 1 : 0,          is_beside ? 1 : 0,
             search_rank(path, name, makefile), shared_folders(path, includer), is_usual ? 1 : 0};
}

} // namespace

bool SourceFiles::update(const Project& project) {
  const bool has_same_paths = std::ranges::equal(paths_, std::views::keys(project));
  if (!has_same_paths) {
    *this = {};
    for (const auto& [path, bytes] : project) {
      by_name_[lower_case(std::string(file_name_of(path)))].push_back(count());
      paths_.push_back(path);
      files_.push_back({bytes});
    }
  }
  auto file = files_.begin();
  for (const auto& [path, bytes] : project) {
    if (file->bytes != bytes && *file->bytes != *bytes) {
      file->lexed.reset();
    }
    (file++)->bytes = bytes;
  }
  Makefile makefile(project);
  const bool has_same_options = makefile.macros() == makefile_.macros() &&
                                makefile.include_folders() == makefile_.include_folders();
  makefile_ = std::move(makefile);
  return has_same_paths && has_same_options;
}

const std::shared_ptr<const LexedFile>& SourceFiles::lexed(int file) {
  File& found = files_[static_cast<size_t>(file)];
  if (!found.lexed) {
    found.lexed = std::make_shared<const LexedFile>(lex(*found.bytes, file));
  }
  return found.lexed;
}

void SourceFiles::hide(int file) {
  files_[static_cast<size_t>(file)].lexed =
      std::make_shared<const LexedFile>(lex_hidden(text(file)));
}

std::span<const int> SourceFiles::named(std::string_view name) const {
  const auto found = by_name_.find(lower_case(std::string(file_name_of(normal_path(name)))));
  return found == by_name_.end() ? std::span<const int>{} : found->second;
}

int SourceFiles::count_named(std::string_view name) const {
  return static_cast<int>(named(name).size());
}

std::vector<int> SourceFiles::find(std::string_view name, int includer) const {
  std::vector<int> best;
  Fit best_fit{};
  for (const int file : named(name)) {
    const std::optional<Fit> fit = fit_of(path(file), name, path(includer), makefile_);
    if (fit && *fit > best_fit) {
      best = {file};
      best_fit = *fit;
    } else if (fit && *fit == best_fit) {
      best.push_back(file);
    }
  }
  // Between copies there is nothing to choose.
  if (std::ranges::all_of(best, [&](int file) { return text(file) == text(best.front()); })) {
    best.resize(std::min<size_t>(best.size(), 1));
  }
  return best;
}

std::string SourceFiles::nearest(std::string_view name) const {
  const std::string wanted(file_name_of(normal_path(name)));
  for (const std::string& path : paths_) {
    if (is_near(std::string(stem_of(path)), std::string(stem_of(wanted))) &&
        extension_of(path) == extension_of(wanted)) {
      return path;
    }
  }
  return "";
}

} // namespace subpixel::cc
