import XAlertBus
import XAlertCore

/// Lets the desktop's input method type into whichever alert has the keyboard and a text caret.
/// One that the display brings comes before the one on the bus.
@MainActor
package final class InputMethod: AlertAssistant, KeyFilter {
  /// The key that we owe a reply for.
  private struct Offer {
    let key: RawKey
    let reply: @MainActor (Bool) -> Void
    /// Whether it is Return or Escape, and came while text was being composed.
    let endsComposition: Bool
    var isSent: Bool = false
    var isHandedBack: Bool = false
    var isAbandoned: Bool = false
  }

  private static let editingKeys: [UInt32: KeyPress.Key] = [
    0xFF08: .backspace, 0xFFFF: .delete, 0xFF50: .home, 0xFF51: .left, 0xFF53: .right, 0xFF57: .end,
  ]

  private let portal: IBusPortal
  private let bus: SessionBus
  private var hasAskedCompositor: Bool = false
  /// Whether the compositor has said that it has no input method.
  private var compositorHasNone: Bool = false
  private var alerts: [AssistedAlert] = []
  /// The alert that text goes to.
  private var target: AssistedAlert?
  private weak var newcomer: AssistedAlert?
  private var offer: Offer?

  package init(bus: SessionBus) {
    (self.bus, portal) = (bus, IBusPortal(bus: bus))
    portal.onChange = { [weak self] in self?.portalDidChange() }
  }

  // MARK: Alerts

  package func alertWillAppear(_ alert: AssistedAlert) {
    if alert.mode != .toast { newcomer = alert }
  }

  package func alertDidAppear(_ alert: AssistedAlert) {
    guard alert.mode != .toast else { return }
    alerts.append(alert)
    alert.onCompositionKept = { [weak self, weak alert] in
      alert?.composingWindow?.forgetComposition()
      self?.portal.context?.reset()
    }
    if alert.takesText { findInputMethod(for: alert) }
    followFocus()
  }

  package func alertDidChange(_ alert: AssistedAlert) {
    if alert.isTakingText { findInputMethod(for: alert) }
    followFocus()
  }

  package func alertDidEnd(_ alert: AssistedAlert) {
    alerts.removeAll { $0 === alert }
    followFocus()
    // A context is kept for later alerts, since ibus's portal frees one only with its connection.
    if alerts.isEmpty, case .absent = portal.state { portal.close() }
    // The user may choose another before the next alert.
    if alerts.isEmpty { hasAskedCompositor = false }
  }

  private func findInputMethod(for alert: AssistedAlert) {
    if alert.composingWindow != nil, !hasAskedCompositor { askCompositor() }
    if !isServedByDisplay(alert) { portal.open() }
  }

  /// KWin offers text input with no input method behind it, and then one that it did not start can
  /// be reached only over the bus.
  private func askCompositor() {
    hasAskedCompositor = true
    let kwin = BusEndpoint(
      name: "org.kde.KWin", path: "/VirtualKeyboard", interface: BusEndpoint.properties)
    bus.connect { [weak self] connection in
      connection?.ask("GetAll", [.text("org.kde.kwin.VirtualKeyboard")], at: kwin) {
        [weak self] reply in
        let hasNone = ["available", "enabled"].contains { reply?.first?[$0]?.integer == 0 }
        guard let self, hasNone != compositorHasNone else { return }
        compositorHasNone = hasNone
        alerts.forEach(alertDidChange)
      }
    }
  }

  private func isServedByDisplay(_ alert: AssistedAlert) -> Bool {
    alert.composingWindow != nil && !compositorHasNone
  }

  private func followFocus() {
    // One that is closing keeps its input method, which has yet to pass on a key's release.
    for alert in alerts where alert.isOpen {
      let takesText = alert.isTakingText && isServedByDisplay(alert)
      alert.composingWindow?.setCaret(takesText ? alert.context.textCaret : nil)
    }
    let (old, new) = (target, alerts.last { $0.isTakingText && !isServedByDisplay($0) })
    if old !== new {
      target = new
      portal.context?.setFocused(false)
      old?.keepComposition()
    }
    guard let context = portal.context, let caret = target?.caret else { return }
    context.setFocused(true)
    context.moveCaret(to: caret)
  }

  private func portalDidChange() {
    target?.keepComposition()
    portal.context?.onOutput = { [weak self] in self?.take($0) }
    portal.context?.onReset = { [weak self] in self?.sendOffer() }
    followFocus()
    offer?.isSent == true ? finishOffer(isConsumed: nil) : sendOffer()
  }

  private func take(_ output: IBusContext.Output) {
    switch output {
    case .composing(let composition):
      if composition != nil || target?.isComposing == true {
        target?.edit(by: .composing(composition))
      }
    case .committed(let text): target?.edit(by: .committed(text))
    case .forwarded(let keysym, _) where keysym == offer?.key.keysym && offer?.key.isPress == true:
      offer?.isHandedBack = true
    case .forwarded(let keysym, let state):
      // Control, Alt or Super would make it a shortcut, which only the user may press.
      guard state & 0b100_1100 == 0 else { return }
      if let key = InputMethod.editingKeys[keysym] {
        target?.edit(by: .key(KeyPress(key, modifiers: state & 1 == 0 ? [] : .shift)))
      } else if let text = InputMethod.text(of: keysym) {
        target?.edit(by: .committed(text))
      }
    }
  }

  /// The keysyms of Latin-1 are its code points, and so are those with bit 24 set.
  private static func text(of keysym: UInt32) -> String? {
    guard keysym < 0x100 || keysym >> 24 == 1, let scalar = Unicode.Scalar(keysym & 0xFF_FFFF),
      scalar.properties.generalCategory != .control
    else { return nil }
    return String(scalar)
  }

  // MARK: Keys

  /// A key waits for an input method that is on its way, so that a word's first letter is composed too.
  package var wantsKeys: Bool {
    newcomer?.introduce()
    switch portal.state {
    case .closed, .absent: return false
    case .connecting, .ready:
      // The key after a Tab may be the first of a password.
      for alert in alerts where alert.hasKeyboard { alert.bringUpToDate() }
      return target != nil
    }
  }

  package func offer(_ key: RawKey, reply: @escaping @MainActor (Bool) -> Void) {
    guard !key.bypassesInputMethod else { return reply(false) }
    let isEnding = key.isPress && (key.isReturn || key.isEscape) && target?.isComposing == true
    offer = Offer(key: key, reply: reply, endsComposition: isEnding)
    sendOffer()
  }

  /// What shows becomes text, and whatever the input method makes of the key later is dropped.
  package func abandon(_ key: RawKey) -> Bool {
    guard let offer else { return false }
    self.offer?.isAbandoned = true
    if offer.isSent { portal.context?.reset() }
    target?.keepComposition()
    return offer.endsComposition
  }

  private func sendOffer() {
    guard let offer, !offer.isSent else { return }
    if case .connecting = portal.state { return }
    guard portal.context?.isResetting != true else { return }
    guard let context = portal.context, context.isFocused, !offer.isAbandoned else {
      return finishOffer(isConsumed: nil)
    }
    self.offer?.isSent = true
    // The panel may have drifted, which it does not report.
    if offer.key.isPress, let caret = target?.caret { context.moveCaret(to: caret) }
    context.process(offer.key) { [weak self] isConsumed in
      if context === self?.portal.context { self?.finishOffer(isConsumed: isConsumed) }
    }
  }

  /// `isConsumed` is `nil` if the input method failed.
  private func finishOffer(isConsumed: Bool?) {
    guard let offer else { return }
    self.offer = nil
    let isUsed = isConsumed == true && !offer.isHandedBack
    guard offer.endsComposition, !offer.isAbandoned, !isUsed else { return offer.reply(isUsed) }
    // The key still ends the composition, so that the next one reaches the alert.
    target?.keepComposition()
    offer.reply(isConsumed != nil || offer.key.isReturn)
  }
}
