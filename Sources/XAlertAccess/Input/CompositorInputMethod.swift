import XAlertBus

/// Finds out whether a compositor that offers text input has an input method behind it. KWin makes
/// the offer with none, and then one that it did not start can be reached only over the bus.
@MainActor
final class CompositorInputMethod {
  private static let properties: BusEndpoint = BusEndpoint(
    name: "org.kde.KWin", path: "/VirtualKeyboard", interface: "org.freedesktop.DBus.Properties")

  var onChange: @MainActor () -> Void = {}
  /// Whether the compositor has said that it has none.
  private(set) var isMissing: Bool = false
  private let bus: SessionBus
  private var hasAsked: Bool = false

  init(bus: SessionBus) {
    self.bus = bus
  }

  /// Asks, unless it has since `forget`.
  func check() {
    guard !hasAsked else { return }
    hasAsked = true
    bus.connect { [weak self] connection in
      connection?.call(
        "GetAll", [.text("org.kde.kwin.VirtualKeyboard")], at: CompositorInputMethod.properties,
        timeout: .unlimited
      ) { [weak self] reply in
        let isMissing = ["available", "enabled"].contains { reply?.first?[$0]?.integer == 0 }
        guard let self, isMissing != self.isMissing else { return }
        self.isMissing = isMissing
        onChange()
      }
    }
  }

  /// The user may choose another before the next alert.
  func forget() { hasAsked = false }
}
