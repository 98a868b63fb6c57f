import XAlertCore

/// A control's label, and the letter that works the control with Alt.
@MainActor
final class MnemonicLabel {
  /// The label as it is shown.
  let text: String
  /// In lower case.
  private(set) var mnemonic: Character?

  init(_ text: String, mnemonic: Character? = nil) {
    self.text = text.printable
    self.mnemonic = mnemonic?.lowercased().first
  }

  /// Gives each label that has none a free letter: the first of a word if possible. A letter is not
  /// free if it is among `keys` with Alt.
  static func assignMnemonics(to labels: [MnemonicLabel], sparing keys: [KeyChord] = []) {
    var taken = Set(labels.compactMap(\.mnemonic))
    for chord in keys where chord.modifiers == .alt {
      if case .character(let letter) = chord.key { taken.insert(letter) }
    }
    for wantsInitial in [true, false] {
      for label in labels where label.mnemonic == nil {
        let words = label.text.prefix(64).lowercased().split(separator: " ")
          .map { $0.filter { $0.isLetter || $0.isNumber } }
        let letters = wantsInitial ? words.compactMap(\.first) : Array(words.joined())
        label.mnemonic = letters.first { taken.insert($0).inserted }
      }
    }
  }

  /// The label, with its letter underlined once Alt has been pressed.
  func layout(_ style: TextStyle, width: Double?, in env: BlockEnvironment) -> any TextLayout {
    var styled = StyledText(text)
    if env.showsMnemonics, let index = mnemonicIndex {
      let start = text[..<index].utf8.count
      styled.spans = [StyledText.Span(.underline, range: start..<start + text[index].utf8.count)]
    }
    return env.space.resources.layout(styled, style: style, width: width)
  }

  private var mnemonicIndex: String.Index? {
    let places = text.indices.prefix(256).filter { text[$0].lowercased().first == mnemonic }
    return places.first { $0 == text.startIndex || text[text.index(before: $0)] == " " }
      ?? places.first
  }
}
