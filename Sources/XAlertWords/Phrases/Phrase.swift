/// The words that panels bring themselves, in the user's language.
package enum Phrase: String, Phrases {
  case ok = "OK"
  case cancel = "Cancel"
  case details = "Details"
  case filter = "Type to filter"
  case noMatches = "No matches"
  case capsLock = "Caps Lock is on"
  case showPassword = "Show password"
  case tooLong = "That text is too long"
  case required = "This field is required"
  case namedRequired = "“%s” is required"
  case chooseOne = "Choose an item"
  case selectedCount = "%s selected|%s selected"
  case typeToConfirm = "Type “%s” to confirm"
  case availableIn = "Available in %s"
  case closesIn = "Closes in %s"
  case pressesIn = "“%s” in %s"
  /// It follows "in", as in "Closes in 5 seconds".
  case inSeconds = "%s second|%s seconds"
  /// It follows "in", as in "Closes in 5 minutes".
  case inMinutes = "%s minute|%s minutes"
  /// It follows "in", as in "Closes in 5 hours".
  case inHours = "%s hour|%s hours"
  /// It follows "in", as in "Closes in 5 days".
  case inDays = "%s day|%s days"
  case timeLeft = "%s left"
  case seconds = "%s s"
  case minutes = "%s min"
  case hours = "%s h"
  case days = "%s d"
  case keyboardHeld = "Another program holds the keyboard"
  case keysLost = "Some keys may have gone to another window"
  case pressAgain = "Too soon. Wait a moment, then press again"
  case pressAgainNow = "Too soon. You can press again now"
  case back = "Back"
  case next = "Next"
  case close = "Close"
  case pageOf = "Step %s of %s"
  case output = "Output"
  case finished = "Finished"
  case failedWith = "Failed with status %s"
  case useTyped = "Use “%s”"
  case reading = "Reading…"
  case notInForm = "That is not in the expected form"
  case notANumber = "Enter a number"
  case twoMeanings = "That could mean two things. Enter %s or %s"
  case tooManyDigits = "That has too many digits"
  /// It names a character set, and then a character that was typed.
  case notInEncoding = "The encoding %s has no “%s”"
  case atLeast = "At least %s"
  case atMost = "At most %s"
  case inSteps = "In steps of %s"
  case checking = "Checking…"
  case refused = "The entries were not accepted"
  case checkFailed = "The check failed: %s"
  case checkTooSlow = "The check took too long. Try again"

  /// The English name of a stock button, by which scripts can name it in any locale.
  package static func stockName(of label: String) -> String? {
    [Phrase.ok, .cancel, .back, .next, .close].first { $0.text() == label }?.text(in: .english)
      ?? AnswerPhrase.allCases.first { $0.text() == label }?.text(in: .english)
  }
}
