/// Decides when an overlay tells the user that their keys go, or may have gone, to another program.
struct KeyLoss {
  /// A hotkey that is still down holds the keyboard for about this long, which is no news.
  private static let patience: Duration = .milliseconds(500)
  /// Long enough for someone who types a password before they look up.
  private static let noticeTime: Duration = .seconds(10)

  private var lackStart: Duration?
  private var isLacking: Bool = false
  /// When the panel came into view, not counting a cover that it soon rose above.
  private var viewStart: Duration?
  private var viewLoss: Duration?
  private var gap: ClosedRange<Duration>?
  /// Until when a key shows that the user was typing during the last gap.
  private var watchEnd: Duration = .zero
  private var lastKey: Duration?
  private var noticeEnd: Duration?

  var notice: PanelNotice? { isLacking ? .noKeyboard : noticeEnd == nil ? nil : .lostKeys }

  var deadline: Duration? {
    [isLacking ? nil : lackStart.map { $0 + KeyLoss.patience }, noticeEnd].earliest
  }

  mutating func observe(_ status: WindowStatus?, inViewSince since: Duration?, at now: Duration) {
    lackStart = since != nil && status?.hasKeyboard == false ? lackStart ?? now : nil
    isLacking = lackStart.map { now >= $0 + KeyLoss.patience } ?? false
    if let noticeEnd, now >= noticeEnd { self.noticeEnd = nil }
    guard let since else { return viewLoss = viewLoss ?? now }
    if let loss = viewLoss.take(), now - loss >= KeyLoss.patience { viewStart = nil }
    let start = viewStart ?? since
    viewStart = start
    guard let new = status?.keyboardGap, new != gap else { return }
    gap = new
    // What is typed while the panel is out of view is not meant for it.
    guard start <= new.lowerBound else { return }
    watchEnd = new.upperBound + InputGuard.typingPause
    if let lastKey, new.lowerBound < lastKey + InputGuard.typingPause { show(at: now) }
  }

  mutating func noteTyping(at moment: Duration, now: Duration) {
    lastKey = moment
    if moment < watchEnd { show(at: now) }
  }

  mutating func show(at now: Duration) { noticeEnd = now + KeyLoss.noticeTime }
}

/// What the foot of a panel says by itself.
package enum PanelNotice: Sendable {
  /// An answer was heard but not taken.
  case heldBack
  /// The same, once another press would count.
  case waitIsOver
  case noKeyboard
  case lostKeys
}
