// Makes the standard containers check their indices. Each library has its own switch, and libc++
// has had three, which the headers of each version tell apart.
#ifdef __cplusplus
#define _GLIBCXX_ASSERTIONS 1
#if __has_include(<__assertion_handler>)
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_EXTENSIVE
#elif __has_include(<__verbose_abort>)
#define _LIBCPP_ENABLE_ASSERTIONS 1
#else
#define _LIBCPP_DEBUG 0
#endif
#endif
