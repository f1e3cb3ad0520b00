// The types of the C library. Its functions are in library/, written in C so that the machine
// checks them like any other code. Every program has all of it, in a scope outside its own.

typedef signed char int8_t, int_least8_t;
typedef unsigned char uint8_t, uint_least8_t, u_int8_t, u_char;
typedef short int16_t, int_least16_t;
typedef unsigned short uint16_t, uint_least16_t, u_int16_t, u_short, ushort;
typedef int int_fast8_t, int_fast16_t, int_fast32_t, intptr_t, ptrdiff_t, ssize_t;
typedef unsigned uint_fast8_t, uint_fast16_t, uint_fast32_t, uintptr_t;
typedef unsigned size_t, wchar_t, u_int, uint;
typedef long int32_t, int_least32_t, off_t;
typedef unsigned long uint32_t, uint_least32_t, u_int32_t, u_long, ulong;
typedef long long int64_t, int_least64_t, int_fast64_t, intmax_t, max_align_t;
typedef unsigned long long uint64_t, uint_least64_t, uint_fast64_t, uintmax_t, u_int64_t;
typedef __builtin_va_list va_list;
typedef _Bool bool;
enum { false, true };
