void move_orange(void);
void move_blue(void);
