#include "cc/checker/assembly_text.hpp"

#include <algorithm>

#include "cc/lexer/lexer.hpp"
#include "cc/lexer/literals.hpp"
#include "cc/lexer/spelling.hpp"

namespace subpixel::cc {
namespace {

using Names = std::span<const std::string>;
using ValueKind = AssemblyValue::Kind;
using StepKind = AssemblyStep::Kind;

constexpr std::pair<std::string_view, Operator> computing_instructions[] = {
    {" add adds ", Operator::add},        {" sub subs ", Operator::subtract},
    {" mul muls ", Operator::multiply},   {" and ands ", Operator::bit_and},
    {" orr orrs ", Operator::bit_or},     {" eor eors ", Operator::bit_xor},
    {" lsl lsls ", Operator::shift_left}, {" lsr lsrs ", Operator::shift_right},
};

std::optional<uint32_t> number_in(const Token& token) {
  FirstError errors;
  const Literal literal = number_value(token, errors);
  if (token.kind != Token::Kind::number || errors.any() || is_floating_type(literal.type)) {
    return std::nullopt;
  }
  return static_cast<uint32_t>(literal.value);
}

// %0, %c0 or %[name], without the % and the square brackets.
std::optional<uint32_t> operand_in(const Token& token, Names names) {
  for (uint32_t index = 0; index < names.size(); index++) {
    const std::string digits = std::to_string(index);
    if (token.is(digits) || token.is("c" + digits) || token.is(names[index])) {
      return index;
    }
  }
  return std::nullopt;
}

// value = ("#" | "=")? ("-"? number | register | "%" operand) ("<<" number)?, with any brackets
std::optional<AssemblyValue> value_in(TokenSpan written, Names names) {
  Tokens words(written.begin(), written.end());
  const bool is_operand = std::ranges::count(words, "%", &Token::text) == 1;
  const bool is_negative = std::ranges::count(words, "-", &Token::text) == 1;
  std::erase_if(words, [is_operand](const Token& word) {
    return is_among(word.text, " # = ( ) % - ") || (is_operand && is_among(word.text, " [ ] "));
  });
  const bool is_shifted = words.size() == 3 && words[1].is("<<");
  const std::optional<uint32_t> shift = is_shifted ? number_in(words[2]) : 0;
  if ((words.size() != 1 && !is_shifted) || !shift || *shift > 31) {
    return std::nullopt;
  }
  if (is_operand) {
    // [%0] is memory that the operand points to.
    const auto index = written.front().is("[") ? std::nullopt : operand_in(words[0], names);
    return index ? std::optional(AssemblyValue{ValueKind::operand, *index, *shift}) : std::nullopt;
  }
  if (const int index = register_named(words[0].text); index >= 0 && !is_shifted) {
    return AssemblyValue{ValueKind::machine_register, static_cast<uint32_t>(index)};
  }
  const std::optional<uint32_t> number = number_in(words[0]);
  if (!number) {
    return std::nullopt;
  }
  return AssemblyValue{ValueKind::number, is_negative ? 0 - *number : *number, *shift};
}

std::optional<std::vector<AssemblyValue>> values_in(TokenSpan rest, Names names) {
  std::vector<AssemblyValue> values;
  while (!rest.empty()) {
    const TokenSpan part(rest.begin(), std::ranges::find(rest, ",", &Token::text));
    const std::optional<AssemblyValue> value = value_in(part, names);
    if (!value) {
      return std::nullopt;
    }
    values.push_back(*value);
    rest = rest.subspan(std::min(rest.size(), part.size() + 1));
  }
  return values;
}

std::optional<AssemblyStep> step_of(const std::string& mnemonic, TokenSpan rest, Names names) {
  const std::string operands = lower_case(spelled(rest));
  if ((mnemonic == "bx" && operands == "lr") || (mnemonic == "mov" && operands == "pc, lr") ||
      (mnemonic == "pop" && operands.find("pc") != std::string::npos)) {
    return AssemblyStep{StepKind::return_to_caller};
  }
  std::optional<std::vector<AssemblyValue>> values = values_in(rest, names);
  if (!values || values->empty()) {
    return std::nullopt;
  }
  if (is_among(mnemonic, " swi svc ") && values->size() == 1 &&
      values->front().kind != ValueKind::machine_register) {
    return AssemblyStep{StepKind::bios_call, {}, *values};
  }
  if (mnemonic == "str") {
    std::ranges::reverse(*values);
  }
  if (values->front().kind == ValueKind::number) {
    return std::nullopt;
  }
  if (is_among(mnemonic, " mov movs ldr str ") && values->size() == 2) {
    return AssemblyStep{StepKind::move, {}, *values};
  }
  for (const auto& [mnemonics, operation] : computing_instructions) {
    if (is_among(mnemonic, mnemonics) && (values->size() == 2 || values->size() == 3)) {
      return AssemblyStep{StepKind::compute, operation, *values};
    }
  }
  return std::nullopt;
}

// C's own values are not in registers here, so there is nothing to save or to restore.
bool does_nothing(TokenSpan words) {
  if (words[0].is(".")) {
    return words.size() > 1 &&
           is_among(words[1].text, " thumb arm code align balign syntax pool ltorg section text "
                                   "data global globl type cpu arch thumb_func ");
  }
  return is_among(lower_case(words[0].text), " nop push pop ");
}

} // namespace

AssemblyText read_assembly(std::string_view text, Names operand_names) {
  AssemblyText result;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find_first_of("\n;@"));
    const bool has_comment = text.substr(line.size()).starts_with('@');
    const size_t end = has_comment ? text.find('\n') : line.size();
    text.remove_prefix(end < text.size() ? end + 1 : text.size());

    const LexedFile lexed = lex(line, 0);
    const TokenSpan words = lexed.tokens;
    if (words.empty()) {
      continue;
    }
    if (const auto step = step_of(lower_case(words[0].text), words.subspan(1), operand_names)) {
      result.steps.push_back(*step);
    } else if (!does_nothing(words)) {
      result.unsupported = spelled(words);
      break;
    }
  }
  return result;
}

int register_named(const std::string& name) {
  constexpr int count = 13;
  for (int index = 0; index < count && name.size() >= 2 && name.size() <= 3; index++) {
    if (lower_case(name) == "r" + std::to_string(index)) {
      return index;
    }
  }
  return -1;
}

} // namespace subpixel::cc
