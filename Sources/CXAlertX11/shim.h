#include <X11/XKBlib.h>
#include <X11/Xatom.h>
#include <X11/Xlib-xcb.h>
#include <X11/Xlib.h>
#include <X11/Xresource.h>
#include <X11/Xutil.h>
#include <X11/extensions/Xfixes.h>
#include <X11/extensions/Xrender.h>
#include <X11/extensions/shape.h>
#include <X11/extensions/sync.h>
#include <X11/keysym.h>
#include <xcb/randr.h>
#include <xcb/sync.h>

// Swift does not take the address of a C global.

static inline xcb_extension_t *xalert_randr_extension(void) { return &xcb_randr_id; }
static inline xcb_extension_t *xalert_sync_extension(void) { return &xcb_sync_id; }
