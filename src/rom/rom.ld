/* in_iwram.o is the workloads as ARM code, with the library routines that they call. */
ENTRY(_start)

MEMORY {
  rom   : ORIGIN = 0x08000000, LENGTH = 32M
  ewram : ORIGIN = 0x02000000, LENGTH = 256K
  iwram : ORIGIN = 0x03000000, LENGTH = 20K  /* the last 12K are the stack and the BIOS's */
}

stack_top = 0x03007F00;

SECTIONS {
  .text : {
    KEEP(*(.header))
    EXCLUDE_FILE(*in_iwram.o) *(.text* .rodata*)
    *(.glue_7 .glue_7t .v4_bx)
    . = ALIGN(8);
  } > rom

  .iwram : ALIGN(8) {
    iwram_start = .;
    *in_iwram.o(.text* .rodata*)
    *(.data*)
    . = ALIGN(8);
    iwram_end = .;
  } > iwram AT > rom
  iwram_image = LOADADDR(.iwram);

  /* Not cleared. The report comes first, at an address that tests know. */
  .ewram (NOLOAD) : {
    KEEP(*(.bss.report))
    *(.bss.ewram)
  } > ewram

  .bss (NOLOAD) : {
    *(.bss* COMMON)
    . = ALIGN(4);
    zeroed_end = .;
  } > iwram

  /DISCARD/ : { *(.ARM.exidx* .ARM.extab*) }
}
