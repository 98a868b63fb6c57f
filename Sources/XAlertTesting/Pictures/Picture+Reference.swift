import Glibc
import XAlertCairo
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
    let isCI = !["false", "0"].contains(environment["CI"]?.lowercased() ?? "false")
    self = isCI ? .never : environment["XALERT_RECORD"].flatMap(RecordMode.init) ?? .missing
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
  /// - Throws: If the pictures differ or there is no reference.
  public func assertMatches(
    _ name: String, tolerance: Int = 0, record: RecordMode = .current, file: String = #filePath
  ) throws(TestFailure) {
    let folder = (file.lastIndex(of: "/").map { String(file[...$0]) } ?? "") + "References"
    let reference = "\(folder)/\(name).png"
    func save(_ picture: Picture, in folders: [String], as file: String) throws(TestFailure) {
      for path in folders { mkdir(path, 0o777) }
      try picture.write(to: "\(folders.last ?? ".")/\(file).png")
    }

    guard Files.isRegularFile(reference) else {
      guard record != .never else {
        throw TestFailure(
          "there is no reference \(reference); record it outside CI with XALERT_RECORD=all, and commit it"
        )
      }
      try save(self, in: [folder], as: name)
      if record == .missing {
        throw TestFailure("recorded \(reference); look at it, then run the test again")
      }
      return
    }
    let expected = try Picture(contentsOf: reference)
    guard expected != self else { return }
    let difference = BitmapDifference(
      expected: expected.bitmap, actual: bitmap, tolerance: tolerance)
    guard difference.count > 0 else { return }
    if record == .all { return try save(self, in: [folder], as: name) }
    for (kind, picture) in [
      ("expected", expected), ("actual", self), ("difference", Picture(difference.picture)),
    ] {
      try save(picture, in: [folder + "/Failures"], as: "\(name).\(kind)")
    }
    throw TestFailure(
      "\(name): \(difference.summary); see \(folder)/Failures/\(name).difference.png")
  }
}
