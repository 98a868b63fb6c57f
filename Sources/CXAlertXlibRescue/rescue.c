#include "rescue.h"

#include <X11/Xlibint.h>
#include <setjmp.h>
#include <unistd.h>

// Once a connection has failed, Xlib no longer empties its buffer, and the next request that finds
// no room crashes, even the one that met the failure. So from then on, every request is thrown away.

static int discard_requests(Display *display) {
  enum { smallest_buffer = 2048 };
  display->bufptr = display->buffer;
  display->bufmax = display->buffer + smallest_buffer;
  return 0;
}

static _Thread_local jmp_buf *querying;

static void on_loss(Display *display, void *unused) {
  discard_requests(display);
  XSetAfterFunction(display, discard_requests);
  // Xlib expects an exit, and has locked every other thread out. The main queue changes threads.
  XUnlockDisplay(display);
  if (querying) longjmp(*querying, 1);
}

void xalert_survive_loss(void *display) {
  XSetIOErrorExitHandler(display, on_loss, NULL);
}

// With no reply to its question about an extension, Xlib takes what lies on the stack for one. It
// then prints complaints about the event numbers, so the question is left by a jump.

int xalert_first_event(void *display, int (*query)(struct _XDisplay *, int *, int *)) {
  jmp_buf way_out;
  volatile int first = -1;
  int event, error;
  querying = &way_out;
  if (setjmp(way_out) == 0) first = query(display, &event, &error) ? event : -1;
  querying = NULL;
  return first;
}

// A display that is still being opened can have no exit handler, so the only way out is a jump.
// Its memory is lost.

static _Thread_local jmp_buf *opening;
static XIOErrorHandler other_handler;

static int leave_opening(Display *display) {
  if (!opening) return other_handler(display);
  close(ConnectionNumber(display));
  longjmp(*opening, 1);
}

void *xalert_open_display(const char *name) {
  jmp_buf way_out;
  Display *volatile display = NULL;
  other_handler = XSetIOErrorHandler(leave_opening);
  opening = &way_out;
  if (setjmp(way_out) == 0) display = XOpenDisplay(name);
  opening = NULL;
  XSetIOErrorHandler(other_handler);
  return display;
}
