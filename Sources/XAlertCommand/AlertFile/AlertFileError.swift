import XAlertKit

/// What can be wrong with an alert file, beside a `ValueError` or what its flags would refuse.
package enum AlertFileError: CustomStringConvertible {
  case nothingToShow, noButtons, twoDefaults
  /// The second key is as `JSONObject.name(of:)` gives it.
  case both(String, String)
  case runsProgram(String)
  case missingKey(String, place: String)
  case wrongType(String, type: String)
  case notAnItem(String, String)
  case noItems(String)
  case severalItems(String)
  case filterWithoutFiles(String)
  case maxNotAboveMin(String)
  case tooMany(Int, noun: String, limit: Int)

  package var description: String {
    switch self {
    case .nothingToShow: "there is nothing to show; add a \"title\""
    case .noButtons: "\"buttons\" is empty; add one, or leave it out"
    case .twoDefaults: "two buttons have \"default\" set; keep it on one"
    case .both(let key, let other): "both \"\(key)\" and \(other) are given; keep one"
    case .runsProgram(let key):
      "an alert file never runs a program; give \"\(key)\" as the flag --\(key)"
    case .missingKey(let key, let place): "\(place) has no \"\(key)\"; give it one"
    case .wrongType(let key, let type):
      "\(key) does not go with \"type\": \"\(type)\"; remove it, or change the type"
    case .notAnItem(let key, let item): "\(key) must be one of the items, not '\(item)'"
    case .noItems(let key): "\(key) is missing or empty; list what there is to choose"
    case .severalItems(let key): "\(key) has several items; keep one, or add \"multiple\": true"
    case .filterWithoutFiles(let key): "\(key) is for files; add \"of\": \"file\", or remove it"
    case .maxNotAboveMin(let key): "\(key) must be above \"min\"; raise it"
    case .tooMany(let count, let noun, let limit):
      "\(count) \(noun)s are past the limit of \(limit); use fewer"
    }
  }
}

extension AlertError {
  static func file(_ error: AlertFileError) -> AlertError { .invalid(error.description) }
}
