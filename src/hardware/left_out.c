// Stands in for the parts of mGBA that cmake/mgba.cmake leaves out, to keep the download small.
#include <mgba-util/vfs.h>
#include <mgba/core/cache-set.h>
#include <mgba/core/cheats.h>
#include <mgba/core/log.h>
#include <mgba/internal/arm/decoder.h>
#include <mgba/internal/gba/cart/ereader.h>
#include <mgba/internal/gba/renderers/cache-set.h>

// Its remarks are for those who debug mGBA.
void mLog(int category, enum mLogLevel level, const char* format, ...) {}
int mLogGenerateCategory(const char* name, const char* id) {
  return 0;
}

#ifndef WITH_PROCESSOR
// The processor never runs.
void ARMDecodeARM(uint32_t opcode, struct ARMInstructionInfo* info) {
  abort();
}
void ARMDecodeThumb(uint16_t opcode, struct ARMInstructionInfo* info) {
  abort();
}
#endif

// No file is read as text.
ssize_t VFileReadline(struct VFile* file, char* line, size_t room) {
  abort();
}

// No cheat device is attached.
size_t mCheatSetsSize(const struct mCheatSets* sets) {
  abort();
}
struct mCheatSet** mCheatSetsGetPointer(struct mCheatSets* sets, size_t index) {
  abort();
}
void mCheatRefresh(struct mCheatDevice* device, struct mCheatSet* set) {
  abort();
}

// Nor is a cache of tiles, which mGBA's own viewers use.
void GBAVideoCacheWriteVideoRegister(struct mCacheSet* cache, uint32_t address, uint16_t value) {
  abort();
}
void mCacheSetWritePalette(struct mCacheSet* cache, uint32_t entry, color_t color) {
  abort();
}
void mCacheSetWriteVRAM(struct mCacheSet* cache, uint32_t address) {
  abort();
}

// Nor is a card reader.
void GBACartEReaderDeinit(struct GBACartEReader* reader) {}
uint16_t GBACartEReaderRead(struct GBACartEReader* reader, uint32_t address) {
  return 0;
}
uint8_t GBACartEReaderReadFlash(struct GBACartEReader* reader, uint32_t address) {
  return 0;
}
void GBACartEReaderWrite(struct GBACartEReader* reader, uint32_t address, uint16_t value) {}
void GBACartEReaderWriteFlash(struct GBACartEReader* reader, uint32_t address, uint8_t value) {}
