/// A terminal that an alert borrows. Tests give a fake one.
@MainActor
package protocol TerminalDevice: AnyObject {
  var size: (columns: Int, rows: Int) { get }

  /// Takes the terminal if it is to be had, and drops what has been typed so far.
  /// `onEvent` is called until `release`, or until it has been told that the terminal has gone.
  func take(for use: TerminalUse, onEvent: @escaping @MainActor (TerminalEvent) -> Void)
    -> TerminalAccess

  /// Erases the frame and restores the modes.
  func release()

  /// Drops what has been typed so far. The terminal shows what follows if it `echoes`.
  func beginLine(echoes: Bool)

  /// Replaces the rows that are redrawn in place.
  func show(frame: [[UInt8]])

  /// Writes text that stays, above any frame. The terminal need not have been taken.
  func write(_ bytes: [UInt8])
}

package struct TerminalUse: Equatable, Sendable {
  /// Whether input comes as whole lines, which the device edits. Otherwise each key comes.
  package var readsLines: Bool
  /// Whether it only reports on work, and so makes way for another process's question.
  package var isReport: Bool
}

package enum TerminalAccess: Equatable, Sendable {
  case taken(hadTypeAhead: Bool)
  /// Another alert has it.
  case busy
  /// This process is a background job.
  case background
  /// It has hung up, or no shell is left that could give it to this process.
  case gone
}

package enum TerminalEvent: Sendable {
  case input([UInt8])
  /// A line has been typed in, and is not finished.
  case typing
  /// Ctrl-D at the start of a line, or Ctrl-C where there is no job of ours to interrupt.
  case endOfInput
  case resized
  /// The device has released the terminal by itself. It may be taken again later.
  case withdrawn
}
