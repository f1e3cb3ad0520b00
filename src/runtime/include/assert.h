#undef assert
#ifdef NDEBUG
#define assert(test) ((void)0)
#else
#define assert(test) ((test) ? (void)0 : __assertion_failed(#test))
#endif
#define static_assert _Static_assert
