import XAlertAccess
import XAlertSupport
import XAlertWindowing
import XAlertX11

extension AlertPresenter {
  /// The presenter for the user's desktop, X11 or Wayland, with the user's settings.
  ///
  /// It connects on first use. With no display, each request ends as failed.
  public static let shared: AlertPresenter = {
    let presenter = AlertPresenter(desktop: DesktopDisplay(), settings: .forUserOrDefault())
    presenter.joinCallersLoop()
    return presenter.joiningSession()
  }()

  /// A presenter for an X display such as `:1`. It does not read the user's settings.
  public convenience init(displayName: String, settings: AlertSettings = AlertSettings()) {
    let display = X11Display(name: displayName)
    // The session's screen reader and input method belong to the session's display.
    if displayName == Environment.variable("DISPLAY") {
      self.init(desktop: display, x11: display, settings: settings, bus: .shared)
    } else {
      self.init(display: display, clock: DispatchClock.main, settings: settings)
      makeCard = ToastCard.quiet
    }
    joinCallersLoop()
  }

  private func joinCallersLoop() {
    loopWatch = StallWatch()
    MainLoop.joinGLib
  }

  /// A presenter on the user's own display, with their screen reader, input method and look.
  package convenience init(
    desktop display: DesktopDisplay, settings: AlertSettings, bus: SessionBus = .shared
  ) {
    self.init(desktop: display, x11: display.x11, settings: settings, bus: bus)
  }

  package convenience init(
    desktop display: any AlertDisplay, x11: X11Display, settings: AlertSettings, bus: SessionBus
  ) {
    self.init(display: display, clock: DispatchClock.main, settings: settings)
    makeCard = ToastCard.quiet
    let reader = ScreenReader(session: bus) { [weak x11] in x11?.accessibilityBusAddress }
    let inputMethod = InputMethod(bus: bus)
    x11.hooks.keyFilters = [reader, inputMethod]
    let portal = AppearancePortal(session: bus)
    portal.onChange = { [weak self, weak display] isLive in
      if isLive { display?.rereadSettings() }
      self?.appearanceDidChange(isLive: isLive)
    }
    let watch = SessionWatch(bus: bus) { [weak display] in display?.server }
    watch.onChange = { [weak self, weak display, unowned watch] in
      display?.follow(watch.state)
      self?.sessionDidChange()
    }
    (appearance, session) = (portal, watch)
    assistants = [watch, portal, reader, inputMethod]
  }
}
