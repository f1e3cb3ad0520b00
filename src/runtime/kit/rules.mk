# Builds the project into game.gba with arm-none-eabi-gcc and newlib. On Debian and Ubuntu they are
# the packages gcc-arm-none-eabi and libnewlib-arm-none-eabi.
#
#   make                          builds game.gba, which mGBA opens
#   make PLACEMENT=iwram          chooses where the code runs: rom, rom-fast, iwram or ewram
#   make CPPFLAGS=-DSPEED=2       sets a macro
#   make clean                    removes what was built
#
# If the project has a Makefile of its own, say `make -f subpixel-kit/rules.mk` in place of `make`.
# A console also wants Nintendo's logo in the ROM's header, which gbafix adds.

KIT := subpixel-kit
PLACEMENT := rom
INSTRUCTIONS := -mthumb
OPTIMISE := -O2
include $(KIT)/project.mk

CC := arm-none-eabi-gcc
OBJCOPY := arm-none-eabi-objcopy
CFLAGS := $(OPTIMISE) -g -Wall

CODE := CARTRIDGE
FILE := CARTRIDGE
VARIABLES := IWRAM
WAIT_STATES := 0
ifeq ($(PLACEMENT),rom-fast)
  WAIT_STATES := 0x4317
else ifeq ($(PLACEMENT),iwram)
  CODE := IWRAM
  INSTRUCTIONS := -marm
else ifeq ($(PLACEMENT),ewram)
  CODE := EWRAM
  FILE := EWRAM
  VARIABLES := EWRAM
else ifneq ($(PLACEMENT),rom)
  $(error PLACEMENT must be rom, rom-fast, iwram or ewram)
endif

MACHINE := -mcpu=arm7tdmi -mthumb-interwork -mfloat-abi=soft
# C as Subpixel reads it. From version 14, GCC refuses these old habits unless it is told not to.
DIALECT := -std=gnu17 -fcommon -fwrapv -fno-strict-aliasing -ffp-contract=off \
  $(addprefix -Wno-error=,implicit-function-declaration implicit-int int-conversion incompatible-pointer-types)
# IWRAM holds both code and variables. Newer linkers warn of that, and older ones lack the option.
QUIET := $(findstring --no-warn-rwx-segments,$(shell $(CC) -nostdlib -Wl,--help))

# Everything is compiled each time, so that no change is ever missed.
.PHONY: game.gba clean

game.gba:
	mkdir -p build
	$(CC) $(MACHINE) $(INSTRUCTIONS) $(DIALECT) $(CPPFLAGS) $(CFLAGS) -ffunction-sections \
	  $(HEADERS) -idirafter $(KIT)/include -r -nostdlib $(SOURCES) -o build/game.o
	echo 'REGION_ALIAS("CODE", $(CODE)) REGION_ALIAS("FILE", $(FILE)) REGION_ALIAS("VARIABLES", $(VARIABLES))' >build/regions.ld
	$(CC) $(MACHINE) $(INSTRUCTIONS) -O2 -DWAIT_STATES=$(WAIT_STATES) -DIN_$(FILE) -nostartfiles \
	  -Lbuild -T $(KIT)/gba.ld -Wl,--gc-sections $(addprefix -Xlinker ,$(QUIET)) \
	  $(KIT)/header.S $(KIT)/start.c build/game.o -lm -o build/game.elf
	$(OBJCOPY) --output-target binary build/game.elf $@

clean:
	rm -f game.gba build/game.o build/game.elf build/regions.ld
