/// Real input. To the X server, it is no different from a person's.
extension XvfbDesktop {
  /// Waits for the top alert, then clicks its control with this label.
  public func click(_ label: String) throws {
    try click(at: waitForAlert().control(label).frame.center)
  }

  /// Clicks at a point on the screen. Button 2 is the middle one; 4 and 5 turn the wheel.
  public func click(at point: Point, button: Int = 1) throws {
    try move(to: point)
    try setButton(button, down: true)
    try setButton(button, down: false)
  }

  /// Moves the pointer.
  package func move(to point: Point) throws {
    try input().move(to: point)
  }

  /// Presses or releases a pointer button.
  package func setButton(_ button: Int = 1, down: Bool) throws {
    try input().set(button: button, down: down)
  }

  /// Presses and releases keys in turn. Each is a keysym's name or a chord, such as `ctrl+a`.
  public func key(_ chords: String...) throws {
    for chord in chords {
      let names = chord.split(separator: "+").map(String.init)
      for name in names { try setKey(name, down: true) }
      for name in names.reversed() { try setKey(name, down: false) }
    }
  }

  /// Presses or releases one key.
  package func setKey(_ name: String, down: Bool) throws {
    try input().set(key: name, down: down)
  }

  /// Types text. A few characters that the layout lacks are added to it.
  public func type(_ text: String) throws {
    for scalar in text.unicodeScalars { try input().type(scalar) }
  }
}
