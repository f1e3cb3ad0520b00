#define EOF (-1)
#define BUFSIZ 1024
#define _IOFBF 0
#define _IOLBF 1
#define _IONBF 2
#define stdout ((FILE*)1)
#define stderr ((FILE*)2)

// Only a direct call of a built-in function has its values checked against its format.
#define fprintf(stream, ...) ((void)(stream), printf(__VA_ARGS__))

// newlib's forms that leave out floating point.
#define iprintf printf
#define fiprintf fprintf
#define siprintf sprintf
#define sniprintf snprintf
#define viprintf vprintf
#define vsiprintf vsprintf
#define vsniprintf vsnprintf
#define siscanf sscanf
