// A GTK 3 window that asks and notifies. GTK's own loop serves the alerts, so its spinner never stops.
// Build it with `XALERT_GTK_EXAMPLE=1 swift build --product XAlertGTKExample`.
import CXAlertExampleGtk
import XAlertKit

typealias Widget = UnsafeMutablePointer<GtkWidget>?

/// What GTK's cast macros do in C.
func cast<Target>(_ widget: Widget) -> UnsafeMutablePointer<Target>? {
  UnsafeMutablePointer(OpaquePointer(widget))
}

func connect(_ widget: Widget, _ signal: String, _ handler: @convention(c) () -> Void) {
  g_signal_connect_data(widget, signal, handler, nil, nil, GConnectFlags(rawValue: 0))
}

@MainActor
func emptyTrash() {
  let alerts = AlertPresenter.shared
  let question = Alert(
    "Empty the trash?", icon: .warning,
    buttons: [.cancel(), AlertButton("Empty", role: .destructive)])
  alerts.enqueue(question) { outcome in
    guard outcome.response?.isAccepted == true else { return }
    // The main actor's tasks run under GTK's loop too.
    Task {
      try await alerts.withProgress("Emptying") { _ in try await Task.sleep(for: .seconds(0.3)) }
      alerts.notify(Toast("The trash is empty", icon: .success))
    }
  }
}

gtk_init(nil, nil)
let window: Widget = gtk_window_new(GTK_WINDOW_TOPLEVEL)
let box: Widget = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12)
let spinner: Widget = gtk_spinner_new()
let button: Widget = gtk_button_new_with_label("Empty the trash…")
gtk_widget_set_size_request(spinner, 48, 48)
gtk_spinner_start(cast(spinner))
for child in [spinner, button] { gtk_container_add(cast(box), child) }
gtk_container_add(cast(window), box)
gtk_container_set_border_width(cast(window), 12)
gtk_window_set_title(cast(window), "Trash")
connect(button, "clicked") { MainActor.assumeIsolated { emptyTrash() } }
connect(window, "destroy") { gtk_main_quit() }
gtk_widget_show_all(window)
gtk_main()
