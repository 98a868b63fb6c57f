import XAlertCore

package enum Assistants {
  /// The assistants for one presenter on the user's desktop. Those that are a `KeyFilter` are asked
  /// in this order: the screen reader, then the input method. Making them must cost nothing.
  @MainActor
  package static func make(
    bus: SessionBus = .shared, readerAddress: @escaping @MainActor () -> String? = { nil }
  ) -> [any AlertAssistant] {
    [ScreenReader(session: bus, displayAddress: readerAddress), InputMethod(bus: bus)]
  }
}
