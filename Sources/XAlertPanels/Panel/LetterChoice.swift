import XAlertCore
import XAlertWords

/// The button that a letter has moved the focus to, and the way back if more typing follows.
@MainActor
struct LetterChoice {
  /// No label is spelled out beyond this.
  private static let longestName: Int = 40

  private var choice: (button: Button, formerFocus: Block?)?
  /// What has been typed since the last pause.
  private var typed: String = ""

  /// Takes a key that is typing or stray, and that nothing else had a use for.
  mutating func handle(_ press: KeyPress, among buttons: [Button], in state: BlockState)
    -> BlockReaction
  {
    let (host, context) = (state.host, state.context)
    func named(_ text: String) -> [Button] {
      buttons.map { ($0.model.label, $0.model.role) }.places(named: text).map { buttons[$0] }
        .filter(\.isEnabled)
    }
    // A choice to back out stands once the user has paused. Later typing takes any other back.
    if host.focus !== choice?.button || (context.startsTyping && choice?.button.backsOut == true) {
      choice = nil
    }
    if context.startsTyping { typed = "" }
    typed = String((typed + (press.text.isEmpty ? "\n" : press.text)).prefix(Self.longestName))
    let latin = press.alternatives.first { press.isShortcut($0, with: []) }
    let candidates = [press.text, latin.map(String.init) ?? ""].map(named).first { !$0.isEmpty }
    // A letter that several buttons share goes on to the next of them.
    let next = candidates?.drop { $0 !== choice?.button }.dropFirst().first ?? candidates?.first
    let isDoubled = press.isRepeat || (next === choice?.button && !context.startsTyping)
    if let next, next.backsOut || !isDoubled,
      context.propose(.choice(backsOut: next.backsOut)) == .taken
    {
      move(to: next, in: state)
      return .redraw
    }
    if typed.count > 1, let cancel = named(typed).first(where: \.backsOut) {
      // Whoever spells out "no" or "cancel" must not be sent back to Yes.
      move(to: cancel, in: state)
      context.redraw()
    } else if let choice = choice.take() {
      host.focus = choice.formerFocus
      context.redraw()
    }
    return .ignored
  }

  private mutating func move(to button: Button, in state: BlockState) {
    choice = (button, choice.map(\.formerFocus) ?? state.host.focus)
    state.host.navigate(to: button, in: state)
  }
}

extension Button {
  var backsOut: Bool { model.role == .cancel }
}

extension [(label: String, role: AlertButton.Role)] {
  /// The buttons whose label starts with `text`. Of a pair, one is also yes and the other no.
  package func places(named text: String) -> [Int] {
    let start = text.lowercased()
    guard !start.isEmpty else { return [] }
    if let exact = firstIndex(where: { $0.label.lowercased() == start }) { return [exact] }
    // "No" must never be taken for the start of "Now".
    if count == 2, count(where: { $0.role == .cancel }) == 1, let isYes = Bool(startOfAnswer: text)
    {
      return indices.filter { (self[$0].role != .cancel) == isYes }
    }
    return indices.filter { self[$0].label.lowercased().hasPrefix(start) }
  }
}

extension Bool {
  /// Reads the start of yes or no, in the user's language or in English.
  package init?(startOfAnswer text: String) {
    let words = [AnswerPhrase.no.text(), AnswerPhrase.yes.text(), "no", "yes"]
    guard !text.isEmpty,
      let place = words.firstIndex(where: { $0.lowercased().hasPrefix(text.lowercased()) })
    else { return nil }
    self = !place.isMultiple(of: 2)
  }
}
