@ The cartridge header, and what has to happen before main.
    .section .header, "ax"
    .arm
    .global _start
_start:
    b start
    .space 156                  @ A real console wants Nintendo's logo here: gbafix adds it.
    .ascii "SUBPIXEL\0\0\0\0"   @ title
    .space 6                    @ game and maker codes
    .byte 0x96
    .space 10
    .byte -('S + 'U + 'B + 'P + 'I + 'X + 'E + 'L + 0x96 + 0x19) & 0xFF
    .space 2

start:
    ldr sp, =stack_top

    @ Code and data that live in IWRAM are copied there from the cartridge.
    ldr r0, =iwram_image
    ldr r1, =iwram_start
    ldr r2, =iwram_end
1:  cmp r1, r2
    ldrlo r3, [r0], #4
    strlo r3, [r1], #4
    blo 1b

    ldr r2, =zeroed_end
    mov r3, #0
2:  cmp r1, r2
    strlo r3, [r1], #4
    blo 2b

    ldr r0, =main
    bx r0
    .pool
