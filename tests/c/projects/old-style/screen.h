#define VIDEO 0x6000000
#define BUTTONS (*(volatile short *) 0x4000130)
#define MODE (*(short *) 0x4000000)
#define SIZE 100
#define SIZE 12

int pen_x, pen_y;
int ink;
