import XAlertCore

/// Decides what must be said about an alert beyond what a reader says of its focus.
///
/// It is a value with no timer: each state of the alert goes in, and sentences and the next deadline
/// come out. Of news that comes faster than speech, only the latest is said.
package struct Announcer {
  private enum Topic: Hashable {
    case words, details, progress, warning, countdown, notice, status
    case control(String)
  }

  /// How long an alert may be without the keyboard before that is worth saying.
  private static let patience: Duration = .seconds(1)
  private static let pace: Duration = .seconds(2)
  private static let progressPace: Duration = .seconds(5)
  private static let lastCall: Duration = .seconds(10)
  private static let lengthLimit: Int = 1000

  private var waiting: [(topic: Topic, text: String, time: Duration)] = []
  /// Until when each topic has had its turn.
  private var quietEnds: [Topic: Duration] = [:]
  /// The words as the user last heard them.
  private var heard: (title: String, text: String) = ("", "")
  private var lastCallTime: Duration?
  private var last: AccessibleWindow?

  package init() {}

  /// When to call `follow` again, if nothing changes before.
  package var deadline: Duration? { (waiting.map(\.time) + [lastCallTime].compactMap { $0 }).min() }

  /// Returns what to say now.
  package mutating func follow(_ window: AccessibleWindow, at now: Duration) -> [String] {
    let old = last?.view.isInView == true ? last : nil
    last = window
    guard window.view.isInView else {
      (waiting, lastCallTime) = ([], nil)
      return []
    }
    if let old, old.isActive || !window.isActive {
      noteChanges(from: old, to: window, at: now)
    } else {
      noteOpening(of: window, at: now)
    }
    followCountdown(of: window, since: old, at: now)
    let due = waiting.filter { $0.time <= now }
    waiting.removeAll { $0.time <= now }
    quietEnds = quietEnds.filter { $1 > now }
    let summary = window.view.summary
    let isReport = summary.controls.contains { $0.role == .progress }
    for item in due where item.topic == .words || item.topic == .progress {
      quietEnds[item.topic] = now + (isReport ? Announcer.progressPace : Announcer.pace)
      if item.topic == .words { heard = (summary.title, summary.text) }
    }
    return due.map(\.text)
  }

  /// A reader says the words of a toast, and of a window that becomes active.
  private mutating func noteOpening(of window: AccessibleWindow, at now: Duration) {
    let summary = window.view.summary
    waiting = []
    if window.isActive || window.view.mode == .toast {
      heard = (summary.title, summary.text)
      quietEnds[.words] = now + Announcer.patience
    } else {
      (heard, quietEnds[.words]) = (("", ""), now + Announcer.patience)
      say(news(in: summary), on: .words, at: now)
    }
    say(summary.controls.first { $0.role == .progress }?.label, on: .progress, at: now)
    say(summary.statusLines.map { $0 }.joinedSentences, on: .status, at: now)
    warn(in: window, at: now)
  }

  private mutating func noteChanges(
    from old: AccessibleWindow, to window: AccessibleWindow, at now: Duration
  ) {
    let (view, summary) = (window.view, window.view.summary)
    var hasUnfolded = old.view.summary.details.isEmpty
    for change in summary.changes(since: old.view.summary) {
      switch change {
      case .words: say(news(in: summary), on: .words, at: now)
      case .added(let control), .label(let control), .value(let control):
        hasUnfolded = hasUnfolded || control.role == .disclosure
        if control.role == .progress {
          let known = old.object(showing: control.id)?.name
          if control.label != known { say(control.label, on: .progress, at: now) }
        } else if [.page, .message, .code, .diff, .heading, .note].contains(control.role)
          || (control.role == .step && control.value != AlertStep.State.waiting.rawValue)
        {
          say(control.spokenLine, on: .control(control.id), at: now)
        }
      case .error(let control) where control.role != .message && control.error != nil:
        // The reader itself says the description of the field that it is on.
        if control.id != window.focus?.control?.id || window.focus?.hasRows == true {
          say([control.label, control.error].joinedSentences, on: .control(control.id), at: now)
        }
      case .enabled(let control) where control.isEnabled && control.isFocused:
        say(ReaderPhrase.available.text(control.label), on: .control(control.id), at: now)
      case .removed(let id) where old.object(showing: id)?.role == .progressBar:
        say(nil, on: .progress, at: now)
      default: break
      }
    }
    // Another diff may have the same counts.
    if summary.terms.exhibits != old.view.summary.terms.exhibits {
      for control in summary.controls
      where control.role == .diff
        && control.wholeText != old.object(showing: control.id)?.control?.wholeText
      {
        say(control.spokenLine, on: .control(control.id), at: now)
      }
    }
    // What is said of code and diffs stands before the details, and has been heard.
    if hasUnfolded, summary.details.utf8.starts(with: old.view.summary.details.utf8) {
      let added = summary.details.utf8.dropFirst(old.view.summary.details.utf8.count)
      say(String(decoding: added.drop { $0 == 0x0A }, as: UTF8.self), on: .details, at: now)
    }
    if let heading = window.heading, old.focus != nil, heading.id != old.heading?.id {
      say(heading.label, on: .control(heading.id), at: now)
    }
    if summary.warning != old.view.summary.warning { warn(in: window, at: now) }
    if view.notice.count != old.view.notice.count, !view.notice.text.isEmpty {
      say(view.notice.text, on: .notice, at: now)
    }
    let lines: [String?] = summary.statusLines.filter { !old.view.summary.statusLines.contains($0) }
    say(lines.joinedSentences, on: .status, at: now)
  }

  private mutating func warn(in window: AccessibleWindow, at now: Duration) {
    let time = window.view.hasKeyboard ? now : now + Announcer.patience
    say(window.view.summary.warning, on: .warning, at: time)
  }

  private mutating func followCountdown(
    of window: AccessibleWindow, since old: AccessibleWindow?, at now: Duration
  ) {
    let wasKnown = old?.isActive == true && old?.view.timeLeft != nil
    guard window.isActive, let left = window.view.timeLeft else {
      lastCallTime = nil
      if wasKnown, window.isActive { say(ReaderPhrase.stopped.text(), on: .countdown, at: now) }
      return
    }
    let button = window.view.summary.timeoutButton
    let isNew = !wasKnown || button != old?.view.summary.timeoutButton
    if isNew || (lastCallTime != nil && left <= Announcer.lastCall) {
      say(ReaderPhrase.countdown(left, pressing: button), on: .countdown, at: now)
      lastCallTime = left > Announcer.lastCall * 2 ? now : nil
    }
    // A countdown that stands still just before its last call must not wake us all the time.
    if lastCallTime != nil { lastCallTime = now + max(.seconds(1), left - Announcer.lastCall) }
  }

  /// The title and the lines of the text that the user has not heard. Of a log, the end matters.
  private func news(in summary: AlertSummary) -> String {
    let known = Set(heard.text.utf8.split(separator: 0x0A).map(Substring.init))
    let lines = summary.text.utf8.split(separator: 0x0A).map(Substring.init)
    let added = lines.filter { !known.contains($0) }.joined(separator: "\n")
    let isLog = !known.isEmpty && summary.text.utf8.starts(with: heard.text.utf8)
    let isTitleNew = summary.title != heard.title && !added.hasPrefix(summary.title)
    return [
      isTitleNew ? summary.title : nil, isLog ? String(added.suffix(Announcer.lengthLimit)) : added,
    ]
    .joinedSentences
  }

  /// Replaces what waits on the same topic. With no text, that is only dropped.
  private mutating func say(_ text: String?, on topic: Topic, at time: Duration) {
    waiting.removeAll { $0.topic == topic }
    guard let text, !text.isEmpty else { return }
    let short = String(text.prefix(Announcer.lengthLimit))
    waiting.append((topic, short, max(time, quietEnds[topic] ?? time)))
  }
}
