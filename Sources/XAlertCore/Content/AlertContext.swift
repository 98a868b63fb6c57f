/// Content's view of its presentation. It may be kept, and does nothing once the alert has gone.
@MainActor
public final class AlertContext {
  /// The state of a timeout.
  public struct Countdown: Hashable, Sendable {
    public let remaining: Duration
    /// The whole length of the timeout.
    public let total: Duration
  }

  weak var presentation: Presentation?

  init() {}

  /// The presenter's clock.
  public var now: Duration { presentation?.clock.now ?? .zero }

  /// How long the alert has been in view.
  public var timeOnScreen: Duration { presentation?.timeOnScreen ?? .zero }

  /// The state of the timeout, if there is one.
  public var countdown: Countdown? { presentation?.attention.countdown(at: now) }

  /// The deadline as a time since 1970, and how far off that is.
  package var deadline: (time: Duration, left: Duration)? { presentation?.deadlines.wallDeadline }

  /// Whether the alert is visible and not covered, so that its time is running.
  package var isActive: Bool { presentation?.isActive ?? false }

  /// Whether keys reach the alert.
  package var hasKeyboard: Bool { isActive && presentation?.window?.status.hasKeyboard == true }

  /// Whether another program holds the keyboard that this overlay should have. What the user types
  /// goes there, so content that asks for a secret should say so, and offer only a way out.
  package var awaitsKeyboard: Bool { presentation?.awaitsKeyboard ?? false }

  /// Whether Caps Lock is on, as far as an alert with the keyboard can tell.
  package var isCapsLockOn: Bool { presentation?.window?.status.isCapsLockOn ?? false }

  /// The name of the keyboard's layout, if it has several and the alert has a password field.
  package var keyboardLayout: String? { presentation?.window?.status.keyboardLayout }

  /// Where the caret is in the panel. Content that takes text from input methods sets it each time
  /// that it draws, and then gets ``AlertEvent/composing(_:)`` and ``AlertEvent/committed(_:)``.
  /// Each draw clears it. Leave it so for a password, whose keys no input method should see.
  public var textCaret: Rect?

  /// The presenter's verdict on the event at hand: it was not meant for another window.
  package var isMeant: Bool { presentation?.referee.warrant?.isMeant ?? true }

  /// Whether the event at hand may change a choice: it was meant, and is no key's repeat.
  package var isDeliberate: Bool { presentation?.referee.warrant?.isDeliberate ?? true }

  /// Whether the event at hand is the request of another process, such as `xalert press`.
  package internal(set) var isScripted: Bool = false

  /// Whether the key at hand is the first after a pause in the typing.
  package var startsTyping: Bool { presentation?.referee.warrant?.letter == .alone }

  /// The bytes behind the replacement marks in the text of the event at hand.
  package internal(set) var markBytes: MarkBytes = [:]

  /// What the foot of the panel says when an answer is held back. Set it to translate it.
  public var heldBackNotice: String = "Too soon. Wait a moment, then press again" {
    didSet { waitIsOverNotice = heldBackNotice }
  }
  /// What it says once the wait is over.
  package var waitIsOverNotice: String = "Too soon. You can press again now"
  /// The same for an overlay that lacks the keyboard, and for one that lacked it during typing.
  package var keyboardNotices: (lacking: String, lost: String) = (
    "Another program holds the keyboard", "Some keys may have gone to another window"
  )

  /// Set it while an answer is being checked. The timeout then stands still, and a script waits for
  /// a control that is missing or disabled.
  package var isBusy: Bool = false

  /// Set it while a list is still filling. A script then waits for an item that is missing or a
  /// button that is disabled. The timeout runs on.
  package var isLoading: Bool = false

  /// Set it while a menu is open. A press beside the panel then arrives as
  /// ``AlertEvent/pointerDown(_:)``, and does not dismiss the alert.
  package var takesBackdropClicks: Bool = false

  /// Whether a screen reader listens. Until then, a summary may leave out what only a reader uses.
  public var hasScreenReader: Bool { presentation?.attention.hasReader ?? false }

  package var level: AlertLevel { presentation?.options.level ?? .alert }

  /// The program on whose behalf a secret is asked for, if the panel should name it.
  package var asker: String? { presentation?.options.asker }

  /// Set it along with an answer.
  package var parting: Parting?

  /// Whether motion is wanted.
  package var isAnimated: Bool { presentation?.isAnimated ?? false }

  /// Whether a screenshot has been asked for. Nothing should blink or pulse from then on.
  package internal(set) var isStill: Bool = false

  /// Asks for another draw, at most once a frame. Each draw clears the request, so content that
  /// moves asks again as it draws.
  public func redraw(after delay: Duration = .zero) {
    presentation?.requestRedraw(after: delay)
  }

  /// Asks for an ``AlertEvent/wake``, even while the alert waits. The earliest request wins.
  public func wake(after delay: Duration = .zero) {
    presentation?.deadlines.requestWake(at: now + delay)
  }

  /// Starts the input guard again, for a change to the question that the summary's title, text and
  /// button labels do not show, or that the user's own input brought about.
  package func restartGuard() { presentation?.restartGuard() }

  /// The same for a new page, whose Cancel is guarded too.
  package func noteNewPage() { presentation?.restartGuard(forNewPage: true) }

  /// Asks the presenter about the event at hand, before content acts on it in a way that lasts.
  /// An answer or a dismissal that follows ``Ruling/taken`` ends the alert.
  package func propose(_ proposal: Proposal) -> Ruling {
    presentation?.referee.rule(on: proposal) ?? .void
  }

  /// Stands for a proposal that has just been taken, while its answer is checked. This reads the
  /// summary.
  package var pendingAnswer: PendingAnswer {
    presentation?.referee.makePendingAnswer() ?? PendingAnswer(edition: -1)
  }

  /// Asks whether an answer that has passed its check still counts. This reads the summary.
  package func conclude(_ answer: PendingAnswer) -> Ruling {
    presentation?.referee.conclude(answer) ?? .void
  }

  /// Turns Escape and the window's close button off, or on again.
  package func allowEscape(_ isAllowed: Bool) { presentation?.allowEscape(isAllowed) }

  /// Offers `text` to other programs.
  public func copy(_ text: String, to clipboard: Clipboard = .standard) {
    presentation?.window?.copy(text, to: clipboard)
  }

  /// Asks for the clipboard's text, which arrives as ``AlertEvent/pasted(_:)``. That is empty if
  /// there is none to be had.
  public func paste(from clipboard: Clipboard = .standard) {
    presentation?.window?.paste(from: clipboard)
  }

  /// Opens an http, https or mailto link. Any other address is ignored.
  package func open(link: String) {
    if AlertContext.canOpen(link: link) { presentation?.window?.open(link: link) }
  }

  /// Whether ``open(link:)`` takes this address, so that content shows no link that is dead.
  package nonisolated static func canOpen(link: String) -> Bool {
    let start = String(decoding: link.utf8.prefix(8), as: UTF8.self).lowercased()
    return ["http://", "https://", "mailto:"].contains(where: start.hasPrefix)
  }
}

/// One of the desktop's two clipboards.
public enum Clipboard: Sendable {
  /// The one of Ctrl-C and Ctrl-V.
  case standard
  /// The one of selecting and the middle button.
  case primary
}
