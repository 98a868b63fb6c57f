import AlertSupport
import AlertX11

extension AlertPresenter {
  /// The presenter for the display that `DISPLAY` names, with the user's settings.
  ///
  /// It connects on first use. With no display, each request ends as failed.
  public static let shared: AlertPresenter = AlertPresenter(
    display: X11Display(), clock: DispatchClock.main, settings: .forUserOrDefault())

  /// A presenter for an X display such as `:1`. It does not read the user's settings.
  public convenience init(displayName: String, settings: AlertSettings = AlertSettings()) {
    self.init(display: X11Display(name: displayName), clock: DispatchClock.main, settings: settings)
  }
}
