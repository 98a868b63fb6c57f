import XAlertCore

/// Keeps the keys that need a folder's rows until those have come. They then do just what they
/// would have done in a folder that is read at once.
@MainActor
final class TypeAhead {
  /// What a press of the main button stands for.
  typealias Claim = (value: FieldValue?, choice: Terms.Choice?)

  private enum Input {
    case key(KeyPress, BlockState)
    case submit
    /// A name was checked as it stands. If there is no such file, the row that it leads to is meant.
    case guess
  }

  private var pressed: Claim?
  private let browser: FileBrowser
  private let box: PathBox
  private var held: [Input] = []
  private var isReplaying: Bool = false
  /// Whether the event at hand has been added to `held`.
  private var didHold: Bool = false

  init(_ browser: FileBrowser, box: PathBox) {
    (self.browser, self.box) = (browser, box)
  }

  var isWaiting: Bool { !held.isEmpty && !isReplaying }

  /// That of a press that waits. It must not change meanwhile, or the press would be void. Once a
  /// name has turned out to be a file as it stands, the presenter sees that the cursor is on no other.
  var claim: Claim? {
    if case .guess = held.first, browser.answer != nil { nil } else { pressed }
  }

  /// Returns whether the key has to wait, for the rows or behind another.
  func hold(_ press: KeyPress, needsRows: Bool, in state: BlockState) -> Bool {
    let edits =
      press.modifiers.isSubset(of: .shift) && press.key != .return
      && (!press.text.isEmpty || [.backspace, .tab].contains(press.key))
    let followsTab = browser.wantsCompletion && edits && press.key != .tab
    guard !isReplaying, state.context.isMeant,
      isWaiting ? needsRows || edits : browser.isReading && (needsRows || followsTab)
    else { return false }
    if state.context.isDeliberate { held.append(.key(press, state)) }
    didHold = true
    return true
  }

  func submit(claiming now: Claim) {
    if isWaiting || browser.awaitsName {
      held.append(.submit)
    } else {
      if browser.stage == .browsing, browser.isReading, browser.guesses { held.append(.guess) }
      browser.submit()
    }
    (pressed, didHold) = (isWaiting ? now : nil, true)
  }

  /// Replays what can be by now. With `givesUp` the keys go on without rows, and press nothing.
  func catchUp(after event: AlertEvent, givesUp: Bool, updateBox: () -> Void) {
    if !didHold, TypeAhead.overtakes(event) { held = [] }
    (didHold, isReplaying) = (false, true)
    while browser.answer == nil, browser.stage == .browsing, !held.isEmpty,
      givesUp || !(browser.isReading || browser.isChecking)
    {
      switch held.removeFirst() {
      case .key(let press, let state):
        updateBox()
        _ = box.handle(.key(press), in: state)
      case _ where givesUp: pressed = nil
      case .submit: if !browser.enterSteered() { browser.submit() }
      case .guess: if browser.problem != nil, browser.list.cursor != nil { browser.submit() }
      }
    }
    isReplaying = false
    pressed = claim
    if browser.answer != nil || browser.stage != .browsing { held = [] }
    if held.isEmpty, !browser.isChecking, browser.answer == nil { pressed = nil }
  }

  /// Whether the user has gone on to something else.
  private static func overtakes(_ event: AlertEvent) -> Bool {
    switch event {
    case .key(let press): press.key != .other || !press.text.isEmpty
    case .pointerDown, .pasted, .committed, .activate, .activateChild, .setValue: true
    default: false
    }
  }
}
