import AlertSupport
import Glibc
import XAlertKit

/// The entry that `--dontagain FILE:KEY` names, in a file of KDE's settings format.
struct KeptAnswer {
  private static let group: String = "[Notification Messages]"
  private static let sizeLimit: Int = 1 << 20

  /// The user's own file, which is written, and then the system's.
  private let paths: [String]
  private let key: String

  init?(_ name: String, in environment: Environment) {
    let parts = name.parts(separatedBy: ":").map(\.trimmed).filter { !$0.isEmpty }
    guard parts.count == 2, parts[0].hasPrefix("/") || environment.configFolder != nil else {
      return nil
    }
    paths =
      parts[0].hasPrefix("/") ? [parts[0]] : environment.configFolders.map { "\($0)/\(parts[0])" }
    key = KeptAnswer.escaped(parts[1])
  }

  /// Anything but a plain yes or no counts as no entry, so that the question is asked.
  var value: Bool? {
    for path in paths where Files.isRegularFile(path) {
      let lines =
        (try? Files.readText(path, limit: KeptAnswer.sizeLimit))?.parts(separatedBy: "\n") ?? []
      guard let place = places(in: lines).entry else { continue }
      let word = lines[place].drop { $0 != "=" }.dropFirst().trimmed.lowercased()
      return ["true": true, "yes": true, "false": false, "no": false][word]
    }
    return nil
  }

  /// Sets the entry, and leaves the rest of the file as it is. A failure is only a warning, since
  /// the answer stands.
  func keep(_ value: Bool) {
    do {
      var file = EditedFile([])
      if Files.isRegularFile(paths[0]) {
        file = EditedFile(try Files.read(paths[0], limit: KeptAnswer.sizeLimit))
      }
      var lines = file.text.parts(separatedBy: "\n")
      let (entry, found) = ("\(key)=\(value)", places(in: lines))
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

  /// The last line that has the entry, and the last that opens its group.
  private func places(in lines: [String]) -> (entry: Int?, group: Int?) {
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
    var path = paths[0]
    for end in path.indices where path[end] == "/" {
      mkdir(String(path[..<end]).systemString, 0o700)
    }
    if let target = realpath(path.systemString, nil) {
      path = String(systemString: target)
      free(target)
    }
    var old = stat()
    let exists = stat(path.systemString, &old) == 0
    // A device, such as /dev/null, must not be replaced.
    guard !exists || old.st_mode & S_IFMT == S_IFREG else { throw .dialect(.badDontAgain(path)) }
    let draft = "\(path).\(getpid()).new"
    let mask = umask(0o077)
    defer {
      umask(mask)
      unlink(draft.systemString)
    }
    try Files.write(bytes, to: draft)
    if exists { chmod(draft.systemString, old.st_mode & 0o777) }
    guard rename(draft.systemString, path.systemString) == 0 else {
      throw .dialect(.answerNotKept(path, cause: systemError))
    }
  }

  /// A key as KDE writes it: what would end it, or start a group or a comment, is escaped.
  private static func escaped(_ key: String) -> String {
    key.unicodeScalars.map { scalar in
      guard scalar.value < 0x20 || "=[]#".unicodeScalars.contains(scalar) else {
        return scalar == "\\" ? "\\\\" : String(scalar)
      }
      return (scalar.value < 0x10 ? "\\x0" : "\\x") + String(scalar.value, radix: 16)
    }.joined()
  }
}
