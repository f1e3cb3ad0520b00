// The routines that programs can call. Whatever those call comes with them.

const words = (text: string): string[] => text.trim().split(/\s+/);
const floatForms = (names: string[]): string[] => names.map((name) => `${name}f`);

const ofReals = words(
  "add sub rsub mul div neg cmpeq cmplt cmple cmpge cmpgt cmpun 2iz 2uiz 2lz 2ulz",
);
const arithmetic = [
  ...ofReals.flatMap((operation) => [`f${operation}`, `d${operation}`]),
  ...words("f2d d2f i2f ui2f l2f ul2f i2d ui2d l2d ul2d"),
  ...words("idiv uidiv idivmod uidivmod ldivmod uldivmod lmul llsl llsr lasr lcmp ulcmp"),
].map((name) => `__aeabi_${name}`);

const commonMaths = words(
  "fabs floor ceil round trunc rint sqrt sin cos tan atan atan2 copysign fmin fmax fmod",
);
const otherMaths = words("cbrt asin acos sinh cosh tanh exp log log2 log10 hypot pow");

// src/runtime/library has these in C too. newlib's are quicker, or round differently.
const replacedMaths = words("lround lrint frexp ldexp scalbn modf log1p expm1");
const strings = words("memcpy memmove memset memcmp memchr strlen strcpy strcmp strncmp strchr");

/** Also as ARM code, which the `iwram` placement copies to IWRAM. */
export const quickRoutines = [
  ...arithmetic,
  ...commonMaths,
  ...floatForms(commonMaths),
  ...strings,
];

export const routines = [
  ...quickRoutines,
  ...otherMaths,
  ...replacedMaths,
  ...floatForms([...otherMaths, ...replacedMaths]),
  ...words("vsnprintf malloc calloc realloc free memalign"),
];

/** What src/runtime/cartridge has in place of newlib's own. */
export const ofRunTime = new Set(["_sbrk_r", "__assert_func", "__errno"]);

/** Our library has its own `__errno`, and newlib's aligned_alloc needs a function that it lacks. */
export const renamed = new Map([
  ["__errno", "__errno_address"],
  ["memalign", "aligned_alloc"],
]);
