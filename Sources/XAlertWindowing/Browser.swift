import XAlertSupport

/// The user's program for links.
package enum Browser {
  /// With the `token`, it may come to the front. One that this process was started with is spent.
  @MainActor
  package static func open(_ link: String, token: String?) {
    var environment = Environment.current
    for name in ["XDG_ACTIVATION_TOKEN", "DESKTOP_STARTUP_ID"] {
      environment.variables[name] = token
    }
    do {
      // The browser must not keep the pipe that our answer goes to.
      try Subprocess(
        ["xdg-open", link], environment: environment, descriptors: [0: nil, 1: nil, 2: nil],
        leadsGroup: true
      ).onExit { _ in }
    } catch {
      Output.warn(error)
    }
  }
}
