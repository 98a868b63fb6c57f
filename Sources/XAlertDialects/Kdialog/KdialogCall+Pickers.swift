import XAlertCommand
import XAlertKit
import XAlertSupport

extension KdialogCall {
  /// The words are a place to start and the filters.
  func fileSelection() -> any Job {
    let isSaving = kind == .getsavefilename || kind == .getsaveurl
    var request = FileRequest(
      isSaving ? .save : kind == .getexistingdirectory ? .folder : .open, title: title)
    // `:label` names a folder that only KDE remembers.
    request.start = flags.rawOperands.first.flatMap {
      $0.isEmpty || $0.text.hasPrefix(":") ? nil : $0
    }
    request.allowsSeveral = request.mode == .open && flags.has("multiple")
    if request.mode != .folder {
      request.filters = KdialogCall.filters(in: flags.rawOperands.dropFirst().first ?? "")
    }
    let isOneLine = request.allowsSeveral && !flags.has("separate-output")
    let printsAddresses = kind == .getopenurl || kind == .getsaveurl
    // Every path is absolute, so on one line only a space before a slash looks like the next.
    if !printsAddresses { request.separators = isOneLine ? ["\n", " /"] : ["\n"] }
    return request.job(options: options, environment: flags.environment) { outcome, _ in
      guard let paths = outcome.response else { return Exit(failureIn: outcome) ?? Exit(status: 1) }
      let names = printsAddresses ? paths.map(KdialogCall.address) : paths
      return Exit(lines: isOneLine ? [names.joined(separator: " ").appending(" ")] : names)
    }
  }

  func colorSelection() throws(AlertError) -> any Job {
    let pattern = flags.raw("format") ?? "#%02x%02x%02x"
    guard let format = ColorFormat(pattern.text) else {
      throw .dialect(.badColorFormat(pattern.text))
    }
    // Qt writes the alpha first.
    let name = (flags["default"] ?? "").trimmed
    var start =
      Color(name.hasPrefix("#") && name.count == 9 ? "#" + name.suffix(6) : name) ?? .white
    start.alpha = 1
    var alert = alert(with: .color("color", value: start, isInline: true))
    alert.title = title ?? ChooserPhrase.chooseColor.text()
    return try job(alert) { [start] in
      Exit(lines: pattern.cut(into: [format.text(of: $0?.color ?? start)]))
    }
  }

  func calendar() throws(AlertError) -> any Job {
    let pattern = flags.firstRaw(of: ["dateformat"]) ?? "ddd MMM d yyyy"
    let format = QtDateFormat(pattern.text)
    let given = flags.first(of: "default")
    let start = given.flatMap { format.date(in: $0, base: .today) ?? AlertDate($0.trimmed) }
    if let given, start == nil {
      Output.warn(DialectError.badDate(given, example: format.text(of: .today)))
    }
    return try job(alert(with: .date("date", value: start, isInline: true))) {
      Exit(lines: pattern.cut(into: [$0?.date.map(format.text) ?? ""]))
    }
  }

  /// Reads Qt's `Text (*.txt);;All (*)`, KDE's `*.txt|Text` a line, or a list of media types.
  private static func filters(in given: SystemText) -> [FileFilter] {
    func split(_ whole: SystemText, at separator: Character) -> [SystemText] {
      whole.cut(into: whole.text.split(separator: separator).map(\.trimmed))
    }
    let lines = given.cut(into: unescape(given.text).split(separator: "\n").map(String.init))
    return lines.flatMap { line -> [SystemText] in
      let parts = split(line, at: "|")
      if parts.count == 2, !parts[0].text.hasSuffix(")") {
        return [parts[1].appending("|").appending(parts[0])]
      }
      return parts.flatMap { $0.text.contains("(") ? split($0, at: ";") : [$0] }.map { entry in
        let text = entry.text
        guard text.hasSuffix(")"), let open = text.lastIndex(of: "(") else { return entry }
        return entry.cut(into: ["\(text[..<open])|\(text[open...].dropFirst().dropLast())"])[0]
      }
    }.compactMap { FileFilter(parsing: $0) }.flatMap(menuEntries)
  }

  /// Several media types are offered together and one by one. KDE has three names for any file.
  private static func menuEntries(of filter: FileFilter) -> [FileFilter] {
    guard filter.patterns.allSatisfy(FileFilter.isMediaType) else { return [filter] }
    let anything = ["all/all", "all/allfiles", "application/octet-stream"]
    let entries = filter.patterns.map { anything.contains($0) ? "*" : $0 }
    let whole = FileFilter(filter.name, patterns: entries)
    return entries.count == 1
      ? [whole] : [whole] + zip(filter.patterns, entries).map { FileFilter($0, patterns: [$1]) }
  }

  /// As Qt prints it: spaces and letters stay, and what would change its meaning is escaped.
  private static func address(of path: SystemText) -> SystemText {
    let escaped = path.text.unicodeScalars.map { scalar in
      guard scalar.value < 0x20 || "%#?\"<>\\^`{|}\u{7F}".unicodeScalars.contains(scalar) else {
        return String(scalar)
      }
      return (scalar.value < 0x10 ? "%0" : "%") + String(scalar.value, radix: 16, uppercase: true)
    }.joined()
    return path.cut(into: ["file://" + escaped])[0]
  }
}
