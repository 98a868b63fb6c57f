import CXAlertX11
import XAlertKit

/// Keys that are pressed together, as a test names them: `return`, `ctrl+a`, `F2` or any keysym.
package struct KeyCombination {
  /// Our own names for keys, and those that differ from a keysym's only in their capitals.
  private static let names: [String: String] = [
    "ctrl": "Control_L", "control": "Control_L", "shift": "Shift_L", "alt": "Alt_L",
    "super": "Super_L", "logo": "Super_L", "enter": "Return", "esc": "Escape", "space": "space",
    "backspace": "BackSpace", "del": "Delete", "ins": "Insert", "pgup": "Prior", "pageup": "Prior",
    "pgdn": "Next", "pagedown": "Next",
  ]

  let symbols: [KeySym]

  package init(_ text: String) throws(AlertError) {
    // A plus sign at the end is the key itself.
    var words = text.dropLast().split(separator: "+", omittingEmptySubsequences: false)
    words[words.count - 1] += text.suffix(1)
    let found = words.compactMap { word in
      // Ctrl+O is written with a capital, and has no Shift.
      KeyCombination.symbol(
        named: words.count > 1 && word.count == 1 ? word.lowercased() : String(word))
    }
    guard found.count == words.count else { throw .harness(.unknownKey(text)) }
    symbols = found
  }

  static func symbol(typing scalar: Unicode.Scalar) -> KeySym {
    let controls: [Unicode.Scalar: Int32] = ["\n": XK_Return, "\t": XK_Tab]
    return controls[scalar].map(KeySym.init)
      ?? KeySym(scalar.value < 0x100 ? scalar.value : 0x100_0000 + scalar.value)
  }

  private static func symbol(named name: String) -> KeySym? {
    if let scalar = name.unicodeScalars.first, name.unicodeScalars.count == 1 {
      return symbol(typing: scalar)
    }
    let capitalised = name.prefix(1).uppercased() + name.dropFirst().lowercased()
    return [names[name.lowercased()] ?? name, capitalised].map { XStringToKeysym($0) }
      .first { $0 != 0 }
  }
}
