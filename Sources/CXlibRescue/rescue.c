#include "rescue.h"

#include <X11/Xlibint.h>

// Once a connection has failed, Xlib no longer empties its buffer, and the next request that finds
// no room crashes, even the one that met the failure. So from then on, every request is thrown away.

static int discard_requests(Display *display) {
  enum { smallest_buffer = 2048 };
  display->bufptr = display->buffer;
  display->bufmax = display->buffer + smallest_buffer;
  return 0;
}

static void on_loss(Display *display, void *unused) {
  discard_requests(display);
  XSetAfterFunction(display, discard_requests);
}

void xalert_survive_loss(void *display) {
  XSetIOErrorExitHandler(display, on_loss, NULL);
}
