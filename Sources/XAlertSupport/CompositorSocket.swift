import Glibc
import XAlertCore

/// A connection to a Wayland compositor on which nothing is said. It tells which process listens
/// there, and whether that is still running.
@MainActor
package final class CompositorSocket {
  package let name: String
  package let path: String
  private let descriptor: Int32
  private var watch: AlertTimer?

  /// Connects to the socket that libwayland would.
  package init(_ environment: Environment) throws(AlertError) {
    name = CompositorSocket.name(in: environment)
    guard let path = CompositorSocket.path(in: environment) else {
      throw CompositorSocket.unreachable(name, "XDG_RUNTIME_DIR is not set")
    }
    self.path = path
    let bytes = Charset.current.encode(path)
    guard let socket = UnixSocket.make(at: bytes, isBlocking: false, { connect($0, $1, $2) }) else {
      let cause = errno == ENAMETOOLONG ? "its path is too long" : systemError
      throw CompositorSocket.unreachable(name, cause)
    }
    descriptor = socket
  }

  isolated deinit {
    if let watch { watch.cancel() } else { close(descriptor) }
  }

  /// Where the socket would be. `nil` if its folder is not known.
  package static func path(in environment: Environment) -> String? {
    let name = name(in: environment)
    return name.hasPrefix("/") ? name : environment["XDG_RUNTIME_DIR"].map { $0 + "/" + name }
  }

  private static func name(in environment: Environment) -> String {
    environment["WAYLAND_DISPLAY"] ?? "wayland-0"
  }

  /// Whether the compositor itself holds the X display `name` for its XWayland. Asking the server
  /// would start it, where that is put off until its first client.
  package func keeps(xDisplay name: String) -> Bool {
    guard let number = DisplayServer.number(ofX: name),
      let lock = try? Files.readStart("/tmp/.X\(number)-lock", count: 10, limit: 64)
    else { return false }
    let holder = Int(String(decoding: lock, as: UTF8.self).trimmed)
    return DisplayServer.Process(behind: descriptor).map { $0.id == holder } ?? false
  }

  /// Makes the compositor's end wake the event loop.
  package func watchForLoss() {
    watch = DispatchClock.main.watch(descriptor, onCancel: { [descriptor] in close(descriptor) }) {}
  }

  package func checkAlive() throws(AlertError) {
    guard Pipe.isReady(descriptor, for: 0) else { return }
    throw AlertError(
      .displayLost, "the connection to the compositor '\(name)' was lost; start it again")
  }

  private static func unreachable(_ name: String, _ cause: String) -> AlertError {
    AlertError(
      .noDisplay,
      "cannot reach the Wayland compositor '\(name)': \(cause); set WAYLAND_DISPLAY and XDG_RUNTIME_DIR as in a terminal on that desktop, or run 'xalert doctor'"
    )
  }
}
