import XAlertCore

/// What can be wrong with what a caller says of a date or a colour.
/// Those that name nothing are worded to follow the name of a flag or a key.
enum ChooserError: CustomStringConvertible {
  case notADate(String)
  case limitsCrossed(min: AlertDate, max: AlertDate)
  case pastLimit(AlertDate, limit: AlertDate)
  case notAColor(String)
  case needsAlpha(String)
  case paletteTooLarge(Int, limit: Int)

  var description: String {
    switch self {
    case .notADate(let text):
      "must be a day that exists, written as 2028-02-29, or 'today', not '\(text)'"
    case .limitsCrossed(let min, let max):
      "the min date \(min) is after the max date \(max); swap them"
    case .pastLimit(let date, let limit):
      "the date \(date) is \(date < limit ? "before the min" : "after the max") date \(limit); give a value within the limits"
    case .notAColor(let text): "must be a colour's name, #rrggbb or #rrggbbaa, not '\(text)'"
    case .needsAlpha(let text): "the colour \(text) is not opaque; turn alpha on, or give #rrggbb"
    case .paletteTooLarge(let count, let limit):
      "\(count) colours are past the palette's limit of \(limit); use fewer"
    }
  }
}

extension AlertError {
  static func chooser(_ error: ChooserError) -> AlertError { refusal(error.description) }
}
