import CXAlertX11

/// Knows the windows in which input methods list their candidates, by their class.
final class CandidateWindows: EventListener {
  private static let classes: [String] = ["fcitx", "ibus-ui", "kimpanel"]

  private var known: [Window: Bool] = [:]

  /// Only a mapped window is sure to have been given its properties, so only that is remembered.
  func contains(_ window: WindowFacts) -> Bool {
    guard window.isOverrideRedirect else { return false }
    if let isCandidate = known[window.id] { return isCandidate }
    let name = connection.property(.windowClass, of: window.id, limit: 64)?.text.lowercased() ?? ""
    let isCandidate = CandidateWindows.classes.contains(where: name.hasPrefix)
    if window.isViewable { known[window.id] = isCandidate }
    return isCandidate
  }

  override func handle(_ event: XEvent) {
    if event.type == DestroyNotify { known[event.xdestroywindow.window] = nil }
  }
}
