import XAlertHarness
import XAlertSupport

/// When a picture is saved as the new reference.
public enum RecordMode: String, Sendable {
  /// A missing reference fails.
  case never
  /// A missing reference is saved, and the test fails once so that someone looks at it.
  case missing
  /// Every reference that is missing or differs is saved, and the test passes.
  case all

  /// `never` if `CI` is set. Otherwise what `XALERT_RECORD` says, or `missing`.
  public static var current: RecordMode { RecordMode(.current) }

  package init(_ environment: Environment) {
    self = RecordMode(rawValue: Reference.Recording(environment).rawValue) ?? .never
  }
}

extension Picture {
  /// Checks the picture against `References/NAME.png` beside the calling test's file.
  ///
  /// A mismatch writes the expected, actual and difference pictures to `References/Failures`.
  /// - Parameters:
  ///   - name: The reference's name, without `.png`.
  ///   - tolerance: How far a channel may be off, from 0 to 255.
  ///   - record: When to save this picture as the reference.
  ///   - file: The file beside which the references are kept.
  ///   - line: The line to name in a failure.
  /// - Throws: If the pictures differ or there is no reference.
  public func assertMatches(
    _ name: String, tolerance: Int = 0, record: RecordMode = .current, file: String = #filePath,
    line: Int = #line
  ) throws(TestFailure) {
    let verdict = try TestFailure.wrapping(file, line) {
      try Reference(name, beside: file, tolerance: tolerance, record: record)
        .judge(bitmap, fonts: fonts)
    }
    if let failure = verdict.failure { throw TestFailure(failure, file: file, line: line) }
  }
}

extension Reference {
  init(_ name: String, beside file: String, tolerance: Int, record: RecordMode) throws(AlertError) {
    try self.init(
      SystemText(name), in: SystemText(file).headAndLeaf.head.appending("References"),
      tolerance: tolerance, recording: Recording(rawValue: record.rawValue) ?? .never)
  }
}
