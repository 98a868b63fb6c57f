import AlertSupport
import CPango

extension AlertField {
  /// This text or password field, with a check that its whole text matches `pattern`.
  /// - Parameters:
  ///   - pattern: A Perl-compatible regular expression.
  ///   - error: What to say when the text does not match.
  /// - Throws: If the pattern is not valid.
  public func matching(_ pattern: String, error: String? = nil) throws(AlertError) -> AlertField {
    let whole = try Pattern(whole: pattern)
    let message = error.flatMap { $0.isEmpty ? nil : $0 } ?? Phrase.notInForm.text()
    var field = self
    field.check = { value in
      let matches = value.secret?.withUnsafeBytes(whole.matches) ?? value.text.map(whole.matches)
      return matches == false ? message : nil
    }
    return field
  }
}

/// A regular expression whose work is bounded. A text that would need more does not match.
package struct Pattern: Sendable {
  private static let lengthLimit: Int = 16 << 10
  /// The most steps of backtracking, and the most of those times the bytes that each may scan.
  private static let stepLimit: Int = 500_000
  private static let workLimit: Int = 200_000_000

  private let source: String

  /// A pattern that the whole text must match.
  /// - Throws: What is wrong with it, worded to follow a name.
  package init(whole pattern: String) throws(AlertError) {
    guard pattern.utf8.count <= Pattern.lengthLimit, !pattern.utf8.contains(0) else {
      throw .value(.notPattern(pattern, cause: "it is longer than 16 KiB, or has a zero byte"))
    }
    source = "\\A(?:\(pattern)\\E)\\z"
    // By itself first, or `a)|(b` would pass and escape the anchors.
    for text in [pattern, source] {
      var error: UnsafeMutablePointer<GError>?
      if let regex = g_regex_new(text, GRegexCompileFlags(0), GRegexMatchFlags(0), &error) {
        g_regex_unref(regex)
      }
      guard let error else { continue }
      defer { g_error_free(error) }
      let cause = String(cString: error.pointee.message).split(separator: ":").last?.trimmed
      throw .value(.notPattern(pattern, cause: cause ?? ""))
    }
  }

  package func matches(_ text: String) -> Bool {
    var text = text.withoutByteMarks
    return text.withUTF8 { matches(UnsafeRawBufferPointer($0)) }
  }

  /// GRegex has no call for a limit, but passes one at the start of the pattern on to PCRE.
  package func matches(_ text: UnsafeRawBufferPointer) -> Bool {
    let steps = min(Pattern.stepLimit, Pattern.workLimit / max(1, text.count))
    guard
      let regex = g_regex_new(
        "(*LIMIT_MATCH=\(steps))" + source, GRegexCompileFlags(0), GRegexMatchFlags(0), nil)
    else { return false }
    defer { g_regex_unref(regex) }
    return "".withCString { empty in
      let start = text.baseAddress?.assumingMemoryBound(to: CChar.self) ?? empty
      return g_regex_match_full(regex, start, text.count, 0, GRegexMatchFlags(0), nil, nil) != 0
    }
  }
}
