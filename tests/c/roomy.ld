/* As src/rom/rom.ld, but with the globals of a hundred programs in external RAM. */
ENTRY(_start)

MEMORY {
  rom   : ORIGIN = 0x08000000, LENGTH = 32M
  ewram : ORIGIN = 0x02000000, LENGTH = 256K
}
stack_top = 0x03007F00;

SECTIONS {
  .text : {
    KEEP(*(.header))
    *(.text* .rodata* .glue_7 .glue_7t .v4_bx)
    . = ALIGN(8);
  } > rom

  .report (NOLOAD) : { KEEP(*(.bss.report)) } > ewram

  .data : ALIGN(8) {
    iwram_start = .;
    *(.data*)
    . = ALIGN(8);
    iwram_end = .;
  } > ewram AT > rom
  iwram_image = LOADADDR(.data);

  .bss (NOLOAD) : {
    *(.bss* COMMON)
    . = ALIGN(4);
    zeroed_end = .;
    end = .;
  } > ewram

  /DISCARD/ : { *(.ARM.exidx* .ARM.extab*) }
}
