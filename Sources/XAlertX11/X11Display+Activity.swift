import XAlertCore

extension X11Display {
  package func watchIdleness(after time: Duration, onChange: @escaping @MainActor (Bool) -> Void)
    -> AlertTimer?
  {
    // XWayland sees no input that goes to native windows, and would call a busy user away.
    guard let session, session.kind != .xWayland else { return nil }
    let watch = IdleWatch(after: time, on: session.connection, onChange: onChange)
    return AlertTimer { watch.stop() }
  }

  package func watchFullScreen(onChange: @escaping @MainActor (Bool) -> Void) -> AlertTimer? {
    guard let session else { return nil }
    let watch = FullScreenWatch(on: session.connection, onChange: onChange)
    return AlertTimer { watch.stop() }
  }

  package func makeActivationToken() -> String? { session?.makeStartupID() }
}
