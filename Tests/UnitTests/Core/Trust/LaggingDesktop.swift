import XAlertCore
import XAlertTestSupport

private final class Services: SessionSource {
  var state = SessionState.open
  var unheardState: SessionState?

  func catchUp(_ done: @escaping @MainActor () -> Void) {
    state = unheardState.take() ?? state
    done()
  }
}

/// One alert in a process that can stall, on a display whose events then pile up.
@MainActor
final class LaggingDesktop: AlertDisplay, AlertClock, AlertWindow {
  static let panel = Rect(x: 100, y: 100, width: 200, height: 100)

  let defaultMode = AlertSettings.Mode.overlay
  private(set) lazy var presenter = AlertPresenter(display: self, clock: self)
  private let services = Services()
  private(set) var now = Duration.seconds(100)
  private(set) var inputTime: Duration?
  private(set) var isStalled = false
  private(set) var drawing: PanelDrawing?
  var status = WindowStatus()
  /// Whether events carry the time of their delivery, as if the display had no clock.
  var forgetsTimes = false
  /// What the display finds out only when it is asked.
  var onCatchUp: () -> Void = {}
  var screen: AlertScreen { lent.screen }

  private let lent: any AlertWindow
  private var onEvent: @MainActor (WindowEvent) -> Void = { _ in }
  private var backlog: [@MainActor () -> Void] = []
  private var timers: [Int: (time: Duration, action: @MainActor () -> Void)] = [:]
  private var lastKey = 0

  init() throws {
    let lender = FakeDesktop.make()
    lender.show(Probe("lends its fonts"))
    lent = try lender.readyWindow()
    status.placement = LaggingDesktop.placement()
    presenter.session = services
  }

  static func placement(at panel: Rect = panel, under covers: [Rect] = []) -> Placement {
    Placement(panel: panel, monitors: [Rect(x: 0, y: 0, width: 1280, height: 800)], covers: covers)
  }

  // MARK: The world

  func advance(by duration: Duration) {
    let end = now + duration
    while !isStalled,
      let (key, next) = timers.min(by: { ($0.value.time, $0.key) < ($1.value.time, $1.key) }),
      next.time <= end
    {
      (now, timers[key]) = (max(now, next.time), nil)
      next.action()
    }
    now = end
  }

  func stall() { isStalled = true }

  /// Timers that have come due run before the events are read, which is the harder order.
  func resume() {
    isStalled = false
    advance(by: .zero)
    deliver()
  }

  func change(_ change: @escaping (inout WindowStatus) -> Void) {
    post { [unowned self] in
      change(&status)
      onEvent(.statusChanged)
    }
  }

  /// What the desktop's services say of the session.
  var state: SessionState {
    get { services.state }
    set { services.state = newValue }
  }

  /// What they would say, if they were asked.
  var unheardState: SessionState? {
    get { services.unheardState }
    set { services.unheardState = newValue }
  }

  func say(_ new: SessionState) {
    post { [unowned self] in
      state = new
      presenter.sessionDidChange()
    }
  }

  func input(_ events: AlertEvent...) {
    for event in events {
      post { [unowned self, made = now] in
        inputTime = forgetsTimes ? now : made
        onEvent(.input(event))
      }
    }
  }

  func post(_ event: @escaping @MainActor () -> Void) {
    backlog.append(event)
    if !isStalled { deliver() }
  }

  private func deliver() {
    while !backlog.isEmpty { backlog.removeFirst()() }
  }

  // MARK: What the presenter sees

  var wallTime: Duration { now }

  func schedule(atWallTime time: Duration, _ action: @escaping @MainActor () -> Void) -> AlertTimer
  {
    schedule(at: time, action)
  }

  func schedule(at time: Duration, _ action: @escaping @MainActor () -> Void) -> AlertTimer {
    lastKey += 1
    timers[lastKey] = (time, action)
    return AlertTimer { [weak self, key = lastKey] in self?.timers[key] = nil }
  }

  func run(until isDone: () -> Bool) {}

  func makeWindow(for request: WindowRequest, onEvent: @escaping @MainActor (WindowEvent) -> Void)
    -> any AlertWindow
  {
    self.onEvent = onEvent
    status.hasKeyboard = request.mode != .toast
    return self
  }

  func catchUp(_ done: @escaping @MainActor () -> Void) {
    schedule(after: .zero) { [unowned self] in
      deliver()
      onCatchUp()
      done()
    }
  }

  func close(_ manner: WindowClosing) {
    if manner != .immediately { schedule(after: .zero) { [unowned self] in onEvent(.closed) } }
  }

  func paint(_ panel: PanelDrawing) { drawing = panel }
  func show(_ pose: Pose) {}
  func setTop(_ isTop: Bool) {}
  func screenFrame(of rect: Rect) -> Rect { rect }
  func copy(_ text: String, to clipboard: Clipboard) {}
  func paste(from clipboard: Clipboard) {}
  func open(link: String) {}
}
