#include "cc/lexer/number_runs.hpp"

namespace subpixel::cc {
namespace {

// Anything unusual, such as a suffix or a backslash, ends the run and is left to the lexer.
class RunReader {
public:
  explicit RunReader(std::string_view text) : start_(text.data()), end_(start_ + text.size()) {}

  size_t read(NumberRun& run) {
    size_t size = 0;
    for (int64_t value = 0; read_number(value);) {
      const char* const after = next_;
      skip_space();
      if (peek() != ',' && peek() != '}' && next_ != end_) {
        break;
      }
      run.push_back(value);
      size = static_cast<size_t>(after - start_);
      if (peek() != ',') {
        break;
      }
      next_++;
      skip_space();
    }
    return size;
  }

private:
  [[nodiscard]] char peek(int ahead = 0) const {
    return end_ - next_ > ahead ? next_[ahead] : '\0';
  }

  [[nodiscard]] int digit() const {
    const char c = peek();
    if (c >= '0' && c <= '9') {
      return c - '0';
    }
    const int letter = (c | ' ') - 'a';
    return letter >= 0 ? 10 + letter : INT32_MAX;
  }

  bool read_number(int64_t& value) {
    const bool is_negative = peek() == '-';
    next_ += is_negative ? 1 : 0;
    int base = peek() == '0' ? 8 : 10;
    if (const int letter = peek(1) | ' '; base == 8 && (letter == 'x' || letter == 'b')) {
      base = letter == 'x' ? 16 : 2;
      next_ += 2;
    }
    const char* const first = next_;
    // Past this, the sign would depend on the number's type.
    const int64_t most = is_negative ? INT32_MAX : UINT32_MAX;
    for (value = 0; digit() < base && value <= most; next_++) {
      value = value * base + digit();
    }
    const bool is_plain = next_ != first && value <= most;
    value = is_negative ? -value : value;
    return is_plain;
  }

  void skip_space() {
    for (;;) {
      const char c = peek();
      if (c == ' ' || c == '\n' || c == '\r' || c == '\t') {
        next_++;
      } else if (c != '/' || !skip_comment()) {
        return;
      }
    }
  }

  bool skip_comment() {
    if (peek(1) != '/' && peek(1) != '*') {
      return false;
    }
    const bool is_block = peek(1) == '*';
    for (const char* at = next_ + 2; end_ - at >= 2; at++) {
      // The second is the start of a full-width backslash, among others.
      if (*at == '\\' || (at[0] == '\xEF' && at[1] == '\xBC')) {
        return false;
      }
      if (is_block ? at[0] == '*' && at[1] == '/' : *at == '\n' || *at == '\r') {
        next_ = at + (is_block ? 2 : 0);
        return true;
      }
    }
    return false;
  }

  const char* start_;
  const char* end_;
  const char* next_ = start_;
};

} // namespace

size_t read_number_run(std::string_view text, NumberRun& run) {
  return RunReader(text).read(run);
}

} // namespace subpixel::cc
