/// The window of one alert. Points are in units from the corner of the panel at rest.
@MainActor
package protocol AlertWindow: AnyObject {
  /// The monitor that it is on. ``WindowEvent/screenChanged`` tells of a change.
  var screen: AlertScreen { get }
  /// Whether it is seen and has the keyboard. ``WindowEvent/statusChanged`` tells of a change.
  var status: WindowStatus { get }

  /// A window that is lent takes a picture only while it would show that.
  var canPaint: Bool { get }

  /// When the user made the input that is being delivered, if that may have been a while ago.
  var inputTime: Duration? { get }

  /// Delivers all that has happened so far, and then calls `done`.
  func catchUp(_ done: @escaping @MainActor () -> Void)

  /// Renders the panel. The next pose puts it on the screen.
  func paint(_ panel: PanelDrawing)

  /// Shows the panel as last painted.
  func show(_ pose: Pose)

  /// Ends any move of its own at once, such as a toast's to close ranks.
  func comeToRest()

  /// While a screen reader listens, it keeps only the focus.
  func setReader(isListening: Bool)

  /// Whether the alert is ``AlertState/ready``. It is told again though nothing has changed.
  func setReady(_ isReady: Bool)

  /// Where on the panel the display's input method puts text. With `nil`, that gets no keys.
  func setCaret(_ caret: Rect?)
  /// The content has kept what was being composed.
  func forgetComposition()

  /// Takes or gives up the keyboard, as the alert is uncovered or covered.
  func setTop(_ isTop: Bool)

  /// Takes an ordinary window off the screen. It comes back with its next pose, as it was.
  func setHidden(_ isHidden: Bool)
  /// Has the desktop point out an ordinary window that lacks the focus, without giving it that.
  func callAttention()

  /// Where a part of the panel is, in the screen's pixels.
  func screenFrame(of rect: Rect) -> Rect

  /// Offers `text` to other programs.
  func copy(_ text: String, to clipboard: Clipboard)
  /// Asks for the clipboard's text, which comes later as ``AlertEvent/pasted(_:)``.
  func paste(from clipboard: Clipboard)
  /// Hands an address to the desktop's program for it.
  func open(link: String)

  /// Removes the window, and sends ``WindowEvent/closed`` once the keyboard is free.
  func close(_ manner: WindowClosing)
}

/// The defaults are those of a window that holds still, grabs nothing, is never late, and leaves
/// clipboards and links to whoever shows it.
extension AlertWindow {
  package var canPaint: Bool { true }
  package func setHidden(_ isHidden: Bool) {}
  package func callAttention() {}
  package var inputTime: Duration? { nil }
  package func catchUp(_ done: @escaping @MainActor () -> Void) { done() }
  package func show(_ pose: Pose) {}
  package func comeToRest() {}
  package func setTop(_ isTop: Bool) {}
  package func setReady(_ isReady: Bool) {}
  package func screenFrame(of rect: Rect) -> Rect { rect }
  package func copy(_ text: String, to clipboard: Clipboard) {}
  package func paste(from clipboard: Clipboard) {}
  package func open(link: String) {}
  package func setReader(isListening: Bool) {}
  package func setCaret(_ caret: Rect?) {}
  package func forgetComposition() {}
}

/// How a window goes.
package enum WindowClosing: Sendable {
  /// It waits for held keys to come up, so that they do not reach the window beneath.
  case normally
  /// As `normally`, but the backdrop stays until the next alert replaces it.
  case handingOver
  /// It is gone when the call returns, and sends no event.
  case immediately
}

/// News from a window.
package enum WindowEvent: Sendable {
  /// What the user did, for the content.
  case input(AlertEvent)
  /// The same from a terminal, which marks no key as a repeat.
  case terminalInput(UserInput)
  /// A terminal that reads whole lines got a reply to its prompt, and asks whether that counts.
  case line(@MainActor (Ruling) -> Void)
  /// A screen reader or an input method has taken a key, which would have typed this.
  case consumedKey(typing: String)
  /// Such a terminal got typing that no prompt had asked for.
  case unaskedLine
  /// A terminal got the start of a key's sequence or, if `isText`, of a paste or a line.
  case unfinishedInput(isText: Bool)
  /// ``AlertWindow/status`` has changed.
  case statusChanged
  /// ``AlertWindow/screen`` has changed.
  case screenChanged
  /// The window was destroyed from outside.
  case failed(AlertError)
  /// ``AlertWindow/close(_:)`` has finished.
  case closed
}
