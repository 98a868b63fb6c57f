import XAlertKit

extension DisplayChoice {
  /// Which system was chosen, and why.
  var finding: Finding {
    let reason =
      switch self {
      case .settingSaysX11: "display-system is x11"
      case .settingSaysWayland: "display-system is wayland"
      case .needsXWindow: "the alert belongs to an X window"
      case .noCompositorNamed: "WAYLAND_DISPLAY is not set"
      case .waylandUnfit(let error): "Wayland will not do: \(error.cause)"
      case .separateXServer: "DISPLAY names an X server that is not XWayland"
      case .waylandFits: "WAYLAND_DISPLAY names a compositor, and DISPLAY no separate X server"
      }
    return Finding("system", "\(isWayland ? "Wayland" : "X11"), because \(reason)")
  }
}

extension AlertError {
  /// Every error is worded as its cause, a semicolon and its fix.
  var cause: String { String(description.prefix { $0 != ";" }) }
}
