import Glibc
import XAlertKit
import XAlertSupport

/// The entry that `--dontagain FILE:KEY` names, in a file of KDE's settings format.
struct KeptAnswer {
  private static let group: String = "[Notification Messages]"
  private static let bytewise: Charset = Charset(named: "ISO-8859-1")
  private static let sizeLimit: Int = 1 << 20

  /// The user's own file, which is written, and then the system's.
  private let paths: [SystemText]
  private let key: String
  /// The key with its bytes as they were given, one letter for each. Some files have it so.
  private let plainKey: String

  init?(_ name: SystemText, in environment: Environment) {
    let parts = name.text.parts(separatedBy: ":").map(\.trimmed).filter { !$0.isEmpty }
    guard parts.count == 2, parts[0].hasPrefix("/") || environment.configFolder != nil else {
      return nil
    }
    let raw = name.cut(into: parts)
    let file = raw[0]
    paths = file.isAbsolute ? [file] : environment.configFolders.map { FilePath.join($0, file) }
    key = KeptAnswer.escaped(raw[1])
    let plain = raw[1].cut(into: [KeptAnswer.escaped(SystemText(raw[1].text))])[0]
    plainKey = KeptAnswer.bytewise.decode(plain.bytes)
  }

  /// Anything but a plain yes or no counts as no entry, so that the question is asked.
  var value: Bool? {
    for path in paths where Files.isRegularFile(path) {
      guard let bytes = try? Files.read(path, limit: KeptAnswer.sizeLimit),
        let line = KeptAnswer.entry(key, in: bytes, as: .ofStoredFile(bytes))
          ?? KeptAnswer.entry(plainKey, in: bytes, as: KeptAnswer.bytewise)
      else { continue }
      let word = line.drop { $0 != "=" }.dropFirst().trimmed.lowercased()
      return ["true": true, "yes": true, "false": false, "no": false][word]
    }
    return nil
  }

  /// Sets the entry, and leaves the rest of the file as it is. A failure is only a warning, since
  /// the answer stands.
  func keep(_ value: Bool) {
    do {
      let file = Files.isRegularFile(paths[0]) ? try KeptAnswer.read(paths[0]) : EditedFile([])
      var lines = file.text.parts(separatedBy: "\n")
      let (entry, found) = ("\(key)=\(value)", KeptAnswer.places(of: key, in: lines))
      if let place = found.entry {
        lines[place] = entry
      } else if let place = found.group {
        lines.insert(entry, at: place + 1)
      } else {
        lines = (file.text.isEmpty ? [] : lines) + [KeptAnswer.group, entry, ""]
      }
      try replaceFile(with: file.bytes(with: lines.joined(separator: "\n")))
    } catch {
      Output.warn(error)
    }
  }

  private static func read(_ path: SystemText) throws(AlertError) -> EditedFile {
    let bytes = try Files.read(path, limit: sizeLimit)
    return EditedFile(bytes, unmarked: .ofStoredFile(bytes))
  }

  private static func entry(_ key: String, in bytes: [UInt8], as charset: Charset) -> String? {
    let lines = EditedFile(bytes, unmarked: charset).text.parts(separatedBy: "\n")
    return places(of: key, in: lines).entry.map { lines[$0] }
  }

  /// The last line that has the entry, and the last that opens its group.
  private static func places(of key: String, in lines: [String]) -> (entry: Int?, group: Int?) {
    var (entry, group, isInside): (Int?, Int?, Bool) = (nil, nil, false)
    for (place, line) in lines.map(\.trimmed).enumerated() {
      if line.hasPrefix("[") {
        isInside = line == KeptAnswer.group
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
