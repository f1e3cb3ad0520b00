// Every lab, by the name of its folder and namespace. The first opens when a link names none.
SUBPIXEL_LAB(motion) SUBPIXEL_LAB(fixed) SUBPIXEL_LAB(bounce) SUBPIXEL_LAB(line) SUBPIXEL_LAB(pad)
SUBPIXEL_LAB(deadzone) SUBPIXEL_LAB(stick) SUBPIXEL_LAB(launch) SUBPIXEL_LAB(disc)
SUBPIXEL_LAB(sphere) SUBPIXEL_LAB(spawn)
