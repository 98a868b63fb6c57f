import XAlertKit

/// The words that only the `progress` command puts on the screen.
enum ProgressPhrase: String, Phrases {
  case failed = "Failed"
  case stopped = "Stopped by a signal"
  case needsTerminal = "Stopped: it needs the terminal"
}
