import Glibc
import XAlertCore
import XAlertSupport
import XAlertWindowing

/// The socket to a compositor, on the event loop. Any request may find the compositor dead: it then
/// does nothing, and the loss is reported once, from the event loop.
@MainActor
final class Connection: DisplayLink {
  /// The age beyond which an input's time cannot be on our clock, counted from the read before.
  private static let inputSlack: Duration = .seconds(1)
  static let loss: AlertError = AlertError(
    .displayLost, "the connection to the display was lost; start the compositor again")

  var onLoss: (@MainActor (AlertError) -> Void)?
  /// Called after each batch of events, with whether `noteChange` has been called.
  var onSettle: (@MainActor (_ isStale: Bool) -> Void)?
  nonisolated(unsafe) private let display: OpaquePointer
  private var failure: AlertError?
  private var watch: AlertTimer?
  private var inbox: ArraySlice<(proxy: AnyProxy, event: Message)> = []
  private var callbacks: [ObjectIdentifier: AnyProxy] = [:]
  private var isDrainScheduled: Bool = false
  private var isStale: Bool = false
  private var lastDrain: Duration

  init(path: String) throws(AlertError) {
    guard ClientLibrary.file.isUsable else {
      throw AlertError(.noDisplay, "cannot load libwayland-client; install libwayland-client0")
    }
    guard path.hasPrefix("/"), let display = ClientLibrary.connect(path.systemString) else {
      throw AlertError(
        .noDisplay,
        "cannot connect to the Wayland compositor '\(path)'; check WAYLAND_DISPLAY and XDG_RUNTIME_DIR"
      )
    }
    (self.display, lastDrain) = (display, DispatchClock.main.now)
    watch = clock.watch(ClientLibrary.descriptor(display)) { [weak self] in self?.drain() }
  }

  /// Every proxy holds its connection, so none is left by now.
  deinit {
    ClientLibrary.disconnect(display)
  }

  var isAlive: Bool { failure == nil }
  var process: DisplayServer.Process? {
    DisplayServer.Process(behind: ClientLibrary.descriptor(display))
  }
  var root: Proxy<WlDisplay> { Proxy(borrowing: display, on: self) }

  func checkAlive() throws(AlertError) {
    if let failure { throw failure }
  }

  /// Hangs up, which takes every surface off the screen. It must come before the last release.
  func close() {
    guard let watch else { return }
    watch.cancel()
    if isAlive { _ = ClientLibrary.flush(display) }
    shutdown(ClientLibrary.descriptor(display), Int32(SHUT_RDWR))
    (self.watch, failure, inbox, callbacks) = (nil, failure ?? Connection.loss, [], [:])
  }

  func makeSocketEnd() -> SocketEnd { SocketEnd(of: ClientLibrary.descriptor(display)) }

  func fail(with error: AlertError) {
    failure = failure ?? error
    scheduleDrain()
  }

  /// Sends the requests so far, and lets the windows settle in a later turn.
  func flush() {
    send()
    scheduleDrain()
  }

  /// Something that windows depend on has changed: an output, a size, a ticket or the focus.
  func noteChange() {
    isStale = true
    scheduleDrain()
  }

  /// Waits until the compositor has carried out every request. Only proxies that `follow` facts
  /// hear of its events before this returns.
  func roundTrip() {
    if isAlive, ClientLibrary.roundTrip(display) < 0 { failure = Connection.loss }
    scheduleDrain()
  }

  /// Calls `action` after `delay`, once all that has happened by then has been delivered.
  func whenCaughtUp(after delay: Duration, _ action: @escaping @MainActor () -> Void) -> AlertTimer
  {
    self.after(delay) { [weak self] in self?.whenCaughtUp(action) }
  }

  /// Calls `action` once all that has happened so far has been delivered.
  func whenCaughtUp(_ action: @escaping @MainActor () -> Void) {
    guard isAlive else { return }
    let callback = root.sync()
    let key = ObjectIdentifier(callback)
    callbacks[key] = callback
    callback.listen { [weak self] _ in
      self?.callbacks[key] = nil
      action()
    }
    send()
  }

  /// When an input happened. Its time has no fixed origin, but is nearly always on our own clock.
  /// One that cannot be, such as a virtual keyboard's zero, counts as now.
  func moment(of time: UInt32) -> Duration {
    let now = clock.now
    let moment = Connection.moment(of: time, readAt: now)
    return moment >= lastDrain - Connection.inputSlack ? moment : now
  }

  /// The end of the millisecond that `time` names. It keeps inputs in their order, whenever each
  /// is read.
  static func moment(of time: UInt32, readAt now: Duration) -> Duration {
    let whole = Int(now / .milliseconds(1))
    let age = UInt32(truncatingIfNeeded: whole) &- time
    return min(now, .milliseconds(whole - Int(age) + 1))
  }

  func enqueue(_ event: Message, for proxy: AnyProxy) { inbox.append((proxy, event)) }

  private func send() {
    // A broken pipe shows at the next read, which first gets the compositor's last words.
    guard isAlive, ClientLibrary.flush(display) < 0, errno == EAGAIN else { return }
    clock.schedule(after: Motion.frameInterval) { [weak self] in self?.send() }
  }

  private func scheduleDrain() {
    guard !isDrainScheduled, watch != nil else { return }
    isDrainScheduled = true
    clock.schedule(after: .zero) { [weak self] in
      self?.isDrainScheduled = false
      self?.drain()
    }
  }

  private func drain() {
    guard watch != nil else { return }
    let start = clock.now
    // One read takes only a part of a long backlog.
    repeat { read() } while isAlive && Pipe.isReady(ClientLibrary.descriptor(display))
    // An answer that was given before the compositor went is still an answer.
    while let (proxy, event) = inbox.popFirst() { proxy.deliver(event) }
    (inbox, lastDrain) = ([], start)
    if let failure {
      guard watch != nil else { return }
      close()
      onLoss?(failure)
      return
    }
    let wasStale = exchange(&isStale, with: false)
    onSettle?(wasStale)
    send()
  }

  private func read() {
    guard isAlive else { return }
    let didRead = ClientLibrary.prepareRead(display) != 0 || ClientLibrary.readEvents(display) == 0
    if !didRead || ClientLibrary.dispatchPending(display) < 0 { failure = Connection.loss }
  }
}
