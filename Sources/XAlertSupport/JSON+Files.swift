import CXAlertGio
import XAlertCore

extension JSON {
  /// Reads the file at `path`, or stdin for `-`, as `read` makes it. Every error names the file.
  /// A blank file is an empty object.
  ///
  /// One that is not valid text is refused, since its values may get printed. A file that `isStored`,
  /// such as a theme, has to open all the same, and gets replacement marks.
  package static func read<Value>(
    _ path: some SystemTextConvertible, isStored: Bool = false,
    _ read: (JSON) throws(AlertError) -> Value
  ) throws(AlertError) -> Value {
    var refusal: AlertError?
    let text = try Files.readText(path, limit: JSONParser.sizeLimit) { bytes in
      if !isStored { refusal = JSON.refusal(of: bytes, at: path.systemText) }
      return TextDecoding.decode(bytes, unmarked: .ofStoredFile(bytes))
    }
    if let refusal { throw refusal }
    let isBlank = text.allSatisfy(\.isWhitespace)
    do { return try read(isBlank ? .object([]) : JSONParser.parse(text, isExact: !isStored)) } catch
    {
      throw error.located(in: path)
    }
  }

  /// A warning for each key of a stored file whose value has a replacement mark.
  package func encodingWarnings(in path: some SystemTextConvertible) -> [AlertError] {
    (members ?? []).filter(\.value.text.hasReplacementMark).map {
      .invalid("\"\($0.key)\" is not UTF-8; \(JSON.remedy(for: path.systemText))").located(in: path)
    }
  }

  private static func refusal(of bytes: [UInt8], at path: SystemText) -> AlertError? {
    let (marked, layout) = (Charset.marked(in: bytes)?.charset, Charset.ofStoredFile(bytes))
    let (name, charset) = (Files.name(of: path), marked ?? .utf8)
    guard marked != nil || layout.isUTF8 else {
      return .invalid("\(name) is not UTF-8; \(remedy(for: path, from: layout.name))")
    }
    let text = charset.decode(bytes)
    // Part of a unit at the end, such as the line break that `echo` adds, is in no value.
    let units = bytes.dropLast(bytes.count % charset.width)
    guard charset.hasLost(units, in: text) else { return nil }
    let line = text.unicodeScalars.prefix { $0 != Charset.replacement }.count { $0 == "\n" } + 1
    let fix = marked == nil ? remedy(for: path) : "mend that line, and save the file as UTF-8"
    return .invalid("\(name) is not \(charset.name) in line \(line); \(fix)")
  }

  private static func remedy(for path: SystemText, from known: String? = nil) -> String {
    let file = SystemText(taking: g_shell_quote(path.cString)).map { " \($0) > new.json" }
    return "convert it\(known == nil ? " from its own encoding, as in" : " with"): "
      + "iconv -f \(known ?? "WINDOWS-1252") -t UTF-8\(path == "-" ? "" : file ?? "")"
  }
}
