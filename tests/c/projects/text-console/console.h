#ifndef CONSOLE_H
#define CONSOLE_H

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define LOG(format, ...) log_line("%s: " format, __func__, ##__VA_ARGS__)

void console_open(void);
void console_print(int row, const char* format, ...);
int log_open(void);
void log_line(const char* format, ...) __attribute__((format(printf, 1, 2)));

#endif
