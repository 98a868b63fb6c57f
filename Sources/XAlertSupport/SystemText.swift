import Glibc
import XAlertCore

/// A path, an argument or a line as the system gave it: its bytes, and beside them the text to show.
/// Two are equal only if their bytes are.
package struct SystemText: Hashable, Sendable, ExpressibleByStringLiteral, CustomStringConvertible {
  /// It has a replacement mark for whatever is not valid, so it must not be passed on.
  package let text: String
  /// The bytes, unless they are the text's own.
  private let original: [UInt8]?

  /// The process's arguments. `CommandLine.arguments` loses whatever is not UTF-8.
  package static var arguments: [SystemText] {
    (0..<Int(CommandLine.argc)).compactMap { CommandLine.unsafeArgv[$0] }
      .map { SystemText(cString: $0) }
  }

  package init(bytes: UnsafeRawBufferPointer, in charset: Charset = .current) {
    var text = charset.decode(bytes)
    let isOwn = text.withUTF8 { own in
      guard let left = own.baseAddress, let right = bytes.baseAddress else { return bytes.isEmpty }
      return own.count == bytes.count && memcmp(left, right, own.count) == 0
    }
    (self.text, original) = (text, isOwn ? nil : Array(bytes))
  }

  package init(bytes: some Sequence<UInt8>) {
    self = Array(bytes).withUnsafeBytes { SystemText(bytes: $0, in: .current) }
  }

  package init(cString: UnsafePointer<CChar>) {
    self.init(bytes: UnsafeRawBufferPointer(start: cString, count: strlen(cString)), in: .current)
  }

  /// `text` in the locale's encoding.
  package init(_ text: String) {
    self.text = text
    original = Charset.current.isUTF8 ? nil : Charset.current.encode(text)
  }

  package init(stringLiteral text: String) { self.init(text) }

  private init(text: String, original: [UInt8]?) { (self.text, self.original) = (text, original) }

  package var bytes: [UInt8] { original ?? Array(text.utf8) }
  /// The bytes and a zero, for C.
  package var cString: [CChar] {
    original.map { $0.map(CChar.init(bitPattern:)) + [0] } ?? Array(text.utf8CString)
  }
  package var isEmpty: Bool { text.isEmpty }
  package var description: String { text }

  /// Whether the text alone gives the bytes back.
  package var isText: Bool {
    original == nil && Charset.current.isUTF8 || Charset.current.encode(text) == bytes
  }

  /// The text with `\xe9` and the like for invalid bytes, so that it tells two names apart.
  package var spelledOut: String {
    guard text.hasReplacementMark, !isText else { return text }
    var replaced = Charset.current.replaced(in: bytes)[...]
    return text.unicodeScalars.flatMap { scalar -> [String] in
      guard scalar == Charset.replacement else { return [String(scalar)] }
      return (replaced.popFirst() ?? []).map { "\\x" + String($0, radix: 16) }
    }.joined()
  }

  /// What a script calls a button or an item by. Invalid bytes follow their marks, spelled out, so
  /// that it fits nothing that only looks the same.
  package var scriptName: String {
    text.hasReplacementMark && !isText ? "\(text) (\(spelledOut))" : text
  }

  /// Whether both are one name, however its accents are written.
  package func isSameName(as other: SystemText) -> Bool {
    text == other.text && (self == other || isText && other.isText)
  }

  package func appending(_ more: some SystemTextConvertible) -> SystemText {
    let more = more.systemText
    let isOwn = original == nil && more.original == nil
    return SystemText(text: text + more.text, original: isOwn ? nil : bytes + more.bytes)
  }

  /// What the user has made of the text, with the bytes that the edit has left alone.
  package func edited(to new: String) -> SystemText {
    isText
      ? SystemText(new) : SystemText(text: new, original: Charset.current.encode(new, from: bytes))
  }

  package var markBytes: MarkBytes { Charset.current.markBytes(of: bytes, in: text) }

  /// The same text, in which the marks that were typed get their bytes.
  package func restoring(_ typed: MarkBytes) -> SystemText {
    guard !typed.isEmpty else { return self }
    return SystemText(text: text, original: Charset.current.restoring(typed, in: bytes, of: text))
  }

  /// Gives their bytes to `parts`, which were cut from the text in order.
  package func cut(into parts: [String]) -> [SystemText] {
    var replaced = Charset.current.replaced(in: bytes)[...]
    return parts.map {
      SystemText(text: $0, original: Charset.current.encode($0, restoring: &replaced))
    }
  }

  package static func == (left: SystemText, right: SystemText) -> Bool {
    left.original == nil && right.original == nil
      ? left.text.utf8.elementsEqual(right.text.utf8) : left.bytes == right.bytes
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(bytes) }
}

/// What the system can be given: bytes that came from it, or text, which takes the locale's encoding.
package protocol SystemTextConvertible: Sendable {
  var systemText: SystemText { get }
}

extension SystemText: SystemTextConvertible {
  package var systemText: SystemText { self }
}

extension String: SystemTextConvertible {
  package var systemText: SystemText { SystemText(self) }
  /// The text in the locale's encoding and a zero, for C.
  package var systemString: [CChar] { systemText.cString }
}

extension Sequence<SystemText> {
  package func joined(separator: some SystemTextConvertible) -> SystemText {
    SystemText(bytes: map(\.bytes).joined(separator: separator.systemText.bytes))
  }
}
