import XAlertCore

/// Why a compositor cannot be used.
package enum WaylandError: Error, Equatable, CustomStringConvertible {
  case noLibrary
  /// Nothing answers at the socket with this name.
  case noCompositor(String)
  case noLayerShell
  /// It lacks this protocol, without which nothing can be drawn.
  case noProtocol(String)
  case lost
  case noMemory(cause: String)

  package var description: String {
    switch self {
    case .noLibrary: "cannot load libwayland-client; install libwayland-client0"
    case .noCompositor(let name):
      "cannot connect to the Wayland compositor '\(name)'; check WAYLAND_DISPLAY and XDG_RUNTIME_DIR"
    case .noLayerShell: "the Wayland compositor has no layer shell; use XWayland"
    case .noProtocol(let name): "the Wayland compositor lacks \(name); use XWayland"
    case .lost: "the connection to the display was lost; start the compositor again"
    case .noMemory(let cause):
      "cannot share a picture with the compositor: \(cause); free some memory or open files"
    }
  }

  package var alertError: AlertError {
    switch self {
    case .lost, .noMemory: AlertError(.displayLost, description)
    default: AlertError(.noDisplay, description)
    }
  }
}
