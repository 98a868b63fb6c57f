import XAlertCore
import XAlertWords

/// The button that a letter has moved the focus to, and the way back if more typing follows.
@MainActor
struct LetterChoice {
  private var choice: (button: Button, typed: String, formerFocus: Block?)?

  /// Takes a key that types something, and that nothing else had a use for.
  mutating func handle(_ press: KeyPress, among buttons: [Button], in state: BlockState)
    -> BlockReaction
  {
    let (host, context) = (state.host, state.context)
    if context.startsTyping || host.focus !== choice?.button { choice = nil }
    let named = buttons.map { ($0.model.label, $0.model.role) }.places(named: press.text)
      .map { buttons[$0] }.filter(\.isEnabled)
    // A letter that several buttons share goes on to the next of them.
    let rest = named.drop { $0 !== choice?.button }.dropFirst(press.isRepeat ? 0 : 1)
    if let next = rest.first ?? named.first,
      context.propose(.choice(backsOut: next.model.role == .cancel)) == .taken
    {
      choice = (next, press.text, choice.map(\.formerFocus) ?? host.focus)
      host.navigate(to: next, in: state)
      return .redraw
    }
    guard let (button, typed, formerFocus) = choice.take() else { return .ignored }
    // Whoever spells out "no" must not be sent back to Yes.
    let spelled = buttons.map { ($0.model.label, $0.model.role) }.places(named: typed + press.text)
    if button.model.role == .cancel, spelled.contains(where: { buttons[$0] === button }) {
      choice = (button, typed + press.text, formerFocus)
    } else {
      host.focus = formerFocus
      context.redraw()
    }
    return .ignored
  }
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
