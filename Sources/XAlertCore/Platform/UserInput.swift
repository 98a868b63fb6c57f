/// The bytes that the replacement marks in a text stand for, by each mark's number from 0. A mark
/// that is not listed stands for whatever it did before the user typed.
package typealias MarkBytes = [Int: [UInt8]]

/// An event, and what a terminal knows of it besides.
package struct UserInput: Sendable {
  package var event: AlertEvent
  /// What a key stands for on this display. One that is not meant stays the plain key.
  package var meaning: AlertEvent?
  package var markBytes: MarkBytes
  /// Whether it is a key that a button has, and so answers as Return does.
  package var pressesButton: Bool = false
  /// When the user made it.
  var moment: Duration = .zero

  package init(_ event: AlertEvent, meaning: AlertEvent? = nil, markBytes: MarkBytes = [:]) {
    (self.event, self.meaning, self.markBytes) = (event, meaning, markBytes)
  }
}
