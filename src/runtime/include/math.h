#define M_PI 3.14159265358979323846
#define M_TWOPI (M_PI * 2.0)
#define M_PI_2 1.57079632679489661923
#define M_PI_4 0.78539816339744830962
#define M_3PI_4 2.3561944901923448370
#define M_1_PI 0.31830988618379067154
#define M_2_PI 0.63661977236758134308
#define M_SQRTPI 1.77245385090551602792981
#define M_2_SQRTPI 1.12837916709551257390
#define M_E 2.7182818284590452354
#define M_LOG2E 1.4426950408889634074
#define M_LOG10E 0.43429448190325182765
#define M_LN2 0.69314718055994530942
#define M_LN10 2.30258509299404568402
#define M_SQRT2 1.41421356237309504880
#define M_SQRT1_2 0.70710678118654752440
#define M_SQRT3 1.73205080756887719000

#define INFINITY (1.0f / 0.0f)
#define HUGE_VALF (1.0f / 0.0f)
#define HUGE_VAL (1.0 / 0.0)
#define HUGE_VALL (1.0L / 0.0L)
#define NAN (0.0f / 0.0f)
#define MAXFLOAT 0x1.fffffep127f

#define FP_NAN 0
#define FP_INFINITE 1
#define FP_ZERO 2
#define FP_SUBNORMAL 3
#define FP_NORMAL 4
#define fpclassify(x) __classify(x, sizeof(x) == sizeof(float) ? 0x1p-126 : 0x1p-1022)
#define isnormal(x) (fpclassify(x) == FP_NORMAL)

#define isgreater(x, y) ((x) > (y))
#define isgreaterequal(x, y) ((x) >= (y))
#define isless(x, y) ((x) < (y))
#define islessequal(x, y) ((x) <= (y))
#define islessgreater(x, y) (fabs((double)(x) - (y)) > 0)
#define isunordered(x, y) (isnan(x) || isnan(y))

// A long double is a double.
#define fabsl(...) fabs(__VA_ARGS__)
#define floorl(...) floor(__VA_ARGS__)
#define ceill(...) ceil(__VA_ARGS__)
#define roundl(...) round(__VA_ARGS__)
#define truncl(...) trunc(__VA_ARGS__)
#define fmodl(...) fmod(__VA_ARGS__)
#define fminl(...) fmin(__VA_ARGS__)
#define fmaxl(...) fmax(__VA_ARGS__)
#define sqrtl(...) sqrt(__VA_ARGS__)
#define hypotl(...) hypot(__VA_ARGS__)
#define powl(...) pow(__VA_ARGS__)
#define expl(...) exp(__VA_ARGS__)
#define logl(...) log(__VA_ARGS__)
#define log10l(...) log10(__VA_ARGS__)
#define sinl(...) sin(__VA_ARGS__)
#define cosl(...) cos(__VA_ARGS__)
#define tanl(...) tan(__VA_ARGS__)
#define asinl(...) asin(__VA_ARGS__)
#define acosl(...) acos(__VA_ARGS__)
#define atanl(...) atan(__VA_ARGS__)
#define atan2l(...) atan2(__VA_ARGS__)
