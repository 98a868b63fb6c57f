import XAlertSupport
import XAlertTerminal
import XAlertTestSupport

/// A terminal that keeps what it is sent, with a presenter on a manual clock.
@MainActor
final class FakeTerminal: TerminalDevice {
  var size = (columns: 60, rows: 24)
  var access = TerminalAccess.taken(hadTypeAhead: false)
  let clock = ManualClock()
  private(set) var frame: [[UInt8]] = []
  private(set) var written: [UInt8] = []
  private(set) var echoes = false
  private(set) var outcome: AlertOutcome<AlertAnswer>?
  private var onEvent: (@MainActor (TerminalEvent) -> Void)?
  private let environment: Environment
  lazy var presenter = AlertPresenter(
    display: TerminalDisplay(
      device: self, look: TerminalLook(environment, charset: .utf8), clock: clock), clock: clock)

  init(_ environment: Environment = ["TERM": "xterm-256color"]) {
    Project.prepare
    self.environment = environment
  }

  var isTaken: Bool { onEvent != nil }
  var rawFrame: String { String(decoding: Array(frame.joined(separator: [0x0A])), as: UTF8.self) }
  var transcript: String { String(decoding: written.filter { $0 != 0x0D }, as: UTF8.self) }
  var fields: [String: FieldValue] { outcome?.response?.fields ?? [:] }

  /// The frame without its colours.
  var lines: [String] {
    StyledText(rawFrame).printable.string.split(separator: "\n", omittingEmptySubsequences: false)
      .map { String(String($0.reversed().drop { $0 == " " }).reversed()) }
  }

  func open(_ alert: Alert, options: AlertOptions = AlertOptions(), wait: Duration = .seconds(2)) {
    presenter.enqueue(alert, options: options) { self.outcome = $0 }
    clock.advance(by: wait)
  }

  func type(_ pieces: String..., pause: Duration = .milliseconds(600)) {
    for piece in pieces { send(.input(Array(piece.utf8)), pause: pause) }
  }

  func send(_ event: TerminalEvent, pause: Duration = .milliseconds(600)) {
    let onEvent = onEvent
    if case .withdrawn = event { release() }
    onEvent?(event)
    clock.advance(by: pause)
  }

  func take(for use: TerminalUse, onEvent: @escaping @MainActor (TerminalEvent) -> Void)
    -> TerminalAccess
  {
    if case .taken = access { self.onEvent = onEvent }
    return access
  }

  func release() { (onEvent, frame) = (nil, []) }
  func beginLine(echoes: Bool) { self.echoes = echoes }
  func show(frame: [[UInt8]]) { self.frame = frame }
  func write(_ bytes: [UInt8]) { written += bytes }
}

enum Keys {
  static let (up, down, right, left) = ("\u{1B}[A", "\u{1B}[B", "\u{1B}OC", "\u{1B}[D")
  static let (escape, pageDown, end) = ("\u{1B}", "\u{1B}[6~", "\u{1B}[F")
}

extension Alert {
  static func asking(_ fields: AlertField...) -> Alert {
    var alert = Alert("Title", buttons: [.cancel(), .ok()])
    alert.fields = fields
    return alert
  }
}
