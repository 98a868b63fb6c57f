/// A key and its modifiers, which together press a button.
package struct KeyChord: Hashable, Sendable {
  /// How well a press fits a chord, the best first.
  private enum Fit: Comparable {
    case exact
    /// Shift was down as well, as it must be for some characters.
    case shifted
    /// The key is this one in another of the keyboard's layouts.
    case otherLayout
  }

  private static let modifierNames: [(modifier: KeyModifiers, names: [String])] = [
    (.logo, ["Super", "Logo"]), (.control, ["Ctrl", "Control"]), (.alt, ["Alt"]),
    (.shift, ["Shift"]),
  ]
  /// The first name is the one that shows.
  private static let keyNames: [(key: KeyPress.Key, names: [String])] = [
    (.return, ["Enter", "Return"]), (.space, ["Space"]), (.tab, ["Tab"]),
    (.escape, ["Esc", "Escape"]),
    (.backspace, ["Backspace"]), (.delete, ["Del", "Delete"]), (.insert, ["Ins", "Insert"]),
    (.left, ["Left"]), (.right, ["Right"]), (.up, ["Up"]), (.down, ["Down"]), (.home, ["Home"]),
    (.end, ["End"]), (.pageUp, ["PgUp", "PageUp"]), (.pageDown, ["PgDn", "PageDown"]),
  ]

  package let key: KeyPress.Key
  package let modifiers: KeyModifiers
  /// That of a function key.
  package let functionNumber: Int?

  /// Reads a name such as `y`, `ctrl+o`, `shift+return` or `f2`, in any letter case.
  package init(_ name: String) throws(AlertError) {
    let unknown = AlertError.invalid(
      "'\(name)' is not a key; give a letter, or a name such as ctrl+o, shift+return or f2")
    var (rest, modifiers) = (name.lowercased()[...], KeyModifiers())
    // A plus sign at the end is the key itself.
    while let plus = rest.dropLast().firstIndex(of: "+") {
      let word = rest[..<plus]
      guard let known = KeyChord.modifierNames.first(where: { $0.names.include(word) }),
        modifiers.insert(known.modifier).inserted
      else { throw unknown }
      rest = rest[plus...].dropFirst()
    }
    self.modifiers = modifiers
    functionNumber = (1...24).first { rest == "f\($0)" }
    if functionNumber != nil {
      key = .other
    } else if let named = KeyChord.keyNames.first(where: { $0.names.include(rest) }) {
      key = named.key
    } else if let character = rest.first, rest.count == 1,
      character.isLetter || character.isNumber || character.isPunctuation || character.isSymbol
    {
      guard character.isLetter || !modifiers.contains(.shift) else {
        throw .invalid("the key '\(name)' depends on the layout; give the character that it types")
      }
      key = .character(character)
    } else {
      throw unknown
    }
    let movesFocus = key == .tab && modifiers.isSubset(of: .shift)
    if key == .escape || movesFocus || (modifiers.isEmpty && [.return, .space].contains(key)) {
      throw .invalid("every alert needs the key '\(name)' for itself; give another")
    }
  }

  /// As it is written on a button, such as `Ctrl+O`.
  package var caption: String {
    let held = KeyChord.modifierNames.filter { modifiers.contains($0.modifier) }.map { $0.names[0] }
    return (held + [keyCaption]).joined(separator: "+")
  }

  /// The character that it types into a field, if it types one.
  package var typedCharacter: Character? {
    if case .character(let character) = key, modifiers.isSubset(of: .shift) {
      character
    } else {
      nil
    }
  }

  /// Whether a field would type, move or delete with it. Shift is often still down after a capital.
  package var belongsToFields: Bool {
    typedCharacter != nil || (modifiers.isEmpty && functionNumber == nil && key != .insert)
      || (modifiers == .shift && [.space, .backspace].contains(key))
  }

  /// The one of `candidates` that has the chord which `press` fits best.
  package static func owner<Candidate>(
    of press: KeyPress, among candidates: [Candidate], chords: (Candidate) -> [KeyChord]
  ) -> Candidate? {
    let fits = candidates.compactMap { candidate in
      chords(candidate).compactMap { $0.fit(of: press) }.min().map { (candidate, $0) }
    }
    return fits.min { $0.1 < $1.1 }?.0
  }

  private func fit(of press: KeyPress) -> Fit? {
    if (press.key, press.modifiers, press.functionNumber) == (key, modifiers, functionNumber) {
      return .exact
    }
    guard case .character(let character) = key else { return nil }
    if press.isShortcut(character, with: modifiers) { return .otherLayout }
    let allowsShift = modifiers.isEmpty || !character.isLetter
    return allowsShift && press.key == key && press.modifiers == modifiers.union(.shift)
      ? .shifted : nil
  }

  private var keyCaption: String {
    if let functionNumber { return "F\(functionNumber)" }
    guard case .character(let character) = key else {
      return KeyChord.keyNames.first { $0.key == key }?.names[0] ?? ""
    }
    // The capital of ß is two letters.
    return character.uppercased().count == 1 ? character.uppercased() : String(character)
  }
}

extension [String] {
  fileprivate func include(_ lowercased: Substring) -> Bool {
    contains { $0.lowercased() == lowercased }
  }
}
