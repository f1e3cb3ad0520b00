#include "cc/sources/make_syntax.hpp"

#include <algorithm>

#include "cc/lexer/token.hpp"

namespace subpixel::cc {
namespace {

constexpr int deepest_variable = 16;
constexpr size_t longest_variable_name = 64;

std::string_view without_indent(std::string_view text) {
  return text.substr(std::min(text.size(), text.find_first_not_of(" \t")));
}

std::string_view first_word_of(std::string_view text) {
  return text.substr(0, text.find_first_of(" \t(:+?!="));
}

int change_in_depth(char c) {
  return (c == '(' || c == '{' ? 1 : 0) - (c == ')' || c == '}' ? 1 : 0);
}

} // namespace

std::vector<std::string> make_lines(std::string_view text) {
  std::vector<std::string> lines(1);
  bool is_in_comment = false;
  char previous = 0;
  for (const char c : text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0)) {
    if (c == '\r') {
      continue;
    }
    is_in_comment = is_in_comment || (c == '#' && previous != '\\');
    if (c == '\n' && previous != '\\') {
      lines.emplace_back();
      is_in_comment = false;
    } else if (c == '\n' && !is_in_comment) {
      lines.back().back() = ' ';
    } else if (!is_in_comment) {
      lines.back() += c;
    }
    previous = c;
  }
  return lines;
}

std::vector<std::string> shell_words(std::string_view command) {
  std::vector<std::string> words(1);
  char quote = 0;
  int brackets = 0;
  for (size_t i = 0; i < command.size(); i++) {
    const char c = command[i];
    if (c == '\\' && quote != '\'' && i + 1 < command.size()) {
      words.back() += command[++i];
    } else if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
      quote = quote == 0 ? c : '\0';
    } else if (quote != 0 || brackets > 0 || (c != ' ' && c != '\t')) {
      // A command in backquotes is as unknown as a variable.
      words.back() += c == '`' ? '$' : c;
      brackets += quote == 0 ? change_in_depth(c) : 0;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  return words;
}

MakeVariables::MakeVariables(const std::vector<std::string>& lines) {
  values_["CURDIR"] = ".";
  int conditions = 0;
  for (const std::string& whole : lines) {
    const std::string_view line = without_indent(whole);
    const std::string_view word = first_word_of(line);
    if (is_among(word, " ifeq ifneq ifdef ifndef define ")) {
      conditions++;
    } else if (is_among(word, " endif endef ")) {
      conditions--;
    } else if (is_among(word, " export override ")) {
      assign(without_indent(line.substr(word.size())), conditions == 0);
    } else {
      // A line that begins with a tab may be a command.
      assign(line, conditions == 0 && !whole.starts_with('\t'));
    }
  }
}

void MakeVariables::assign(std::string_view line, bool is_certain) {
  const std::string name(first_word_of(line));
  line = without_indent(line.substr(name.size()));
  const std::string_view sign = line.substr(0, line.find('=') + 1);
  if (!is_among(sign, " = := ::= += ?= != ") || (sign == "?=" && values_.contains(name)) ||
      sign.find(' ') != std::string_view::npos) {
    return;
  }
  std::string value(is_certain && sign != "!=" ? without_indent(line.substr(sign.size())) : "$");
  if (sign.starts_with(':')) {
    value = expanded(value);
  }
  std::string& known = values_[name];
  if (sign == "+=") {
    known.append(" ").append(value);
  } else {
    known = value;
  }
}

std::string MakeVariables::expanded(std::string_view text, int depth) {
  std::string result;
  while (!text.empty()) {
    const bool is_use = text.starts_with("$(") || text.starts_with("${");
    const size_t end = is_use ? text.substr(0, longest_variable_name).find_first_of(")}") : 0;
    const bool has_name = is_use && end != std::string_view::npos && depth < deepest_variable;
    const auto found =
        has_name ? values_.find(std::string(text.substr(2, end - 2))) : values_.end();
    if (found != values_.end() && found->second.size() < bytes_left_) {
      bytes_left_ -= found->second.size();
      result += expanded(found->second, depth + 1);
      text.remove_prefix(end + 1);
    } else {
      result += text[0];
      text.remove_prefix(1);
    }
  }
  return result;
}

} // namespace subpixel::cc
