#define _GNU_SOURCE
#include "wayland.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

extern const struct wl_interface *const xalert_wayland_interfaces[];

const struct wl_interface *xalert_wayland_interface(const char *name) {
  const struct wl_interface *const *entry = xalert_wayland_interfaces;
  while (*entry && strcmp((*entry)->name, name) != 0) entry++;
  return *entry;
}

int xalert_memory_file(void) { return memfd_create("xalert", MFD_CLOEXEC); }

long xalert_write_quietly(int descriptor, const void *bytes, unsigned long count) {
  sigset_t broken, before;
  sigemptyset(&broken);
  sigaddset(&broken, SIGPIPE);
  pthread_sigmask(SIG_BLOCK, &broken, &before);
  long written = write(descriptor, bytes, count);
  int cause = errno;
  sigtimedwait(&broken, NULL, &(struct timespec){0});
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  errno = cause;
  return written;
}
