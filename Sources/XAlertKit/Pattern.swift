import CXAlertPCRE
import Glibc
import XAlertSupport

extension AlertField {
  /// This text or password field, with a check that its whole text matches `pattern`. In a
  /// list that the user adds to, each item must.
  /// - Parameters:
  ///   - pattern: A Perl-compatible regular expression.
  ///   - error: What to say when the text does not match.
  /// - Throws: If the pattern is not valid.
  public func matching(_ pattern: String, error: String? = nil) throws(AlertError) -> AlertField {
    let whole = try Pattern(pattern, isWhole: true)
    let message = error.flatMap { $0.isEmpty ? nil : $0 } ?? Phrase.notInForm.text()
    var field = self
    field.check = { value in
      func fits(_ text: UnsafeRawBufferPointer) -> Bool {
        whole.matches(text, within: .milliseconds(100))
      }
      let matches =
        value.secret?.withUnsafeBytes(fits)
        ?? value.text.map { Array($0.utf8).withUnsafeBytes(fits) }
      return matches == false ? message : nil
    }
    field.checkItemByItem()
    return field
  }
}

/// A Perl-compatible regular expression, compiled once for many texts. PCRE only reads what it has
/// compiled, so any thread may match.
///
/// PCRE's own limit counts steps afresh at each place in the text, and one step may scan all of it.
/// So each item of the pattern calls back, and the callback ends a match that has had its time.
package final class Pattern: @unchecked Sendable {
  private static let lengthLimit: Int = 16 << 10
  /// For backtracking, in KiB.
  private static let memoryLimit: UInt32 = 64 << 10

  private let source: String
  private let isWhole: Bool
  private let code: OpaquePointer
  /// Whether each item calls back. If that makes it too large, only each place in the text does.
  private let callsAtItems: Bool

  /// It matches any part of a text, unless `isWhole`.
  /// - Throws: What is wrong with it, worded to follow a name.
  package init(_ source: String, isWhole: Bool = false) throws(AlertError) {
    guard source.utf8.count <= Pattern.lengthLimit, !source.utf8.contains(0) else {
      throw .value(.notPattern(source, cause: "it is longer than 16 KiB, or has a zero byte"))
    }
    let anchors = isWhole ? PCRE2_ANCHORED | PCRE2_ENDANCHORED : 0
    var error: Int32 = 0
    var code = Pattern.compile(source, options: anchors | PCRE2_AUTO_CALLOUT, error: &error)
    callsAtItems = code != nil
    if error == PCRE2_ERROR_PATTERN_TOO_LARGE {
      code = Pattern.compile("(?C)(?:\(source)\\E)", options: anchors, error: &error)
    }
    guard let code else {
      var words = [UInt8](repeating: 0, count: 256)
      let length = max(0, Int(pcre2_get_error_message_8(error, &words, 256)))
      throw .value(.notPattern(source, cause: String(decoding: words[..<length], as: UTF8.self)))
    }
    (self.source, self.isWhole, self.code) = (source, isWhole, code)
  }

  deinit { pcre2_code_free_8(code) }

  /// A text that needs more than about `limit` of the processor's time does not match.
  ///
  /// Backtracking is the quickest for most patterns, but takes the square of the text or more for
  /// some. So it soon gives way to a single pass, and gets the rest of the time if that cannot tell.
  package func matches(_ text: UnsafeRawBufferPointer, within limit: Duration) -> Bool {
    backtrack(over: text, within: limit / 20) ?? passOnce(over: text, within: limit / 2)
      ?? backtrack(over: text, within: limit / 2) ?? false
  }

  private func backtrack(over text: UnsafeRawBufferPointer, within limit: Duration) -> Bool? {
    Pattern.run(on: text, within: limit) { start, data, context in
      if !callsAtItems {
        pcre2_set_match_limit_8(context, UInt32(200_000_000 / (text.count + 400)))
      }
      return pcre2_match_8(code, start, text.count, 0, 0, data, context)
    }
  }

  /// It follows all ways through the pattern side by side, and knows no back references.
  private func passOnce(over text: UnsafeRawBufferPointer, within limit: Duration) -> Bool? {
    // These would not mean the same here.
    guard !["(?R", "(?0", "(?>", "*+", "++", "?+", "}+"].contains(where: source.mentions) else {
      return nil
    }
    var error: Int32 = 0
    let source = withoutCounting
    let spanning = isWhole ? "(?:\(source)\\E)\\z" : "(?s:.*)(?:\(source)\\E)"
    guard
      let code = Pattern.compile(
        spanning, options: PCRE2_ANCHORED | PCRE2_AUTO_CALLOUT, error: &error)
    else { return nil }
    defer { pcre2_code_free_8(code) }
    var ways = [Int32](repeating: 0, count: 8192)
    return Pattern.run(on: text, within: limit) { start, data, context in
      pcre2_dfa_match_8(code, start, text.count, 0, PCRE2_DFA_SHORTEST, data, context, &ways, 8192)
    }
  }

  /// The source with each `x+` written as `xx*`. A single pass counts the repeats of the first, and
  /// so would keep a way apart for each place where a long word might have begun.
  private var withoutCounting: String {
    var items: Set<Range<Int>> = []
    withUnsafeMutablePointer(to: &items) { items in
      _ = pcre2_callout_enumerate_8(
        code,
        { item, items in
          guard let item = item?.pointee else { return 0 }
          let range = item.pattern_position..<item.pattern_position + item.next_item_length
          items?.assumingMemoryBound(to: Set<Range<Int>>.self).pointee.insert(range)
          return 0
        }, items)
    }
    // Where these quote a character, it cannot be told from its quantifier.
    guard callsAtItems, !source.mentions("\\Q"), !source.mentions("\\c") else { return source }
    var bytes = Array(source.utf8)
    for range in items.sorted(by: { $0.lowerBound > $1.lowerBound }) where range.count > 1 {
      let item = bytes[range].dropLast(bytes[range.upperBound - 1] == .ascii("?") ? 1 : 0)
      let atom = Array(item.dropLast())
      guard item.last == .ascii("+"), atom != [.ascii("\\")], atom.first != .ascii(")") else {
        continue
      }
      bytes.replaceSubrange(item.indices, with: atom + atom + [.ascii("*")])
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  /// `nil` if `match` has met a limit.
  private static func run(
    on text: UnsafeRawBufferPointer, within limit: Duration,
    match: (UnsafePointer<UInt8>, _ data: OpaquePointer?, _ context: OpaquePointer?) -> Int32
  ) -> Bool? {
    let (data, context) = (pcre2_match_data_create_8(1, nil), pcre2_match_context_create_8(nil))
    defer {
      pcre2_match_data_free_8(data)
      pcre2_match_context_free_8(context)
    }
    pcre2_set_heap_limit_8(context, memoryLimit)
    var allowance = Allowance(limit: limit)
    let result = withUnsafeMutablePointer(to: &allowance) { allowance in
      pcre2_set_callout_8(
        context,
        { step, allowance in
          let place = step?.pointee.current_position ?? 0
          let allowance = allowance?.assumingMemoryBound(to: Allowance.self)
          return allowance?.pointee.permitsStep(at: place) == true ? 0 : PCRE2_ERROR_CALLOUT
        }, allowance)
      return withUnsafePointer(to: UInt8(0)) { empty in
        match(text.baseAddress?.assumingMemoryBound(to: UInt8.self) ?? empty, data, context)
      }
    }
    return result >= 0 ? true : result == PCRE2_ERROR_NOMATCH ? false : nil
  }

  private static func compile(_ source: String, options: UInt32, error: inout Int32)
    -> OpaquePointer?
  {
    let context = pcre2_compile_context_create_8(nil)
    defer { pcre2_compile_context_free_8(context) }
    pcre2_set_newline_8(context, UInt32(PCRE2_NEWLINE_ANY))
    var place = 0
    let all = options | PCRE2_UTF | PCRE2_UCP | PCRE2_NEVER_BACKSLASH_C
    return pcre2_compile_8(
      Array(source.utf8) + [0], source.utf8.count, all, &error, &place, context)
  }
}

/// The time that a match may take. It is this thread's own, so a busy machine changes no result.
private struct Allowance {
  /// The clock is slow to read, so that is done after this many bytes. A step counts as 64.
  private static let stride: Int = 16 << 10

  let limit: Duration
  var start: Duration?
  var work: Int = 0
  var lastPlace: Int = 0

  mutating func permitsStep(at place: Int) -> Bool {
    work &+= 64 &+ (place > lastPlace ? place &- lastPlace : lastPlace &- place)
    lastPlace = place
    guard work >= Allowance.stride else { return true }
    var time = timespec()
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
    let now = Duration.seconds(time.tv_sec) + .nanoseconds(time.tv_nsec)
    (work, start) = (0, start ?? now)
    return now - (start ?? now) < limit
  }
}
