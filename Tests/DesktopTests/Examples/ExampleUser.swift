import XAlertTestSupport

/// Someone who says yes to whatever an example asks, with real clicks and keys.
@MainActor struct ExampleUser {
  let desktop: XvfbDesktop
  /// The example, which tells which of its buttons cancel.
  let script: String

  /// Answers the first alert that asks something, and says whether there was one.
  func answer() throws -> Bool {
    for alert in try desktop.alerts() where alert.state == .ready {
      guard let button = yesButton(of: alert) else { continue }
      for control in alert.controls where (control.value ?? "").isEmpty {
        try fill(control, of: alert)
      }
      try waitUntil("'\(button.label)' of '\(alert.title)' was enabled", timeout: .seconds(10)) {
        (try? current(alert)?.control(button.label))?.isEnabled == true
      }
      guard let filled = try current(alert) else { return true }
      try desktop.click(at: filled.control(button.label).frame.center)
      try waitUntil("'\(alert.title)' took '\(button.label)'", timeout: .seconds(10)) {
        try current(alert).map(question) != question(of: filled)
      }
      return true
    }
    return false
  }

  /// The last one, since tools such as a calendar's arrows come first.
  private func yesButton(of alert: ListedAlert) -> Control? {
    let named = script.matches(of: /--cancel(?:-label)?[ =](?:"([^"]*)"|'([^']*)'|([^\s)]+))/)
    let refusals = ["Cancel", "No", "Back"] + named.map { String($0.1 ?? $0.2 ?? $0.3 ?? "") }
    return alert.controls.last { $0.role == .button && !refusals.contains($0.label) }
  }

  private func fill(_ control: Control, of alert: ListedAlert) throws {
    let corner = Point(x: control.frame.origin.x + 40, y: control.frame.origin.y + 14)
    switch (control.role, control.id) {
    case (.text, "path") where alert.controls.contains { $0.label == "Open" }:
      try desktop.xalert("fill", "~/Pictures/sunrise.png").wait()
    case (.text, "confirmation"):
      try type(String(control.label.firstMatch(of: /“(.*)”/)?.1 ?? ""), into: control)
    case (.password, _):
      try type("example", into: control)
    case (.text, let id) where id != "path" && !id.hasSuffix("-filter"):
      try type("example", into: control)
    case (.list, "items"):
      try desktop.click(at: corner)
      // A table starts with its headings.
      if try current(alert)?.control("items").value == "" {
        try desktop.click(at: Point(x: corner.x, y: corner.y + 32))
      }
    default: break
    }
  }

  private func type(_ text: String, into control: Control) throws {
    try desktop.click(at: control.frame.center)
    try desktop.type(text)
  }

  private func current(_ alert: ListedAlert) throws -> ListedAlert? {
    try desktop.alerts().first { $0.pid == alert.pid && $0.title == alert.title }
  }

  private func question(of alert: ListedAlert) -> [String] {
    [alert.text] + alert.controls.map { $0.role == .page ? $0.value ?? "" : $0.label }
  }
}
