import XAlertTestSupport

extension XvfbDesktop {
  /// Waits until a light panel is on the screen and has the keyboard, though its guard is not over.
  /// It may have the keyboard before it is drawn, and a key from then never answers.
  func waitUntilPanelShows() throws {
    try waitUntil("a panel showed, with the keyboard") {
      guard let alert = try alerts().first, alert.state == .opening, case let frame = alert.frame,
        frame != .zero, alert.controls.contains(where: \.isFocused)
      else { return false }
      return try screenshot().color(at: Point(x: frame.center.x, y: frame.maxY - 8)).isClose(
        to: .white)
    }
    // Its process has heard that it shows, once it has answered this.
    try xalert("list").wait()
  }
}
