/// Makes the loss of this Xlib connection return to the caller, in place of ending the process.
void xalert_survive_loss(void *display);

/// `XOpenDisplay`, except that a server which goes away meanwhile gives null and does not end the
/// process.
void *xalert_open_display(const char *name);
