/// Makes the loss of this Xlib connection return to the caller, in place of ending the process.
void xalert_survive_loss(void *display);
