#include <sys/epoll.h>
#include <sys/timerfd.h>
#include <malloc.h>
#include <time.h>
#include <sys/eventfd.h>

// Swift's Glibc module leaves these out.
char *strptime(const char *text, const char *format, struct tm *parts);
int memfd_create(const char *name, unsigned int flags);

// How a run loop drives Dispatch's main queue. The library exports these, but no header has them.
int _dispatch_get_main_queue_handle_4CF(void);
void _dispatch_main_queue_callback_4CF(void *unused);

// Glibc's header has this only for _GNU_SOURCE.
int gettid(void);
