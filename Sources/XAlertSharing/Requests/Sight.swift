import XAlertCore
import XAlertSupport

/// A ``Glance``, as the process that asked for it gets it.
package struct Sight {
  package let entry: RemoteAlerts.Entry
  private let json: JSON

  init?(_ json: JSON) {
    guard let entry = json["alert"].flatMap(RemoteAlerts.Entry.init(listing:)) else { return nil }
    (self.entry, self.json) = (entry, json)
  }

  /// Of an alert of this process.
  package init?(_ glance: Glance) { self.init(glance.json) }

  package var isReady: Bool { entry.record.notice.state == .ready && frame != nil }
  package var frame: PixelRect? { entry.frame }
  package var regions: [Control] { json["regions"]?.array?.map { Control($0) } ?? [] }
  package var details: String { json["details"]?.string ?? "" }
  package var isSecret: Bool { json["secret"]?.bool == true }
  package var isBusy: Bool { json["busy"]?.bool == true }
  package var isLoading: Bool { json["loading"]?.bool == true }
  package var fonts: [String] { json["fonts"]?.array?.compactMap(\.string) ?? [] }
  package var png: [UInt8]? { json["png"]?.hexadecimalBytes }
  var edition: Int? { json["edition"]?.integer }
}

extension Glance {
  var json: JSON {
    let summary = listing.summary
    return JSON([
      "done": .bool(true), "alert": listing.json, "edition": .integer(edition),
      "regions": .array(regions.map { $0.json(isPlaced: true) }),
      "details": summary.isSecret ? nil : .string(summary.details),
      "secret": .bool(summary.isSecret), "busy": .bool(isBusy), "loading": .bool(isLoading),
      "fonts": .array(fonts.map(JSON.string)), "png": png.map(JSON.hexadecimal),
    ])
  }
}
