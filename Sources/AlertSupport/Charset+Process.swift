import Glibc

extension Charset {
  /// The set of the arguments, the variables, the standard streams and the names of files.
  package static let current: Charset = {
    let charset = ofLocale()
    guard !charset.isUTF8 else { return charset }
    // A script that was saved as UTF-8 passes its words in that, whatever the locale.
    let words = rawArguments.filter { !$0.isASCII }
    let areUTF8 = words.allSatisfy { String(validating: $0, as: UTF8.self) != nil }
    return areUTF8 && !words.isEmpty ? .utf8 : charset
  }()

  /// The process's arguments. `CommandLine.arguments` loses whatever is not UTF-8.
  package static var arguments: [String] { rawArguments.map(current.decode) }

  private static var rawArguments: [UnsafeRawBufferPointer] {
    (0..<Int(CommandLine.argc)).compactMap { CommandLine.unsafeArgv[$0] }
      .map { UnsafeRawBufferPointer(start: $0, count: strlen($0)) }
  }

  /// The C locale, and one that is not installed, count as UTF-8.
  private static func ofLocale() -> Charset {
    guard let locale = newlocale(1 << LC_CTYPE, "", nil) else { return .utf8 }
    defer { freelocale(locale) }
    let name = String(cString: nl_langinfo_l(nl_item(CODESET), locale))
    return name == "ANSI_X3.4-1968" ? .utf8 : Charset(named: name)
  }
}

extension String {
  /// Text from the system, such as a variable or a file's name.
  package init(systemString: UnsafePointer<CChar>) {
    self = Charset.current.decode(
      UnsafeRawBufferPointer(start: systemString, count: strlen(systemString)))
  }

  /// The bytes that the text came in as, with a zero after them.
  package var systemString: [CChar] { String.terminated(Charset.current.encode(self)) }

  /// `systemString` for a file that is to be read. A path that was written in a JSON file or sent
  /// over D-Bus is UTF-8 in any locale, so that spelling is taken if only it exists.
  package var existingPath: [CChar] {
    let own = systemString
    guard !Charset.current.isUTF8, access(own, F_OK) != 0 else { return own }
    let unicode = String.terminated(Charset.utf8.encode(self))
    return access(unicode, F_OK) == 0 ? unicode : own
  }

  /// The text as it is shown, for output that must be Unicode and so cannot keep invalid bytes.
  package var withoutByteMarks: String {
    guard unicodeScalars.contains(Charset.byteMark) else { return self }
    return String(String.UnicodeScalarView(unicodeScalars.lazy.filter { $0 != Charset.byteMark }))
  }

  private static func terminated(_ bytes: [UInt8]) -> [CChar] {
    bytes.map(CChar.init(bitPattern:)) + [0]
  }
}
