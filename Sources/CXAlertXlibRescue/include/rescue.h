/// Makes the loss of this Xlib connection return to the caller, in place of ending the process.
void xalert_survive_loss(void *display);

struct _XDisplay;

/// The number of an extension's first event, as a function like `XShapeQueryExtension` gives it.
/// It is -1 if the server lacks the extension, or goes away meanwhile.
int xalert_first_event(void *display, int (*query)(struct _XDisplay *, int *, int *));

/// `XOpenDisplay`, except that a server which goes away meanwhile gives null and does not end the
/// process.
void *xalert_open_display(const char *name);
