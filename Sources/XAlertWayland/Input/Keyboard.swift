import XAlertCore
import XAlertWindowing

/// A seat's keyboard: whose focus it is, which keys are down, and their repeats.
@MainActor
final class Keyboard {
  /// What X adds to the kernel's key codes.
  private static let codeOffset: UInt32 = 8

  let translator: KeyTranslator = KeyTranslator()
  private(set) weak var focus: Surface?
  private(set) var modifiers: Keymap.Modifiers = Keymap.Modifiers()
  /// Whether the compositor has had the time to say where the focus is.
  private(set) var isKnown: Bool = false
  /// Whether the next modifiers are those that were down as the focus came.
  private var isEntering: Bool = false
  private weak var seat: Seat?
  private let proxy: Proxy<WlKeyboard>
  private var source: (file: Descriptor, size: Int)?
  private var compiled: Keymap?
  private var pace: (delay: Duration, interval: Duration)?
  private var repetition: (code: UInt32, timer: AlertTimer)?
  /// Counts the changes that end a repetition.
  private var generation: Int = 0

  init(of seat: Seat) {
    self.seat = seat
    proxy = seat.proxy.getKeyboard()
    proxy.listen { [weak self] in self?.handle($0) }
    connection.whenCaughtUp { [weak self] in
      self?.isKnown = true
      self?.connection.noteChange()
    }
  }

  /// Known once the keymap has been needed or prepared.
  var layoutName: String? { compiled?.name(of: modifiers.layout) }

  private var connection: Connection { proxy.connection }

  /// Compiled when first needed, since an alert that is answered by a click has no use for it.
  private var keymap: Keymap? {
    if let source { (compiled, self.source) = (Keymap(file: source.file, size: source.size), nil) }
    return compiled
  }

  /// Does ahead of the first key what takes too long to do before the first frame.
  func prepare() {
    _ = keymap
    translator.prepare()
  }

  private func handle(_ event: Message) {
    switch event.name {
    case "keymap":
      stopRepeating()
      let wasNeeded = compiled != nil
      (source, compiled) = (event.file(1).map { ($0, event[2]) }, nil)
      if wasNeeded { _ = keymap }
    case "enter":
      seat?.noteInput(serial: event[0])
      translator.begin(with: Set(event.list(2).map { $0 &+ Keyboard.codeOffset }))
      isEntering = true
      moveFocus(to: event.object(1)?.owner as? Surface)
    case "leave":
      translator.begin(with: [])
      moveFocus(to: nil)
    case "key":
      seat?.noteInput(serial: event[0])
      let code = event.word(2) &+ Keyboard.codeOffset
      handleKey(code, isPress: event[3] != 0, time: event.word(1))
    case "modifiers":
      modifiers = Keymap.Modifiers(
        down: event.word(1), latched: event.word(2), locked: event.word(3), layout: event.word(4))
      if isEntering { focus?.window?.life.noteModifiers { modifiers.down } }
      isEntering = false
    case "repeat_info":
      pace = event[0] > 0 ? (.milliseconds(max(0, event[1])), .seconds(1) / event[0]) : nil
    default: break
    }
  }

  private func moveFocus(to surface: Surface?) {
    stopRepeating()
    translator.reset()
    let old = focus?.window
    focus = surface
    for window in [old, surface?.window] { window?.keyboardDidChange() }
    connection.noteChange()
  }

  private func handleKey(_ code: UInt32, isPress: Bool, time: UInt32) {
    let moment = connection.moment(of: time)
    if !isPress, repetition?.code == code { stopRepeating() }
    guard let stroke = strike(code, isPress: isPress, time: time) else { return }
    if stroke.mayRepeat, let pace, keymap?.repeats(code) == true {
      stopRepeating()
      repeatKey(code, at: moment + pace.delay, time: time)
    }
    focus?.window?.life.pass(stroke, from: translator, madeAt: { moment })
  }

  private func strike(_ code: UInt32, isPress: Bool, time: UInt32) -> KeyStroke? {
    guard let keymap else { return nil }
    let layouts = keymap.plainSymbols(of: code)
    return translator.strike(
      code, isPress: isPress, state: modifiers.mask, time: time, plain: layouts.first ?? 0,
      symbol: keymap.symbol(of: code, with: modifiers), layouts: layouts)
  }

  /// The release may be on its way, if we or the compositor have stalled, so each repeat asks.
  private func repeatKey(_ code: UInt32, at due: Duration, time: UInt32) {
    let timer = connection.whenCaughtUp(after: due - connection.clock.now) {
      [weak self, generation] in
      guard let self, generation == self.generation, let pace, let focus,
        let stroke = strike(code, isPress: true, time: time)
      else { return }
      let now = connection.clock.now
      repeatKey(code, at: max(due + pace.interval, now + pace.interval / 2), time: time)
      focus.window?.life.pass(stroke, from: translator, madeAt: { now })
    }
    repetition = (code, timer)
  }

  private func stopRepeating() {
    repetition?.timer.cancel()
    (repetition, generation) = (nil, generation + 1)
  }
}
