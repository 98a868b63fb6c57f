import CXAlertPango
import XAlertSupport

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
      let matches =
        value.secret?.withUnsafeBytes(whole.matches)
        ?? value.text.map { Array($0.utf8).withUnsafeBytes(whole.matches) }
      return matches == false ? message : nil
    }
    return field
  }
}

/// A regular expression whose work is bounded. A text that would need more does not match.
private struct Pattern: Sendable {
  /// The most steps of backtracking, and the most of those times the bytes that each may scan.
  private static let stepLimit: Int = 500_000
  private static let workLimit: Int = 200_000_000

  private let source: String

  /// A pattern that the whole text must match.
  /// - Throws: What is wrong with it, worded to follow a name.
  init(whole pattern: String) throws(AlertError) {
    source = "\\A(?:\(pattern)\\E)\\z"
    // By itself first, or `a)|(b` would pass and escape the anchors.
    for text in [pattern, source] { _ = try CompiledPattern(text, written: pattern) }
  }

  func matches(_ text: UnsafeRawBufferPointer) -> Bool {
    let steps = min(Pattern.stepLimit, Pattern.workLimit / max(1, text.count))
    return (try? CompiledPattern(source, written: "", steps: steps))?.matches(text) ?? false
  }
}

/// A regular expression that may match any part of a text. It is compiled once, for many texts.
package final class CompiledPattern {
  private static let lengthLimit: Int = 16 << 10

  private let regex: OpaquePointer

  /// `written` is the user's part of `source`. A match gives up after `steps` of backtracking.
  /// - Throws: What is wrong with it, worded to follow a name.
  package init(_ source: String, written: String, steps: Int = 100_000) throws(AlertError) {
    guard written.utf8.count <= CompiledPattern.lengthLimit, !written.utf8.contains(0) else {
      throw .value(.notPattern(written, cause: "it is longer than 16 KiB, or has a zero byte"))
    }
    var error: UnsafeMutablePointer<GError>?
    defer { g_clear_error(&error) }
    // GRegex has no call for a limit, but passes one at the start of the pattern on to PCRE.
    let limited = "(*LIMIT_MATCH=\(steps))" + source
    guard let regex = g_regex_new(limited, GRegexCompileFlags(0), GRegexMatchFlags(0), &error)
    else {
      let cause = error.flatMap { String(cString: $0.pointee.message).split(separator: ":").last }
      throw .value(.notPattern(written, cause: cause?.trimmed ?? ""))
    }
    self.regex = regex
  }

  deinit { g_regex_unref(regex) }

  /// `text` must be valid UTF-8.
  package func matches(_ text: UnsafeRawBufferPointer) -> Bool {
    "".withCString { empty in
      let start = text.baseAddress?.assumingMemoryBound(to: CChar.self) ?? empty
      return g_regex_match_full(regex, start, text.count, 0, GRegexMatchFlags(0), nil, nil) != 0
    }
  }
}
