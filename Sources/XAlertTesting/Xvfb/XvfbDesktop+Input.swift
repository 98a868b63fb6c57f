import XAlertHarness

/// Real input. To the X server, it is no different from a person's.
extension XvfbDesktop {
  /// Waits for the top alert, then clicks its control or its row with this label.
  public func click(_ label: String, file: String = #filePath, line: Int = #line) throws {
    let point = try drive(id: nil, file, line) { try $0.target(label, mustBeEnabled: false)?.point }
    try click(at: point, file: file, line: line)
  }

  /// Clicks at a point on the screen. Button 2 is the middle one; 4 and 5 turn the wheel.
  public func click(at point: Point, button: Int = 1, file: String = #filePath, line: Int = #line)
    throws
  {
    try TestFailure.wrapping(file, line) { try input().click(at: point, button: button) }
  }

  /// Moves the pointer.
  package func move(to point: Point) throws {
    try input().move(to: point)
  }

  /// Presses or releases a pointer button.
  package func setButton(_ button: Int = 1, down: Bool) throws {
    try input().set(button: button, down: down)
  }

  /// Presses and releases keys in turn, such as `Return` or `ctrl+a`. Any keysym's name will do.
  public func key(_ chords: String..., file: String = #filePath, line: Int = #line) throws {
    try TestFailure.wrapping(file, line) {
      for chord in chords { try input().press(KeyCombination(chord), catchUp: catchUp) }
    }
  }

  /// Presses or releases one key.
  package func setKey(_ name: String, down: Bool) throws {
    try input().set(KeyCombination(name), down: down)
  }

  /// Types text. Characters that the layout lacks are added to it.
  public func type(_ text: String, file: String = #filePath, line: Int = #line) throws {
    try TestFailure.wrapping(file, line) { try input().type(text, catchUp: catchUp) }
  }

  private func catchUp() { _ = try? alerts() }
}
