// Only libwayland's types are used here. Its code is opened when a compositor is first wanted.
#include <wayland-cursor.h>
#include <wayland-util.h>

/// The description of the interface with this name, or NULL.
const struct wl_interface *xalert_wayland_interface(const char *name);

/// An empty file in memory, which Swift's Glibc has no call for. -1 on failure.
int xalert_memory_file(void);
