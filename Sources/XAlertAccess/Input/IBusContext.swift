import XAlertBus
import XAlertCore

/// One input context of an IBus server: keys go in, and text comes out.
@MainActor
final class IBusContext {
  enum Output {
    case composing(Composition?)
    case committed(String)
    /// A key press that the input method hands back, or makes up.
    case forwarded(keysym: UInt32, state: UInt32)
  }

  private typealias Completion = @MainActor ([BusValue]?) -> Void

  /// We draw the composition (1) and report the focus (8). The server draws the candidates.
  private static let capabilities: UInt32 = 9
  private static let releaseBit: UInt32 = 1 << 30
  private static let voidSymbol: UInt32 = 0xFF_FFFF

  var onOutput: @MainActor (Output) -> Void = { _ in }
  /// Called when `isResetting` ends.
  var onReset: @MainActor () -> Void = {}
  private(set) var isFocused: Bool = false
  private let connection: BusConnection
  private let endpoint: BusEndpoint
  private var subscriptions: [AlertTimer] = []
  private var resetCount: Int = 0
  private var preedit: Composition?
  private var caret: Rect?
  /// The call that awaits its reply, and those behind it.
  private var calls: [(member: String, arguments: [BusArgument], completion: Completion)] = []

  /// Fails for a `path` that is none, which GDBus would complain of on stderr.
  init?(path: String, owner: String, on connection: BusConnection) {
    let parts = path.split(separator: "/", omittingEmptySubsequences: false).dropFirst()
    guard path.hasPrefix("/"), !parts.contains(""),
      parts.joined().allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "_") })
    else { return nil }
    self.connection = connection
    endpoint = BusEndpoint(name: owner, path: path, interface: "org.freedesktop.IBus.InputContext")
    let signals = [
      "CommitText", "UpdatePreeditText", "ShowPreeditText", "HidePreeditText", "ForwardKeyEvent",
    ]
    subscriptions = signals.map { name in
      connection.listen(for: name, from: endpoint) { [weak self] in
        if $0.sender == owner { self?.receive(name, $0.arguments) }
      }
    }
    call("SetCapabilities", [.uint32(IBusContext.capabilities)])
  }

  /// Whether text may still come that belongs to keys from before a `reset`.
  var isResetting: Bool { resetCount > 0 }

  func setFocused(_ isFocused: Bool) {
    guard isFocused != self.isFocused else { return }
    if !isFocused { reset() }
    (self.isFocused, caret) = (isFocused, nil)
    call(isFocused ? "FocusIn" : "FocusOut")
  }

  /// The candidates appear beneath `caret`, which is in the screen's pixels.
  func moveCaret(to caret: Rect) {
    guard caret != self.caret else { return }
    self.caret = caret
    let numbers = [caret.x, caret.y, caret.width, caret.height]
    call("SetCursorLocation", numbers.map { .int32(Int32(clamping: Int($0))) })
  }

  /// `completion` gets whether the key was consumed, or `nil` for an error.
  func process(_ key: RawKey, completion: @escaping @MainActor (Bool?) -> Void) {
    let state = key.state | (key.isPress ? 0 : IBusContext.releaseBit)
    let arguments = [key.keysym, max(key.keycode, 8) - 8, state].map(BusArgument.uint32)
    call("ProcessKeyEvent", arguments) { completion($0?.first?.number.map { $0 != 0 }) }
  }

  /// Drops what is being composed, and ignores all that the keys so far may still bring about.
  func reset() {
    guard isFocused else { return }
    (preedit, resetCount) = (nil, resetCount + 1)
    call("Reset")
    // ibus answers a reset before its engine has seen it, but a key only afterwards.
    process(RawKey(isPress: false, keysym: IBusContext.voidSymbol, keycode: 0)) { [weak self] _ in
      guard let self else { return }
      resetCount -= 1
      if !isResetting { onReset() }
    }
  }

  func destroy() {
    for subscription in subscriptions { subscription.cancel() }
    (subscriptions, calls, isFocused, onReset) = ([], [], false, {})
    connection.call("Destroy", at: endpoint.with(interface: "org.freedesktop.IBus.Service"))
  }

  /// Calls go one at a time, since ibus's portal lets those that it has at once overtake each other.
  /// It would then refuse a focus that came before our capabilities, and hand the first key back.
  private func call(
    _ member: String, _ arguments: [BusArgument] = [], completion: @escaping Completion = { _ in }
  ) {
    calls.append((member, arguments, completion))
    if calls.count == 1 { sendNextCall() }
  }

  private func sendNextCall() {
    guard let call = calls.first else { return }
    connection.ask(call.member, call.arguments, at: endpoint) { [weak self] reply in
      guard let self, !calls.isEmpty else { return }
      calls.removeFirst()
      sendNextCall()
      call.completion(reply)
    }
  }

  private func receive(_ signal: String, _ arguments: [BusValue]) {
    guard isFocused, !isResetting else { return }
    let numbers = arguments.map { $0.integer ?? 0 }
    switch signal {
    case "CommitText":
      guard let text = arguments.first.flatMap(IBusText.init)?.string, !text.isEmpty else { return }
      preedit = nil
      onOutput(.committed(text))
    case "UpdatePreeditText" where arguments.count >= 3:
      preedit = IBusText(arguments[0])?.composition(caret: numbers[1])
      onOutput(.composing(numbers[2] != 0 ? preedit : nil))
    case "ShowPreeditText": onOutput(.composing(preedit))
    case "HidePreeditText": onOutput(.composing(nil))
    case "ForwardKeyEvent" where arguments.count >= 3:
      let (keysym, state) = (UInt32(clamping: numbers[0]), UInt32(clamping: numbers[2]))
      if state & IBusContext.releaseBit == 0 { onOutput(.forwarded(keysym: keysym, state: state)) }
    default: break
    }
  }
}
