import Glibc
import XAlertKit
import XAlertSupport

/// The entry that `--dontagain FILE:KEY` names, in a file of KDE's settings format.
/// It goes by its key alone, as KDE's does.
struct DontAgainEntry: AnswerStore {
  private static let group: String = "[Notification Messages]"
  private static let sizeLimit: Int = 1 << 20

  let isAnotherTools: Bool = true
  /// The place of the button that each value stands for.
  private let buttons: [Bool: Int]
  /// The user's own file, which is written, and then the system's.
  private let paths: [SystemText]
  private let key: String
  /// The key with its bytes as they were given. Some files have it so.
  private let plainKey: [UInt8]

  init?(_ name: SystemText, buttons: [Bool: Int], in environment: Environment) {
    self.buttons = buttons
    let parts = name.text.parts(separatedBy: ":").map(\.trimmed).filter { !$0.isEmpty }
    guard parts.count == 2, parts[0].hasPrefix("/") || environment.configFolder != nil else {
      return nil
    }
    let raw = name.cut(into: parts)
    let file = raw[0]
    paths = file.isAbsolute ? [file] : environment.configFolders.map { FilePath.join($0, file) }
    key = DontAgainEntry.escaped(raw[1])
    plainKey = raw[1].cut(into: [DontAgainEntry.escaped(SystemText(raw[1].text))])[0].bytes
  }

  func answer(to question: () -> String) -> KeptAnswer? {
    value.flatMap { buttons[$0] }.map(KeptAnswer.init(button:))
  }

  /// Anything but a plain yes or no counts as no entry, so that the question is asked.
  private var value: Bool? {
    for path in paths where Files.isRegularFile(path) {
      guard let line = (try? Files.read(path, limit: DontAgainEntry.sizeLimit)).flatMap(entry)
      else {
        continue
      }
      let word = line.drop { $0 != "=" }.dropFirst().trimmed.lowercased()
      return ["true": true, "yes": true, "false": false, "no": false][word]
    }
    return nil
  }

  /// Sets the entry, and leaves the rest of the file as it is.
  func keep(_ answer: KeptAnswer, to question: () -> String) throws(AlertError) {
    guard let value = buttons.first(where: { $0.value == answer.button })?.key else { return }
    let file = Files.isRegularFile(paths[0]) ? try DontAgainEntry.read(paths[0]) : EditedFile([])
    var lines = file.text.parts(separatedBy: "\n")
    let (entry, found) = ("\(key)=\(value)", DontAgainEntry.places(of: key, in: lines))
    if let place = found.entry {
      lines[place] = entry
    } else if let place = found.group {
      lines.insert(entry, at: place + 1)
    } else {
      lines = (file.text.isEmpty ? [] : lines) + [DontAgainEntry.group, entry, ""]
    }
    try replaceFile(with: file.bytes(with: lines.joined(separator: "\n")))
  }

  private static func read(_ path: SystemText) throws(AlertError) -> EditedFile {
    let bytes = try Files.read(path, limit: sizeLimit)
    return EditedFile(bytes, unmarked: .ofStoredFile(bytes))
  }

  /// The line with the key as we write it, or else with its plain bytes. A file that is not UTF-8
  /// may also have the key's letters in Windows-1252, or its bytes as those letters in UTF-16.
  private func entry(in bytes: [UInt8]) -> String? {
    func line(_ key: String, in text: String) -> String? {
      let lines = text.parts(separatedBy: "\n")
      return DontAgainEntry.places(of: key, in: lines).entry.map { lines[$0] }
    }
    /// A letter for each byte, and for none of the high ones white space.
    func letters(_ bytes: [UInt8]) -> String {
      String(decoding: bytes.map { UInt16($0) + ($0 < 0x80 ? 0 : 0x100) }, as: UTF16.self)
    }
    func western(_ bytes: [UInt8]) -> String {
      letters(bytes.withUnsafeBytes(Charset(named: "WINDOWS-1252").encode(utf8:)))
    }
    let (charset, markLength) = Charset.marked(in: bytes) ?? (.ofStoredFile(bytes), 0)
    let text = TextDecoding.decode(bytes, unmarked: charset)
    let body = charset.isUTF8 ? Array(bytes[markLength...]) : Array(text.utf8)
    if let exact = line(key, in: text) ?? line(letters(plainKey), in: letters(body)) {
      return exact
    }
    guard String(validating: bytes, as: UTF8.self) == nil else { return nil }
    return line(western(plainKey), in: western(body))
  }

  /// The last line that has the entry, and the last that opens its group.
  private static func places(of key: String, in lines: [String]) -> (entry: Int?, group: Int?) {
    var (entry, group, isInside): (Int?, Int?, Bool) = (nil, nil, false)
    for (place, line) in lines.map(\.trimmed).enumerated() {
      if line.hasPrefix("[") {
        isInside = line == DontAgainEntry.group
        if isInside { group = place }
      } else if isInside, line.contains("="), line.prefix(while: { $0 != "=" }).trimmed == key {
        entry = place
      }
    }
    return (entry, group)
  }

  /// The file may hold a program's other settings, so it is never seen half written.
  private func replaceFile(with bytes: [UInt8]) throws(AlertError) {
    do { try Files.replace(paths[0], with: bytes) } catch {
      switch error {
      case .notRegular: throw .dialect(.badDontAgain(paths[0].text))
      case .failed(let cause): throw .dialect(.answerNotKept(paths[0].text, cause: cause))
      }
    }
  }

  /// A key as KDE writes it: what would end it, or start a group or a comment, is escaped.
  private static func escaped(_ key: SystemText) -> String {
    // So are bytes that are not text, whose marks would let one question pass for another.
    let scalars = key.isText ? Array(key.text.unicodeScalars) : key.bytes.map { Unicode.Scalar($0) }
    return scalars.map { scalar in
      guard
        scalar.value < 0x20 || !(scalar.isASCII || key.isText)
          || "=[]#".unicodeScalars.contains(scalar)
      else {
        return scalar == "\\" ? "\\\\" : String(scalar)
      }
      return (scalar.value < 0x10 ? "\\x0" : "\\x") + String(scalar.value, radix: 16)
    }.joined()
  }
}
