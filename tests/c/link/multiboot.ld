/* Everything runs in external RAM. In place of the cable, src/rom/start.s copies it there. */
ENTRY(_start)

MEMORY {
  rom   : ORIGIN = 0x08000000, LENGTH = 32M
  ewram : ORIGIN = 0x02000000, LENGTH = 256K
}
stack_top = 0x03007F00;
ewram_start = 0;
ewram_end = 0;
ewram_image = 0;

SECTIONS {
  .header : { KEEP(*(.header)) } > rom

  .text : ALIGN(8) {
    iwram_start = .;
    *(.text* .glue_7 .glue_7t .v4_bx .rodata* .data* .iwram* .ewram*)
    . = ALIGN(8);
    iwram_end = .;
  } > ewram AT > rom
  iwram_image = LOADADDR(.text);

  .bss (NOLOAD) : {
    *(.bss* .sbss* COMMON)
    . = ALIGN(8);
    zeroed_end = .;
    end = .;
  } > ewram

  /DISCARD/ : { *(.ARM.exidx* .ARM.extab*) }
}
