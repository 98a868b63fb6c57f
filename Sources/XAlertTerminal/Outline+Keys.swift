import XAlertCore
import XAlertPanels

extension Outline {
  /// `press` as a display would report it, if one of the buttons has that key. A terminal sends only
  /// the capital for Shift and a letter.
  func buttonKey(for press: KeyPress) -> KeyPress? {
    guard !isFinding else { return nil }
    var press = press
    if press.text.first?.isUppercase == true { press.modifiers.insert(.shift) }
    return button(pressedBy: press) == nil ? nil : press
  }

  /// The button whose key types `text`, which is a whole line on a dumb terminal.
  func button(withKey text: String) -> Control? {
    guard text.count == 1, let character = text.first else { return nil }
    return buttonKey(for: KeyPress(typing: character)).flatMap(button(pressedBy:))
  }

  private func button(pressedBy press: KeyPress) -> Control? {
    KeyChord.owner(of: press, among: buttons.map(\.control), chords: \.keys)
  }
}

extension KeyChord {
  /// Whether every terminal tells it from other keys. Most send Shift-Return as Return, which presses
  /// another button, so such a key is not offered.
  var reachesTerminals: Bool {
    guard !modifiers.contains(.logo) else { return false }
    switch key {
    case .character(let character) where modifiers == .control:
      return character.isASCII && character.isLetter && !"chijmz".contains(character)
    case .character(let character) where modifiers == .alt:
      return character.isASCII && !"[]_".contains(character)
    case .character: return typedCharacter != nil
    case .return: return modifiers == .alt
    case .space: return modifiers == .control
    case .tab, .backspace: return modifiers.isEmpty
    default: return functionNumber ?? 1 <= 12
    }
  }
}
