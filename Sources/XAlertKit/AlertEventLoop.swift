import XAlertSupport

/// Serves alerts from an event loop of your own. Programs with an `async` main, `dispatchMain()`,
/// a `RunLoop`, GLib or GTK do not need it.
@MainActor
public enum AlertEventLoop {
  /// A descriptor that is readable while there is work. Watch it, but never read or close it.
  public static var descriptor: Int32 { MainLoop.descriptor }

  /// Does the work that is due, without waiting. Call it from the main thread whenever
  /// ``descriptor`` is readable. In a synchronous `main` it also runs the main actor's tasks.
  public static func serve() { MainLoop.turn() }
}
