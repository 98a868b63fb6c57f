import Testing
import XAlertTestSupport

extension FakeDesktop {
  /// The top alert's control with this id or label, as it is now.
  func panelControl(_ name: String) throws -> Control {
    settle()
    let controls = presenter.listings.first?.summary.controls ?? []
    let id = try #require(controls.first { $0.id == name || $0.label == name }).id
    return try #require(top?.controls.first { $0.id == id })
  }

  func shortcut(_ letter: Character, _ modifiers: KeyModifiers = .control) throws {
    try key(.character(letter), modifiers)
  }

  @discardableResult
  func showForm(_ fields: AlertField..., change: (inout Alert) -> Void = { _ in }) -> Outcomes<
    AlertAnswer
  > {
    var alert = Alert("Form", buttons: [.cancel(), .ok()])
    alert.fields = fields
    change(&alert)
    return show(alert)
  }
}

extension Picture {
  /// Looks in the unit tests' one folder of references, wherever the test is.
  func assertMatches(_ name: String, tolerance: Int) throws {
    try assertMatches(name, tolerance: tolerance, file: Project.root + "/Tests/UnitTests/")
  }
}
