import Glibc
import XAlertCairo
import XAlertSharing
import XAlertSupport
import XAlertWindowing

/// The `xalert session` that this process runs in. It is reached when the first alert is due.
///
/// Only the window is the session's. The content, its work and the ruling on its answer stay here.
@MainActor
package final class RemoteStage: WindowLender {
  private static let lost: AlertError = AlertError(
    .displayLost, "the 'xalert session' that this alert belongs to has ended; ask again")
  /// They say nothing of who asks.
  private static let shells: Set<String> = ["sh", "bash", "dash", "zsh", "ksh", "fish", "xalert"]

  private let name: String
  private let hooks: DisplayHooks
  private let onLoss: @MainActor (AlertError) -> Void
  /// Takes our panels out of an overlay while a caller's loop stands still.
  private let loopWatch: StallWatch?
  private var hangUp: HangUp?
  private var channel: PacketChannel?
  private var hasConnected: Bool = false
  private var greeted: SessionTerms?
  private var windows: [Int: LentWindow] = [:] {
    didSet { if windows.isEmpty != oldValue.isEmpty { watchLoop() } }
  }
  private lazy var relay: RelayRunner = RelayRunner(filters: hooks.keyFilters, clock: clock)
  /// Whether the last key was consumed here. The session passes it on if we were slow to say so.
  private var hasConsumedKey: Bool = false
  /// While a call blocks for one reply, all other packets wait for the event loop.
  private var awaited: (message: SessionMessage, reply: Wire?)?
  private var held: [[UInt8]] = []

  /// `nil` if this process was not started in a session.
  package init?(
    hooks: DisplayHooks, watchesLoop: Bool, onLoss: @escaping @MainActor (AlertError) -> Void
  ) {
    guard let name = Environment.variable(SessionName.variable) else { return nil }
    (self.name, self.hooks, self.onLoss) = (name, hooks, onLoss)
    loopWatch = watchesLoop ? StallWatch() : nil
  }

  /// Whether the session that this process was started in is still there.
  package static var isReachable: Bool {
    let name = Environment.variable(SessionName.variable).map(SessionMessage.socketName)
    return name.flatMap(UnixSocket.connect).map(close) != nil
  }

  package var terms: SessionTerms? {
    if !exchange(&hasConnected, with: true) { connect() }
    return greeted
  }

  package func makeWindow(
    for request: WindowRequest, onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) throws(AlertError) -> any AlertWindow {
    guard channel != nil, let loan = request.options.loan else { throw RemoteStage.lost }
    let window = LentWindow(request, claiming: loan.claim, from: self, onEvent: onEvent)
    windows[window.number] = window
    window.open()
    FontLibrary.expectDrawing()
    return window
  }

  // MARK: For its windows

  var clock: any AlertClock { DispatchClock.main }

  func send(_ wire: Wire, pixels: UnsafeRawBufferPointer? = nil) {
    channel?.send(wire.bytes, bulk: pixels)
  }

  func forget(_ window: LentWindow) {
    windows[window.number] = nil
    send(SessionMessage.close.wire(for: window.number))
  }

  /// Blocks until the desktop has all that was sent.
  func sync() {
    send(SessionMessage.sync.wire())
    _ = wait(for: .synced)
  }

  // MARK: The line

  private func connect() {
    guard let descriptor = UnixSocket.connect(named: SessionMessage.socketName(for: name)) else {
      return
    }
    // A session that has stopped holds its calls up, as a display would.
    UnixSocket.limitWrites(to: descriptor, to: .zero)
    let line = PacketChannel(descriptor)
    line.onPacket = { [self] in receive($0) }
    line.onEnd = { [self] in lineDidEnd() }
    channel = line
    let variables = ["DISPLAY", "WAYLAND_DISPLAY"].map { ($0, Environment.variable($0) ?? "") }
    guard var wire = wait(for: .greeting), wire.read(Int.self) == SessionMessage.edition,
      wire.read([String].self)
        == SessionMessage.displays(in: Environment(Dictionary(variables) { $1 })), channel != nil
    else { return channel.take()?.close() ?? () }
    let (isOverlay, program) = (wire.read(Bool.self), wire.read(String.self))
    greeted = SessionTerms(mode: isOverlay ? .overlay : .window, asker: asker(in: program))
    // With another key file, this process may be turned away where the session was not.
    greeted?.hasDisplay = wire.read(String?.self) == Environment.variable("XAUTHORITY") ?? ""
    guard isOverlay, loopWatch != nil else { return }
    let end = SocketEnd(of: descriptor)
    hangUp = { end.hangUp() }
  }

  private func watchLoop() { loopWatch?.watch(windows.isEmpty ? nil : hangUp) }

  private func lineDidEnd() {
    (channel, greeted, hangUp) = (nil, nil, nil)
    if let loopWatch, exchange(&loopWatch.hasHungUp, with: false) { connect() }
    watchLoop()
    guard greeted == nil else {
      for (_, window) in windows.sorted(by: { $0.key < $1.key }) { window.reopen() }
      return
    }
    windows = [:]
    clock.schedule(after: .zero) { [self] in onLoss(RemoteStage.lost) }
  }

  /// The session's program, and before it any other that has called for this alert, as sudo does.
  private func asker(in program: String) -> String {
    let isCommand = Files.resolved("/proc/self/exe")?.headAndLeaf.leaf == "xalert"
    guard let caller = RunningProcess(id: Int(isCommand ? getppid() : getpid())).name,
      !RemoteStage.shells.contains(caller), !program.hasPrefix(caller)
    else { return program }
    return "\(caller) (\(program))"
  }

  private func wait(for message: SessionMessage) -> Wire? {
    awaited = (message, nil)
    channel?.wait(atMost: UnixSocket.patience) { awaited?.reply != nil }
    if !held.isEmpty { clock.schedule(after: .zero) { [self] in takeHeld() } }
    return awaited.take()?.reply
  }

  private func receive(_ packet: [UInt8]) {
    var wire = Wire(reading: packet)
    if let message = awaited?.message, SessionMessage.read(from: &wire).message == message {
      return awaited = (message, wire)
    }
    held.append(packet)
    if awaited == nil { takeHeld() }
  }

  private func takeHeld() {
    while !held.isEmpty { take(Wire(reading: held.removeFirst())) }
  }

  private func take(_ packet: Wire) {
    var wire = packet
    let (message, number) = SessionMessage.read(from: &wire)
    let window = windows[number]
    switch message {
    case .state: window?.takeState(from: &wire)
    case .input:
      let (time, event) = (wire.read(Duration?.self), wire.readInput())
      relay.inTurn { [self] in
        let wasConsumed = exchange(&hasConsumedKey, with: false)
        if wasConsumed, case .input(.key(let press)) = event {
          window?.deliver(.consumedKey(typing: press.text), madeAt: time)
        } else if let event {
          window?.deliver(event, madeAt: time)
        }
      }
    case .offer:
      let key = wire.read(RawKey.self)
      relay.pass(key) {
        key.bypassesInputMethod
      } finish: { [self] isConsumed in
        hasConsumedKey = isConsumed
        send(SessionMessage.verdict.wire(isConsumed))
      }
    case .caughtUp: relay.inTurn { window?.didCatchUp() }
    case .failure:
      let error = AlertError(wire.read(Bool.self) ? .queueFull : .displayLost, wire.read())
      window?.deliver(.failed(error), madeAt: nil)
    default: break
    }
  }
}

extension AlertPresenter {
  /// Lets its alerts show in the window of the session that this process runs in, if it does.
  @discardableResult
  package func joiningSession() -> AlertPresenter {
    let hooks = (display as? DesktopDisplay)?.hooks ?? DisplayHooks()
    lender = RemoteStage(hooks: hooks, watchesLoop: loopWatch != nil) {
      [weak self] in self?.failSession(with: $0)
    }
    return self
  }
}
