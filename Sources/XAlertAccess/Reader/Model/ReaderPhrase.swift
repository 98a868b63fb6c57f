import XAlertCore
import XAlertPanels

/// The words that are only ever spoken.
package enum ReaderPhrase: String, Phrases {
  case anyKey = "Press any key to stop the countdown"
  case stopped = "Countdown stopped"
  case available = "“%s” is now available"
  // The states of a step, by its own names for them.
  case waiting = "waiting"
  case running = "running"
  case done = "done"
  case failed = "failed"
  case skipped = "skipped"

  static var locale: String { String(Language.current.name) }

  static func page(_ number: String, of count: String) -> String {
    Phrase.pageOf.text(number, count)
  }

  /// What the panel's countdown says, and how to stop it.
  static func countdown(_ left: Duration, pressing button: String?) -> String {
    let time = TimeLeft(left).words
    let outcome = button.map { Phrase.pressesIn.text($0, time) } ?? Phrase.closesIn.text(time)
    return outcome + ". " + anyKey.text()
  }
}
