import CXAlertX11
import CXAlertXlibRescue
import Glibc
import XAlertCairo
import XAlertCore
import XAlertSupport
import XAlertWindowing

/// One private connection to an X server, read by a Dispatch source.
@MainActor
final class Connection: DisplayLink {
  private struct Listener {
    weak var target: EventListener?
  }

  private static let longestDrain: Duration = .milliseconds(100)

  let display: OpaquePointer
  let root: Window
  let screen: Int32
  let greeting: Greeting
  private(set) lazy var serverClock: ServerClock = ServerClock(on: self)
  /// Called once if the server goes away.
  var onLoss: (@MainActor (AlertError) -> Void)?
  /// The time of the latest input, for requests that want a real one.
  var lastEventTime: Time = Time(CurrentTime)
  /// See ``DisplayHooks/pinnedLook``.
  var pinnedLook: RenderSettings?

  private let name: String
  private var listeners: [Listener] = []
  private var watch: AlertTimer?
  private var isDrainScheduled: Bool = false
  private var isDraining: Bool = false
  private var isClosed: Bool = false
  private var rootWatchers: Int = 0

  init(name: String?) throws(AlertError) {
    guard let name, !name.isEmpty else {
      throw AlertError(
        .noDisplay,
        "DISPLAY is not set; set it to your X display, such as DISPLAY=:0, or run 'xalert doctor'")
    }
    guard let display = Connection.open(name) else {
      throw AlertError(
        .noDisplay,
        "cannot open display '\(name)'; set DISPLAY to a running X server and XAUTHORITY to its key file, or run 'xalert doctor'"
      )
    }
    (self.display, self.name) = (display, name)
    ErrorTrap.adopt(display)
    let askedGreeting = Greeting.ask(display)
    guard Connection.canDraw(on: display) else {
      let error = ErrorTrap.isLost(display) ? Connection.loss(of: name) : .noRendering
      ErrorTrap.close(display)
      throw error
    }
    screen = XDefaultScreen(display)
    root = XRootWindow(display, screen)
    greeting = askedGreeting()
    let address = UInt(bitPattern: display)
    watch = DispatchClock.main.watch(
      XConnectionNumber(display), onCancel: { ErrorTrap.close(OpaquePointer(bitPattern: address)) }
    ) {
      [weak self] in self?.drain()
    }
  }

  var atoms: Atoms { greeting.atoms }

  /// Whether the server is still there. After that, requests are lost and replies are empty.
  var isAlive: Bool {
    // A request made through XCB alone may be the first to find out.
    !isClosed && !ErrorTrap.isLost(display) && xcb_connection_has_error(xcb) == 0
  }

  func server(of kind: ServerKind) -> DisplayServer {
    DisplayServer(
      xName: name, isWayland: kind == .xWayland,
      process: DisplayServer.Process(behind: XConnectionNumber(display)))
  }

  /// Fails once the server has gone, since nothing read from then on is true.
  func checkAlive() throws(AlertError) {
    guard isAlive else { throw Connection.loss(of: name) }
  }

  /// The server frees all that the connection made.
  func close() {
    guard !isClosed else { return }
    if isAlive { XFlush(display) }
    isClosed = true
    watch?.cancel()
  }

  func makeSocketEnd() -> SocketEnd { SocketEnd(of: XConnectionNumber(display)) }

  func add(_ listener: EventListener) {
    listeners.removeAll { $0.target == nil }
    listeners.append(Listener(target: listener))
  }

  /// Ends every piece of work.
  func flush() {
    if isAlive { XFlush(display) }
    scheduleDrain()
  }

  /// Call with each round trip, which can queue events while leaving the socket unreadable.
  func noteRoundTrip() {
    if !isDraining { scheduleDrain() }
  }

  private func scheduleDrain() {
    guard !isDrainScheduled else { return }
    isDrainScheduled = true
    clock.schedule(after: .zero) { [weak self] in
      self?.isDrainScheduled = false
      self?.drain()
    }
  }

  /// Waits until the server has carried out every request so far.
  func sync() {
    if isAlive { XSync(display, 0) }
    flush()
  }

  /// Counts those who follow the desktop's windows. With none, activity there wakes nobody.
  func watchRoot(_ isWatching: Bool) {
    rootWatchers += isWatching ? 1 : -1
    guard isAlive, rootWatchers == (isWatching ? 1 : 0) else { return }
    let mask =
      SubstructureNotifyMask | StructureNotifyMask | PropertyChangeMask | FocusChangeMask
      | EnterWindowMask
    XSelectInput(display, root, isWatching ? mask : 0)
  }

  /// Handles all that has come so far. What comes meanwhile follows at once, but only for a time,
  /// so that a flood of input cannot starve the timers.
  private func drain() {
    guard !isClosed else { return }
    let wasDraining = exchange(&isDraining, with: true)
    defer { isDraining = wasDraining }
    let end = clock.now + Connection.longestDrain
    var due = isAlive ? XPending(display) : 0
    var hasMore: Bool { isAlive && XPending(display) > 0 }
    var hasTime: Bool { due > 0 || clock.now < end }
    repeat {
      while hasTime, hasMore {
        due -= 1
        var event = XEvent()
        XNextEvent(display, &event)
        for listener in listeners where isAlive { listener.target?.handle(event) }
      }
      for listener in listeners where isAlive { listener.target?.eventsDidSettle() }
    } while hasTime && hasMore
    if hasMore { flush() }
    guard !isAlive, !isClosed else { return }
    close()
    onLoss?(Connection.loss(of: name))
  }

  private static func loss(of name: String) -> AlertError {
    AlertError(
      .displayLost, "the connection to display '\(name)' was lost; start the X server again")
  }

  /// Without these, an alert would be invisible and still take answers. Fills came with 0.10.
  private static func canDraw(on display: OpaquePointer) -> Bool {
    var (major, minor): (Int32, Int32) = (0, 0)
    return XRenderQueryVersion(display, &major, &minor) != 0 && (major, minor) >= (0, 10)
      && XRenderFindStandardFormat(display, PictStandardARGB32) != nil
      && XRenderFindVisualFormat(display, XDefaultVisual(display, XDefaultScreen(display))) != nil
  }

  /// A server resets when its last client leaves, and drops those that connect just then.
  private static func open(_ name: String) -> OpaquePointer? {
    for pause: UInt32 in [20_000, 60_000, 150_000] {
      if let display = xalert_open_display(name) { return OpaquePointer(display) }
      usleep(pause)
    }
    return OpaquePointer(xalert_open_display(name))
  }
}

extension AlertError {
  package static let noRendering: AlertError = AlertError(
    .noDisplay,
    "the X server cannot draw alerts without the RENDER extension, 0.10 or later; start it with '+extension RENDER'"
  )
}
