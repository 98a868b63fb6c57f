import AlertAccess
import AlertSupport
import AlertX11

extension AlertPresenter {
  /// The presenter for the display that `DISPLAY` names, with the user's settings.
  ///
  /// It connects on first use. With no display, each request ends as failed.
  public static let shared: AlertPresenter = AlertPresenter(
    desktop: X11Display(), settings: .forUserOrDefault())

  /// A presenter for an X display such as `:1`. It does not read the user's settings.
  public convenience init(displayName: String, settings: AlertSettings = AlertSettings()) {
    let display = X11Display(name: displayName)
    // The session's screen reader and input method belong to the session's display.
    if displayName == Environment.current["DISPLAY"] {
      self.init(desktop: display, settings: settings)
    } else {
      self.init(display: display, clock: DispatchClock.main, settings: settings)
    }
  }

  /// A presenter on the user's own display, with their screen reader and input method.
  package convenience init(
    desktop display: X11Display, settings: AlertSettings, bus: SessionBus = .shared
  ) {
    self.init(display: display, clock: DispatchClock.main, settings: settings)
    assistants = Assistants.make(bus: bus) { [weak display] in display?.accessibilityBusAddress }
    display.keyFilters = assistants.compactMap { $0 as? any KeyFilter }
  }
}
