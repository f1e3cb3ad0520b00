// The cartridge's header, and the first instructions.
    .section .header, "ax"
    .arm
    .global _start
_start:
    b begin
    .space 156                  // A console wants Nintendo's logo here: gbafix adds it.
    .ascii "SUBPIXEL\0\0\0\0"   // title
    .space 6                    // game and maker codes
    .byte 0x96
    .space 10
    .byte 0xE5                  // the checksum of the bytes from the title on
    .space 2

    // A multiboot image starts here. mGBA tells it from a cartridge by how far this branch goes.
    b begin
#ifdef IN_EWRAM
    .space 36
#else
    .space 32
#endif

begin:
    ldr sp, =__stack_top
    ldr r0, =__start
    bx r0
    .pool
