/* A cartridge, with the sections that GBA tool chains have. src/rom/start.s copies fast RAM's. */
ENTRY(_start)

MEMORY {
  rom   : ORIGIN = 0x08000000, LENGTH = 32M
  ewram : ORIGIN = 0x02000000, LENGTH = 256K
  iwram : ORIGIN = 0x03000000, LENGTH = 32K
}
stack_top = 0x03007F00;

SECTIONS {
  .text : {
    KEEP(*(.header))
    *(.text* .rodata* .glue_7 .glue_7t .v4_bx)
    . = ALIGN(8);
  } > rom

  .ewram : ALIGN(8) {
    ewram_start = .;
    *(.ewram*)
    . = ALIGN(8);
    ewram_end = .;
  } > ewram AT > rom
  ewram_image = LOADADDR(.ewram);

  .iwram : ALIGN(8) {
    iwram_start = .;
    *(.iwram* .data*)
    . = ALIGN(8);
    iwram_end = .;
  } > iwram AT > rom
  iwram_image = LOADADDR(.iwram);

  .bss (NOLOAD) : {
    *(.bss* COMMON)
    . = ALIGN(4);
    zeroed_end = .;
  } > iwram

  /* mGBA starts with empty memory. The heap follows. */
  .sbss (NOLOAD) : {
    *(.sbss*)
    . = ALIGN(8);
    end = .;
  } > ewram

  /DISCARD/ : { *(.ARM.exidx* .ARM.extab*) }
}
