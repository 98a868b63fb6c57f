#include <wchar.h>

// glibc declares it only for X/Open programs.
int wcwidth(wchar_t);
