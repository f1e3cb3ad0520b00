#define va_start(values, last) __builtin_va_start(values, last)
#define va_arg(values, type) __builtin_va_arg(values, type)
#define va_copy(to, from) __builtin_va_copy(to, from)
#define va_end(values) __builtin_va_end(values)
