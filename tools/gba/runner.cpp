// Runs a ROM in mGBA with no window. The commands after the ROM's path are carried out in order:
//   keys MASK           holds these keys from now on
//   run FRAMES          runs the screen for this many frames
//   until ADDRESS WORD  runs until the word at the address is at least this
//   dump ADDRESS BYTES  prints memory, as one line of hex
//   show FRAMES         runs too, and prints what the display shows after each frame, likewise
//   log                 prints what the ROM has sent to mGBA's log, likewise
//   listen              as the last, takes more commands from the input, a line at a time, until it
//   ends
#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <iterator>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

// This says how the library was built, which the other headers depend on.
#include <mgba/flags.h>

#include <mgba/core/core.h>
#include <mgba/core/log.h>

namespace {

constexpr size_t screen_width = 240;
constexpr size_t screen_height = 160;

std::array<color_t, screen_width * screen_height> screen;
std::string debug_log;

[[noreturn]] void fail(const char* problem, const char* subject) {
  static_cast<void>(std::fprintf(stderr, "gba-runner: %s: %s\n", problem, subject));
  std::exit(1);
}

void run_until(mCore* core, uint32_t address, uint32_t word) {
  constexpr int most_frames = 20'000;
  for (int frame = 0; core->busRead32(core, address) < word; frame++) {
    if (frame == most_frames) {
      fail("the ROM never got there", "until");
    }
    core->runFrame(core);
  }
}

void print_hex(std::string_view bytes) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string line;
  for (const unsigned char byte : bytes) {
    line += digits[byte / 16];
    line += digits[byte % 16];
  }
  std::puts(line.c_str());
}

void dump(mCore* core, uint32_t address, uint32_t count) {
  std::string bytes;
  for (uint32_t i = 0; i < count; i++) {
    bytes += static_cast<char>(core->busRead8(core, address + i));
  }
  print_hex(bytes);
}

// In the GBA's own form, of 15 bits a pixel.
void print_screen() {
  std::string bytes;
  for (const color_t color : screen) {
    const uint32_t pixel = (color >> 3 & 0x001F) | (color >> 6 & 0x03E0) | (color >> 9 & 0x7C00);
    bytes += static_cast<char>(pixel);
    bytes += static_cast<char>(pixel >> 8);
  }
  print_hex(bytes);
}

// The default logger writes everything to the output.
void keep_debug_line(mLogger* /*logger*/, int category, mLogLevel level, const char* format,
                     va_list values) {
  if (category == mLogCategoryById("gba.debug")) {
    std::array<char, 257> line{};
    static_cast<void>(std::vsnprintf(line.data(), line.size(), format, values));
    // Our run-time sends a part of a line at this level.
    debug_log.append(line.data()).append(level == mLOG_DEBUG ? "" : "\n");
  }
}

void carry_out(mCore* core, std::span<const std::string> words) {
  const auto take = [&words] {
    if (words.empty()) {
      fail("a number is missing", "at the end");
    }
    const char* word = words.front().c_str();
    words = words.subspan(1);
    return word;
  };
  const auto number = [&take] { return static_cast<uint32_t>(std::strtoul(take(), nullptr, 0)); };

  while (!words.empty()) {
    const char* const name = take();
    const std::string_view command = name;
    if (command == "keys") {
      core->setKeys(core, number());
    } else if (command == "run" || command == "show") {
      for (uint32_t left = number(); left > 0; left--) {
        core->runFrame(core);
        if (command == "show") {
          print_screen();
        }
      }
    } else if (command == "until") {
      const uint32_t address = number();
      run_until(core, address, number());
    } else if (command == "dump") {
      const uint32_t address = number();
      dump(core, address, number());
    } else if (command == "log") {
      print_hex(debug_log);
    } else {
      fail("unknown command", name);
    }
  }
}

void listen(mCore* core) {
  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream stream(line);
    const std::vector<std::string> words(std::istream_iterator<std::string>(stream), {});
    carry_out(core, words);
    static_cast<void>(std::fflush(stdout));
  }
}

} // namespace

int main(int count, char** arguments) try {
  if (count < 2) {
    fail("usage", "gba-runner ROM [COMMAND NUMBER...]...");
  }
  static mLogger logger{.log = keep_debug_line};
  mLogSetDefaultLogger(&logger);

  mCore* const core = mCoreFind(arguments[1]);
  if (core == nullptr || !core->init(core)) {
    fail("not a ROM", arguments[1]);
  }
  mCoreInitConfig(core, nullptr);
  std::vector<std::string> words(arguments + 2, arguments + count);
  const bool listens = !words.empty() && words.back() == "listen";
  if (listens) {
    words.pop_back();
  }
  // With no video buffer mGBA draws nothing, which is quicker.
  if (std::ranges::find(words, std::string_view("show")) != words.end()) {
    core->setVideoBuffer(core, screen.data(), screen_width);
  }
  if (!mCoreLoadFile(core, arguments[1])) {
    fail("could not load", arguments[1]);
  }
  core->reset(core);
  carry_out(core, words);
  if (listens) {
    listen(core);
  }
  core->deinit(core);
} catch (const std::exception& error) {
  fail("stopped", error.what());
}
