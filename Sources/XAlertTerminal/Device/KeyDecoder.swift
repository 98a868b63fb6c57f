import Glibc
import XAlertCore
import XAlertSupport

/// Turns what a terminal sends into keys and pastes. Sequences that it does not know are dropped.
struct KeyDecoder {
  private static let escape: UInt8 = 0x1B
  private static let pasteEnd: [UInt8] = Array("\u{1B}[201~".utf8)
  /// More than any field takes, so that one which is cut here is still refused as too long.
  private static let pasteLimit: Int = 4 << 20
  private static let sequenceLimit: Int = 256
  private static let letterKeys: [Character: KeyPress.Key] = [
    "A": .up, "B": .down, "C": .right, "D": .left, "H": .home, "F": .end, "M": .return,
  ]
  private static let numberKeys: [Int: KeyPress.Key] = [
    1: .home, 2: .insert, 3: .delete, 4: .end, 5: .pageUp, 6: .pageDown, 7: .home, 8: .end,
  ]
  /// The numbers that stand for F1 to F12. The first four may also be the letters P to S.
  private static let functionCodes: [Int] = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24]

  private let charset: Charset
  private var pending: [UInt8] = []
  private var paste: [UInt8]?
  private var followsReturn: Bool = false
  /// Whether the Escape that is pending has ended a paste, and so is no key.
  private var endedPaste: Bool = false
  private var inputs: [UserInput] = []

  init(charset: Charset) {
    self.charset = charset
  }

  /// Whether it holds the start of something, such as an Escape that may begin a sequence.
  var isWaiting: Bool { !pending.isEmpty || paste != nil }
  var isPasting: Bool { paste != nil }

  /// How long a pause must be for `inputs` to be told of it. With `nil`, no pause ends the wait: the
  /// rest of a paste or of a key's sequence would otherwise be taken for keys, however late it is.
  var patience: Duration? {
    if isPasting { return pending == [KeyDecoder.escape] ? .seconds(2) : nil }
    guard let first = pending.first, !isInSequence, !endedPaste else { return nil }
    // In a legacy encoding, every letter that is not ASCII waits.
    return first == KeyDecoder.escape || charset.isUTF8 ? .milliseconds(500) : .milliseconds(100)
  }

  /// With `hasPaused`, nothing more is on its way, and what is unfinished is taken as it is.
  /// With `isLate`, the bytes are too far behind the last ones to be a letter that goes with Alt.
  mutating func inputs(in bytes: [UInt8], isLate: Bool = false, hasPaused: Bool = false)
    -> [UserInput]
  {
    if pending == [KeyDecoder.escape], !isPasting {
      let isAlone = bytes.first.map { (isLate || endedPaste) && !"[O".utf8.contains($0) } ?? false
      if isAlone { pending = [] }
      if isAlone, !endedPaste { press(.escape) }
    }
    pending += bytes
    var start = 0
    while start < pending.count,
      let length = isPasting
        ? readPaste(pending[start...]) : read(pending[start...], hasPaused: hasPaused)
    {
      start += length
    }
    // Escape is the way out of a paste whose end was lost. It may yet prove to be that end.
    endedPaste = hasPaused && isPasting
    if endedPaste { endPaste() } else if hasPaused { start = pending.count }
    explicit_bzero(&pending, start)
    pending.removeFirst(start)
    defer { inputs = [] }
    return inputs
  }

  private var isInSequence: Bool {
    pending.count > 1 && pending[0] == KeyDecoder.escape && "[O".utf8.contains(pending[1])
  }

  /// Returns how many bytes it has used, or `nil` if it needs more.
  private mutating func read(_ bytes: ArraySlice<UInt8>, hasPaused: Bool) -> Int? {
    let first = bytes[bytes.startIndex]
    defer { followsReturn = first == 0x0D }
    if first == 0x0A, followsReturn { return 1 }
    if first == KeyDecoder.escape { return readEscape(bytes, hasPaused: hasPaused) }
    if let (key, modifiers) = KeyDecoder.controlKey(first) {
      press(key, modifiers)
      return 1
    }
    let run = bytes.prefix { $0 >= 0x20 && $0 != 0x7F }
    // A character may have been cut in two.
    let mayGoOn = run.count == bytes.count && !hasPaused && run[run.endIndex - 1] >= 0x80
    if mayGoOn, !charset.isUTF8 || String(validating: run, as: UTF8.self) == nil { return nil }
    let text = run.withUnsafeBytes(charset.decode)
    var marks = charset.markBytes(of: run, in: text).sorted { $0.key < $1.key }[...]
    for character in text {
      let own = String(character).hasReplacementMark ? marks.popFirst() : nil
      inputs.append(
        UserInput(.key(KeyPress(typing: character)), markBytes: own.map { [0: $0.value] } ?? [:]))
    }
    return run.count
  }

  private mutating func readEscape(_ bytes: ArraySlice<UInt8>, hasPaused: Bool) -> Int? {
    let second = bytes.dropFirst().first
    guard let second, second != KeyDecoder.escape else {
      guard hasPaused || second != nil else { return nil }
      press(.escape)
      return 1
    }
    let body = bytes.dropFirst(2)
    switch Unicode.Scalar(second) {
    case "[", "O":
      // The kernel's console sends a second bracket for its function keys.
      let skipped = body.first == UInt8(ascii: "[") ? 1 : 0
      guard let end = body.dropFirst(skipped).firstIndex(where: { !(0x20..<0x40).contains($0) })
      else { return body.count > KeyDecoder.sequenceLimit ? bytes.count : nil }
      if skipped == 0 {
        take(parameters: body[..<end], final: body[end])
      } else if let place = Array("ABCDE".utf8).firstIndex(of: body[end]) {
        press(function: place + 1, [])
      }
      return end + 1 - bytes.startIndex
    case "]", "P", "_":
      // A terminal's reply to another program's question.
      if let end = body.firstIndex(where: { $0 == 0x07 || $0 == UInt8(ascii: "\\") }) {
        return end + 1 - bytes.startIndex
      }
      return body.count > KeyDecoder.sequenceLimit ? bytes.count : nil
    default: break
    }
    if second == 0x7F {
      press(.backspace, .control)
    } else if second == 0x0D {
      press(.return, .alt)
    } else if (0x21..<0x7F).contains(second),
      let letter = Character(Unicode.Scalar(second)).lowercased().first
    {
      press(.character(letter), .alt)
    }
    return second < 0x80 ? 2 : 1
  }

  private mutating func take(parameters: ArraySlice<UInt8>, final: UInt8) {
    let numbers = String(decoding: parameters, as: UTF8.self).split(separator: ";").map {
      Int($0) ?? 0
    }
    let letter = Character(Unicode.Scalar(final))
    if letter == "~", numbers == [200] { return paste = [] }
    if letter == "Z" { return press(.tab, .shift) }
    let bits = max(1, numbers.dropFirst().first ?? 1) - 1
    let all: [(Int, KeyModifiers)] = [(1, .shift), (2, .alt), (4, .control)]
    let modifiers = KeyModifiers(all.filter { bits & $0.0 != 0 }.map(\.1))
    // The two ways in which some terminals tell Return with a modifier from Return alone.
    if letter == "u"
      ? numbers.first == 13 : letter == "~" && numbers.first == 27 && numbers.last == 13
    {
      return press(.return, modifiers)
    }
    // A report of the cursor's place ends with an R too.
    let function =
      letter == "~"
      ? numbers.first.flatMap(KeyDecoder.functionCodes.firstIndex)
      : numbers.first ?? 1 == 1 ? Array("PQRS").firstIndex(of: letter) : nil
    if let function { return press(function: function + 1, modifiers) }
    let key =
      letter == "~"
      ? numbers.first.flatMap { KeyDecoder.numberKeys[$0] } : KeyDecoder.letterKeys[letter]
    // A mouse report ends as the keypad's Enter does.
    guard let key, key != .return || parameters.isEmpty else { return }
    press(key, modifiers)
  }

  private mutating func readPaste(_ bytes: ArraySlice<UInt8>) -> Int? {
    if bytes.starts(with: KeyDecoder.pasteEnd) {
      endPaste()
      return KeyDecoder.pasteEnd.count
    }
    if KeyDecoder.pasteEnd.starts(with: bytes) { return nil }
    let length = 1 + bytes.dropFirst().prefix { $0 != KeyDecoder.escape }.count
    if paste?.count ?? 0 < KeyDecoder.pasteLimit { paste? += bytes.prefix(length) }
    return length
  }

  private mutating func endPaste() {
    guard var bytes = paste.take() else { return }
    // Terminals paste a line's end as Return.
    let text = charset.decode(bytes)
    let lines = bytes.contains(0x0D) ? String(text.map { $0.isNewline ? "\n" : $0 }) : text
    inputs.append(UserInput(.pasted(lines), markBytes: charset.markBytes(of: bytes, in: text)))
    explicit_bzero(&bytes, bytes.count)
  }

  private mutating func press(_ key: KeyPress.Key, _ modifiers: KeyModifiers = []) {
    inputs.append(UserInput(.key(KeyPress(key, modifiers: modifiers))))
  }

  private mutating func press(function number: Int, _ modifiers: KeyModifiers) {
    var press = KeyPress(.other, modifiers: modifiers)
    press.functionNumber = number
    inputs.append(UserInput(.key(press)))
  }

  private static func controlKey(_ byte: UInt8) -> (KeyPress.Key, KeyModifiers)? {
    switch byte {
    case 0x0D, 0x0A: (.return, [])
    case 0x09: (.tab, [])
    case 0x7F, 0x08: (.backspace, [])
    case 0x00: (.space, .control)
    case 0x01...0x1A: (.character(Character(Unicode.Scalar(byte + 0x60))), .control)
    case 0x1C...0x1F: (.other, [])
    default: nil
    }
  }
}
