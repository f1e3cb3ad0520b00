// mGBA's disassembler, with our names for addresses.
#include <mgba/internal/arm/decoder.h>

#include "hardware/core.hpp"
#include "hardware/processor/processor.hpp"

// mGBA's debugger is not built, so these two are ours to define.
struct mDebuggerSymbols {
  const subpixel::hardware::Processor::Namer& namer;
  mutable std::string latest;
};

// NOLINTNEXTLINE(readability-identifier-naming): mGBA's name
extern "C" const char* mDebuggerSymbolReverseLookup(const mDebuggerSymbols* symbols,
                                                    int32_t address, int /*segment*/) {
  // mGBA cannot cut a name short safely.
  constexpr size_t longest_name = 60;
  symbols->latest = symbols->namer(static_cast<uint32_t>(address)).substr(0, longest_name);
  return symbols->latest.empty() ? nullptr : symbols->latest.c_str();
}

// Its header declares it only along with the debugger.
// NOLINTNEXTLINE(readability-identifier-naming): mGBA's name
extern "C" int ARMDisassemble(const ARMInstructionInfo* info, ARMCore* cpu,
                              const mDebuggerSymbols* symbols, uint32_t pc, char* text, int room);

namespace subpixel::hardware {

Processor::Instruction Processor::disassemble(uint32_t address, bool is_thumb,
                                              const Namer& namer) const {
  ARMInstructionInfo info{};
  Instruction instruction{.size = 4};
  if (is_thumb) {
    ARMInstructionInfo first{};
    ARMInstructionInfo second{};
    ARMDecodeThumb(peek(address), &first);
    ARMDecodeThumb(peek(address + 2), &second);
    if (!ARMDecodeThumbCombine(&first, &second, &info)) {
      info = first;
      instruction.size = 2;
    }
  } else {
    ARMDecodeARM(peek(address) | uint32_t{peek(address + 2)} << 16, &info);
  }

  const uint32_t pc = address + (is_thumb ? 4 : 8);
  if (info.mnemonic == ARM_MN_B || info.mnemonic == ARM_MN_BL) {
    instruction.target = pc + static_cast<uint32_t>(info.op1.immediate);
  }
  std::array<char, 256> text{};
  const mDebuggerSymbols symbols{namer, {}};
  ARMDisassemble(&info, &core_.cpu, &symbols, pc, text.data(), text.size());
  // Its comment says only where a constant lies.
  instruction.text = text.data();
  instruction.text = instruction.text.substr(0, instruction.text.find("  @"));
  return instruction;
}

} // namespace subpixel::hardware
