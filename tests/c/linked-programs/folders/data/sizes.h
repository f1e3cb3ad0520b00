#define LAST 9
