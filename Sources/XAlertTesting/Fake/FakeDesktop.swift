import XAlertCairo

/// A presenter on a fake display and a manual clock, and a user who works its alerts.
///
/// Give ``presenter`` to the code under test. Each action first lets the top alert get ready,
/// and returns once a handler that it sets off has run.
@MainActor
public final class FakeDesktop {
  /// Give this to the code under test.
  public let presenter: AlertPresenter
  /// Holds the windows that the presenter has opened.
  public let display: FakeDisplay
  /// The presenter's time, which moves only when it is advanced.
  public let clock: ManualClock = ManualClock()

  /// A desktop with one monitor of `size`, in units.
  public init(
    size: Size = Size(width: 1280, height: 800), settings: AlertSettings = AlertSettings()
  ) {
    display = FakeDisplay(clock: clock, size: size)
    presenter = AlertPresenter(display: display, clock: clock, settings: settings)
    presenter.makeCard = ToastCard.quiet
  }

  /// The alert on top of the screen.
  public var top: AlertSummary? { display.showing.first }

  /// Advances the clock until no alert is opening or closing, and due handlers have run.
  public func settle() {
    clock.advance(by: .milliseconds(20))
    while !clock.isIdle,
      presenter.listings.contains(where: { [.opening, .closing].contains($0.notice.state) })
    {
      clock.advance(by: .milliseconds(20))
    }
  }

  /// Presses the button, or ticks the checkbox, with this label.
  /// - Throws: If no alert shows, or the button is missing or disabled.
  public func press(_ label: String) throws(TestFailure) {
    try perform(.press(label: label))
  }

  /// Fills in the field with this id or label, or the first one.
  public func fill(_ text: String, in field: String? = nil) throws(TestFailure) {
    try perform(.fill(field: field, text: text))
  }

  /// Selects items in the list with this id or label, or in the first one.
  public func pick(_ items: String..., in field: String? = nil) throws(TestFailure) {
    try perform(.pick(field: field, items: items))
  }

  /// Presses one key.
  public func key(_ key: KeyPress.Key, _ modifiers: KeyModifiers = []) throws(TestFailure) {
    try send([
      .key(KeyPress(key, modifiers: modifiers, text: key == .space && modifiers.isEmpty ? " " : ""))
    ])
  }

  /// Types `text`, a key for each character.
  public func type(_ text: String) throws(TestFailure) {
    try send(text.map { .key(KeyPress(typing: $0)) })
  }

  /// Clicks a point on the top panel.
  public func click(at point: Point) throws(TestFailure) {
    try send([.pointerMoved(point), .pointerDown(PointerPress(at: point)), .pointerUp(point)])
  }

  /// Gives the top alert any input.
  public func send(_ events: [AlertEvent]) throws(TestFailure) {
    let window = try readyWindow()
    for event in events { window.send(.input(event)) }
    settle()
  }

  /// The top panel, without its shadow.
  public func picture() throws(TestFailure) -> Picture {
    try perform(.holdStill)
    guard let picture = try readyWindow().render(frame: .cutOut) else {
      throw TestFailure("the alert has not been drawn")
    }
    return Picture(picture.bitmap)
  }

  package func readyWindow() throws(TestFailure) -> OffscreenWindow {
    settle()
    guard let window = display.stack.first else { throw TestFailure("no alert is showing") }
    return window
  }

  private func perform(_ action: RemoteAction) throws(TestFailure) {
    let serial = try readyWindow().request.serial
    do {
      try presenter.perform(action, on: serial, isTrusted: true)
    } catch {
      guard case .refused(let reason) = error else {
        throw TestFailure("the top alert is not ready")
      }
      throw TestFailure(reason)
    }
    settle()
  }
}
