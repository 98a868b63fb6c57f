/// The words of the calendar and the colour picker.
package enum ChooserPhrase: String, Phrases {
  case chooseDate = "Choose a date"
  case datePattern = "YYYY-MM-DD"
  case notADate = "Enter a date, such as %s"
  case notBefore = "Not before %s"
  case notAfter = "Not after %s"
  case previousMonth = "Previous month"
  case nextMonth = "Next month"
  case previousYear = "Previous year"
  case nextYear = "Next year"
  case chooseColor = "Choose a colour"
  case notAColor = "Enter a colour, such as %s"
  case notOpaque = "The colour must be opaque"
  case shade = "Shade"
  /// It is spoken after "Shade", with two percentages.
  case shadeParts = "saturation %s, brightness %s"
  case hue = "Hue"
  case opacity = "Opacity"
  case palette = "Palette"
}
