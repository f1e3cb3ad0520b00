/* Where everything goes. rules.mk writes regions.ld, which says what CODE, FILE and VARIABLES are. */
ENTRY(_start)

MEMORY {
  CARTRIDGE : ORIGIN = 0x08000000, LENGTH = 32M
  EWRAM     : ORIGIN = 0x02000000, LENGTH = 256K
  IWRAM     : ORIGIN = 0x03000000, LENGTH = 0x7B00  /* the rest is the least stack, and the BIOS's */
}
INCLUDE regions.ld

SECTIONS {
  .header : { KEEP(*(.header)) } > FILE

  .code : ALIGN(8) {
    __code_start = .;
    *game.o(.text*)
    *libgcc.a:*(.text*)
    . = ALIGN(8);
    __code_end = .;
  } > CODE AT > FILE
  __code_image = LOADADDR(.code);

  .text : ALIGN(8) {
    *(.text* .glue_7 .glue_7t .v4_bx .rodata*)
    . = ALIGN(4);
    __constructors_start = .;
    KEEP(*game.o(SORT(.init_array.*)))
    KEEP(*game.o(.init_array))
    __constructors_end = .;
    . = ALIGN(8);
  } > FILE

  .iwram : ALIGN(8) {
    __iwram_start = .;
    *game.o(*iwram*)
    . = ALIGN(8);
    __iwram_end = .;
  } > IWRAM AT > FILE
  __iwram_image = LOADADDR(.iwram);

  .data : ALIGN(8) {
    __data_start = .;
    *game.o(.data*)
    . = ALIGN(8);
    __data_end = .;
  } > VARIABLES AT > FILE
  __data_image = LOADADDR(.data);

  /* The library's variables are here too, which leaves IWRAM to the game. */
  .ewram : ALIGN(8) {
    __ewram_start = .;
    *game.o(*ewram*)
    *(.data*)
    . = ALIGN(8);
    __ewram_end = .;
  } > EWRAM AT > FILE
  __ewram_image = LOADADDR(.ewram);

  .bss (NOLOAD) : ALIGN(8) {
    __bss_start = .;
    *game.o(.bss* COMMON)
    . = ALIGN(8);
    __bss_end = .;
  } > VARIABLES

  .sbss (NOLOAD) : ALIGN(8) {
    __sbss_start = .;
    *(.sbss* .bss* COMMON)
    . = ALIGN(8);
    __sbss_end = .;
  } > EWRAM

  /DISCARD/ : { *(.ARM.exidx* .ARM.extab* .init_array* .fini_array*) }
}

/* An interrupt handler's stack runs on into the bytes above this, if there are some to spare. */
__iwram_used = ORIGIN(VARIABLES) == ORIGIN(IWRAM) ? ABSOLUTE(__bss_end) : ABSOLUTE(__iwram_end);
__stack_top = __iwram_used < 0x03006000 ? 0x03007900 : 0x03007F00;
