import Glibc
import XAlertCairo
import XAlertHarness
import XAlertSharing
import XAlertSupport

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
  /// How long a call blocks for a validator, in real time. One that needs the main actor never ends
  /// meanwhile.
  package var validatorPatience: Duration = .seconds(5)
  /// Stands in for the user's own folders. It is made only if an answer is remembered.
  private let folder: String = "/tmp/xalert-fake-\(UInt64.random(in: 0 ... .max))"

  /// A desktop with one monitor of `size`, in units. From then on, this process has the desktop's
  /// remembered answers, and not the user's.
  public init(
    size: Size = Size(width: 1280, height: 800), settings: AlertSettings = AlertSettings()
  ) {
    display = FakeDisplay(clock: clock, size: size)
    presenter = AlertPresenter(display: display, clock: clock, settings: settings)
    presenter.makeCard = ToastCard.quiet
    presenter.onGuest = { [display] in display.history.append($0) }
    Environment.setForUser(DesktopPlan.usersFiles(in: folder, home: Environment.variable("HOME")))
  }

  deinit {
    try? AnswerFile(in: Environment(DesktopPlan.usersFiles(in: folder, home: nil))).forgetAll()
    for part in ["/state/xalert", "/state", ""] { rmdir(folder + part) }
  }

  /// The alert on top of the screen.
  public var top: AlertSummary? {
    guard display.stack.first?.request.options.loan != nil else { return display.showing.first }
    return serial(id: nil).flatMap(presenter.content)?.summary
  }

  /// The calls for an `async` test.
  public var user: TestUser { TestUser(of: self) }

  /// Advances the clock until no alert is opening or closing, and due handlers have run. It blocks
  /// for a validator too, for up to five seconds. If that needs the main actor, use ``user``.
  public func settle() {
    finishMotion()
    var (waited, pause) = (Duration.zero, Duration.microseconds(100))
    while waited < validatorPatience, isChecking {
      usleep(UInt32(pause / .microseconds(1)))
      (waited, pause) = (waited + pause, min(pause * 2, .milliseconds(250)))
      finishMotion()
    }
  }

  /// Presses the button, or ticks the checkbox, with this label.
  /// - Throws: If no alert shows, or the button is missing or disabled.
  public func press(_ label: String, file: String = #filePath, line: Int = #line)
    throws(TestFailure)
  {
    try perform(.press(label: label), file, line)
  }

  /// Fills in the field with this id or label, or the first one.
  public func fill(
    _ text: String, in field: String? = nil, file: String = #filePath, line: Int = #line
  ) throws(TestFailure) {
    try perform(.fill(field: field, text: text), file, line)
  }

  /// Selects items in the list with this id or label, or in the first one.
  public func pick(
    _ items: String..., in field: String? = nil, file: String = #filePath, line: Int = #line
  ) throws(TestFailure) {
    try perform(.pick(field: field, items: items), file, line)
  }

  /// Presses one key.
  public func key(
    _ key: KeyPress.Key, _ modifiers: KeyModifiers = [], file: String = #filePath, line: Int = #line
  ) throws(TestFailure) {
    let text = key == .space && modifiers.isEmpty ? " " : ""
    try send([.key(KeyPress(key, modifiers: modifiers, text: text))], file: file, line: line)
  }

  /// Types `text`, a key for each character.
  public func type(_ text: String, file: String = #filePath, line: Int = #line) throws(TestFailure)
  {
    try send(text.map { .key(KeyPress(typing: $0)) }, file: file, line: line)
  }

  /// Clicks a point on the top panel.
  public func click(at point: Point, file: String = #filePath, line: Int = #line)
    throws(TestFailure)
  {
    try send(
      [.pointerMoved(point), .pointerDown(PointerPress(at: point)), .pointerUp(point)], file: file,
      line: line)
  }

  /// Gives the top alert any input.
  public func send(_ events: [AlertEvent], file: String = #filePath, line: Int = #line)
    throws(TestFailure)
  {
    let window = try readyWindow(file: file, line: line)
    for event in events { window.send(.input(event)) }
    settle()
  }

  /// The top panel, without its shadow.
  public func picture(file: String = #filePath, line: Int = #line) throws(TestFailure) -> Picture {
    let window = try readyWindow(file: file, line: line)
    let isStill = (try? presenter.glance(at: serial(id: nil) ?? 0, .still)) != nil
    // A reference with a countdown in it depends on the time that passes here.
    for _ in 0..<2 { finishMotion() }
    var drawn: PanelPicture?
    let fonts = FontUse.files { drawn = window.render(frame: .cutOut) }
    guard isStill, let drawn else {
      throw TestFailure(obstacle(id: nil), file: file, line: line)
    }
    return Picture(drawn.bitmap, fonts: fonts)
  }

  package func readyWindow(file: String = #filePath, line: Int = #line) throws(TestFailure)
    -> OffscreenWindow
  {
    finishMotion()
    guard let window = display.stack.first else {
      let advice = "; if a task is to show it, use the awaitable calls of 'user'"
      throw TestFailure(
        obstacle(id: nil) + (presenter.lastFailure == nil ? advice : ""), file: file, line: line)
    }
    return window
  }

  private var isChecking: Bool {
    (display.stack.map(\.request.serial) + [serial(id: nil)].compactMap { $0 }).contains {
      (try? presenter.glance(at: $0, .plain))?.isBusy == true
    }
  }

  /// That of the top alert, or of the one with `id`. A session's window stands for those in it.
  private func serial(id: String?) -> Int? {
    lazy var guests = presenter.listings.map(\.notice).filter { $0.part == .guest }
      .map { (id: $0.name, serial: $0.ticket.id.serial) }
    return display.stack.map(\.request)
      .flatMap { $0.options.loan == nil ? [(id: $0.options.id, serial: $0.serial)] : guests }
      .first { id == nil || $0.id == id }?.serial
  }

  private func finishMotion() {
    clock.advance(by: .milliseconds(20))
    while !clock.isIdle,
      presenter.listings.contains(where: { [.opening, .closing].contains($0.notice.state) })
        || display.stack.contains(where: { $0.request.options.loan != nil && $0.pose != Pose() })
    {
      clock.advance(by: .milliseconds(20))
    }
  }

  private func perform(_ action: RemoteAction, _ file: String, _ line: Int) throws(TestFailure) {
    _ = try readyWindow(file: file, line: line)
    guard try TestFailure.wrapping(file, line, { try attempt(action, id: nil) }) else {
      throw TestFailure(obstacle(id: nil), file: file, line: line)
    }
    settle()
  }
}

extension FakeDesktop: UsedDesktop {
  func readySight(id: String?) -> Sight? {
    let glance = serial(id: id).flatMap { try? presenter.glance(at: $0, .plain) }
    return glance.flatMap { Sight($0) }.flatMap { $0.isReady ? $0 : nil }
  }

  func attempt(_ action: RemoteAction, id: String?) throws -> Bool {
    guard let serial = serial(id: id) else { return false }
    do {
      try presenter.perform(action, on: serial, isTrusted: true)
      return true
    } catch {
      guard case .refused(let reason) = error else { return false }
      throw TestFailure(reason)
    }
  }

  func obstacle(id: String?) -> String {
    let name = id.map { " with the id '\($0)'" } ?? ""
    guard let title = serial(id: id).flatMap(presenter.content)?.summary.title else {
      return "no alert\(name) is showing" + presenter.failureNote
    }
    return "the alert '\(title)' is " + (isChecking ? "still checking an answer" : "not ready")
  }

  func carryOn() -> Bool {
    finishMotion()
    return isChecking
  }
}
