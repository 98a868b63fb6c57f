#define _GNU_SOURCE
#include "wayland.h"

#include <string.h>
#include <sys/mman.h>

extern const struct wl_interface *const xalert_wayland_interfaces[];

const struct wl_interface *xalert_wayland_interface(const char *name) {
  const struct wl_interface *const *entry = xalert_wayland_interfaces;
  while (*entry && strcmp((*entry)->name, name) != 0) entry++;
  return *entry;
}

int xalert_memory_file(void) { return memfd_create("xalert", MFD_CLOEXEC); }
