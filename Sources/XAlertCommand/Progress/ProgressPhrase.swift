import XAlertKit

/// The words that only the `progress` command puts on the screen.
enum ProgressPhrase: String, Phrases {
  case failed = "Failed"
  /// The work has come to an end, and it is not known whether that was a good one.
  case ended = "Ended"
  case stopped = "Stopped by a signal"
  case needsTerminal = "Stopped: it needs the terminal"
}
