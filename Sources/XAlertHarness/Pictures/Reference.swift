import CXAlertGio
import Glibc
import XAlertCairo
import XAlertKit
import XAlertSupport

/// A picture that a test keeps as `NAME.png` in a folder, to compare later ones with.
package struct Reference {
  /// Which references are saved.
  package enum Recording: String {
    case never, missing, all

    package init(_ environment: Environment) {
      let isCI = !["false", "0"].contains(environment["CI"]?.lowercased() ?? "false")
      self = isCI ? .never : environment["XALERT_RECORD"].flatMap(Recording.init) ?? .missing
    }
  }

  /// What came of a comparison.
  package struct Verdict {
    /// Why the test fails, if it does.
    package var failure: String?
    package var isRecorded: Bool = false
    /// The reference and its difference from the picture, if they differ.
    package var mismatch: (expected: Bitmap, difference: BitmapDifference)?
  }

  private static let maskColor: Color = Color(hex: 0xFF00FF)
  private static let failureKinds: [String] = ["expected", "actual", "difference"]

  package let path: SystemText
  private let name: SystemText
  private let folder: SystemText
  private let tolerance: Int
  private let recording: Recording
  private var stored: (bitmap: Bitmap, png: [UInt8])?

  /// `name` may have folders in it, but cannot lead out of `folder`.
  package init(_ name: SystemText, in folder: SystemText, tolerance: Int, recording: Recording)
    throws(AlertError)
  {
    guard !name.isAbsolute, !name.headAndLeaf.leaf.isEmpty, !name.split(at: "/").contains("..")
    else { throw .harness(.notAName(name.text)) }
    (self.name, self.folder, self.tolerance, self.recording) = (name, folder, tolerance, recording)
    path = FilePath.join(folder, name.appending(".png"))
    guard Files.isRegularFile(path) else { return }
    do {
      let png = try Files.read(path, limit: 1 << 28)
      stored = (try Bitmap.decodePNG(png, name: Files.name(of: path)), png)
    } catch {
      guard recording == .all else { throw error }
    }
  }

  /// Whether a picture that does not match would be compared, and not saved.
  var isBinding: Bool { stored != nil && recording != .all }

  /// Paints over `masks`, as they are in a reference.
  static func hide(_ masks: [PixelRect], in picture: Bitmap) {
    for mask in masks { picture.cover(mask, with: maskColor) }
  }

  func matches(_ picture: Bitmap, masks: [PixelRect]) -> Bool {
    guard let expected = expected(masks), expected.bounds == picture.bounds else { return false }
    return expected.changes(since: picture) == nil
      || (tolerance > 0
        && BitmapDifference(expected: expected, actual: picture, tolerance: tolerance).count == 0)
  }

  /// Compares `picture`, which `fonts` drew and whose `masks` are hidden, or else records it.
  package func judge(_ picture: Bitmap, masks: [PixelRect] = [], fonts: [String]) throws(AlertError)
    -> Verdict
  {
    if matches(picture, masks: masks) {
      forgetFailure()
      return Verdict()
    }
    guard let stored, let expected = expected(masks), isBinding else {
      return try record(picture, fonts: fonts)
    }
    let difference = BitmapDifference(expected: expected, actual: picture, tolerance: tolerance)
    let causes = Provenance(in: stored.png).map(Provenance(fonts: fonts).differences) ?? []
    var advice = "see \(failure("difference"))"
    do throws(AlertError) {
      for (kind, bitmap) in zip(Reference.failureKinds, [expected, picture, difference.picture]) {
        try Reference.save(bitmap.png, as: failure(kind))
      }
    } catch {
      advice = error.description
    }
    return Verdict(
      failure: "\(name): " + (causes + [difference.summary, advice]).joined(separator: "; "),
      mismatch: (expected, difference))
  }

  /// It may have been recorded with other masks, or none.
  private func expected(_ masks: [PixelRect]) -> Bitmap? {
    guard let bitmap = stored?.bitmap, !masks.isEmpty else { return stored?.bitmap }
    let copy = bitmap.cropped(to: bitmap.bounds)
    Reference.hide(masks, in: copy)
    return copy
  }

  private func record(_ picture: Bitmap, fonts: [String]) throws(AlertError) -> Verdict {
    guard recording != .never else {
      return Verdict(
        failure:
          "there is no reference \(path); record it outside CI with XALERT_RECORD=all, and commit it"
      )
    }
    try Reference.save(Provenance(fonts: fonts).added(to: picture.png), as: path)
    forgetFailure()
    let failure = "recorded \(path); look at it, then run the test again"
    return Verdict(failure: recording == .missing ? failure : nil, isRecorded: true)
  }

  private func failure(_ kind: String) -> SystemText {
    FilePath.join(folder, "Failures/").appending(name).appending(".\(kind).png")
  }

  private func forgetFailure() {
    for kind in Reference.failureKinds { unlink(failure(kind).cString) }
  }

  /// A test that runs beside this one never finds half of the file.
  private static func save(_ png: [UInt8], as path: SystemText) throws(AlertError) {
    g_mkdir_with_parents(path.headAndLeaf.head.cString, 0o777)
    let draft = path.appending(".\(getpid())")
    defer { unlink(draft.cString) }
    guard (try? Files.write(png, to: draft)) != nil, rename(draft.cString, path.cString) == 0 else {
      throw .invalid("cannot write '\(path)': \(systemError); choose a place that you can write to")
    }
  }
}
