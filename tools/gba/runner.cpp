// Runs a ROM in mGBA with no window. The commands after the ROM's path are carried out in order:
//   keys MASK           holds these keys from now on
//   run FRAMES          runs the screen for this many frames
//   until ADDRESS WORD  runs until the word at the address is at least this
//   dump ADDRESS BYTES  prints memory, as one line of hex
#include <cstdio>
#include <cstdlib>
#include <span>
#include <string_view>

// This says how the library was built, which the other headers depend on.
#include <mgba/flags.h>

#include <mgba/core/core.h>
#include <mgba/core/log.h>

namespace {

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

void dump(mCore* core, uint32_t address, uint32_t bytes) {
  for (uint32_t i = 0; i < bytes; i++) {
    std::printf("%02x", core->busRead8(core, address + i));
  }
  std::printf("\n");
}

void carry_out(mCore* core, std::span<char*> words) {
  const auto take = [&words] {
    if (words.empty()) {
      fail("a number is missing", "at the end");
    }
    const char* word = words.front();
    words = words.subspan(1);
    return word;
  };
  const auto number = [&take] { return static_cast<uint32_t>(std::strtoul(take(), nullptr, 0)); };

  while (!words.empty()) {
    const char* const name = take();
    const std::string_view command = name;
    const uint32_t first = number();
    if (command == "keys") {
      core->setKeys(core, first);
    } else if (command == "run") {
      for (uint32_t frame = 0; frame < first; frame++) {
        core->runFrame(core);
      }
    } else if (command == "until") {
      run_until(core, first, number());
    } else if (command == "dump") {
      dump(core, first, number());
    } else {
      fail("unknown command", name);
    }
  }
}

} // namespace

int main(int count, char** arguments) {
  if (count < 2) {
    fail("usage", "gba-runner ROM [COMMAND NUMBER...]...");
  }
  // The default logger writes to the output.
  static mLogger silent{.log = [](mLogger*, int, mLogLevel, const char*, va_list) {}};
  mLogSetDefaultLogger(&silent);

  mCore* const core = mCoreFind(arguments[1]);
  if (core == nullptr || !core->init(core)) {
    fail("not a ROM", arguments[1]);
  }
  mCoreInitConfig(core, nullptr);
  // With no video buffer mGBA draws nothing, which is quicker. Pixels are read from VRAM.
  if (!mCoreLoadFile(core, arguments[1])) {
    fail("could not load", arguments[1]);
  }
  core->reset(core);
  carry_out(core, std::span(arguments, static_cast<size_t>(count)).subspan(2));
  core->deinit(core);
}
