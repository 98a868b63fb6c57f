import XAlertCairo
import XAlertKit
import XAlertSharing
import XAlertWindowing

/// Photographs an alert until it matches its reference, or has settled on something else.
@MainActor
package struct PictureCheck {
  /// The picture that was judged, with its masks.
  package typealias Result = (shot: Shot, verdict: Reference.Verdict)

  /// Only time tells whether a script has more to send. It is less than a countdown's second.
  private static let settleTime: Duration = .milliseconds(750)

  private let reference: Reference
  private let masked: [String]

  /// `masking` names the controls to hide.
  package init(_ reference: Reference, masking: [String]) {
    (self.reference, masked) = (reference, masking)
  }

  /// `nil` if time runs out with nothing to compare, or before there is something fit to record.
  package func run(with driver: AlertDriver, camera: () throws(AlertError) -> Shot?)
    throws(AlertError) -> Result?
  {
    var last: Shot?
    var (changed, since): (PixelRect?, Duration) = (nil, .zero)
    while let shot = try camera() {
      Reference.hide(masks(in: shot), in: shot.bitmap)
      let change = last.map { shot.bitmap.changes(since: $0.bitmap) } ?? shot.bitmap.bounds
      let mayMatch = (change != nil || last?.sight.isBusy == true) && !shot.sight.isBusy
      if change != nil, last != nil { changed = change }
      if change != nil || shot.sight.isBusy { since = driver.now }
      last = shot
      if mayMatch, lacking(in: shot) == nil, reference.matches(shot.bitmap, masks: masks(in: shot))
      {
        return try judge(shot)
      }
      if driver.now - since >= PictureCheck.settleTime { return try judge(shot) }
      if driver.isLate { break }
      try driver.pause()
    }
    guard let last else { return nil }
    if reference.isBinding || (changed == nil && !last.sight.isBusy) { return try judge(last) }
    let part = changed.flatMap { name(ofPartHolding: $0, in: last) }
    driver.finding =
      last.sight.isBusy
      ? "the alert was still checking an answer"
      : "the picture kept changing"
        + (part.map { " in \($0.quoted), which a mask would hide" } ?? "")
    return nil
  }

  private func judge(_ shot: Shot) throws(AlertError) -> Result {
    if let name = lacking(in: shot) { throw .harness(shot.sight.lack(of: name)) }
    var verdict = try reference.judge(shot.bitmap, masks: masks(in: shot), fonts: shot.sight.fonts)
    if let failure = verdict.failure, let area = verdict.mismatch?.difference.area,
      let part = name(ofPartHolding: area, in: shot)
    {
      verdict.failure = "\(failure). They are all in \(part.quoted)"
    }
    return (shot, verdict)
  }

  private func masks(in shot: Shot) -> [PixelRect] {
    masked.flatMap(shot.sight.parts).map(shot.place)
  }

  private func lacking(in shot: Shot) -> String? {
    masked.first { shot.sight.parts(named: $0).isEmpty }
  }

  private func name(ofPartHolding area: PixelRect, in shot: Shot) -> String? {
    (shot.sight.entry.controls + shot.sight.regions).first {
      shot.place(of: $0).intersection(area) == area
    }?.id
  }
}
