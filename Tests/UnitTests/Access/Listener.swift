import Testing
import XAlertAccess
import XAlertTestSupport

/// A fake desktop with a screen reader that notes all that it is told of the latest alert.
@MainActor
final class Listener: AlertAssistant {
  let desktop: FakeDesktop = FakeDesktop.make()
  private(set) var alert: AssistedAlert?
  private(set) var spoken: SpokenAlert?
  private var events: [AccessibleEvent] = []
  private var sentences: [String] = []

  init() {
    desktop.presenter.assistants = [self]
  }

  var window: AccessibleWindow {
    get throws {
      desktop.settle()
      return try #require(spoken?.window)
    }
  }

  var objects: [Accessible] {
    get throws { try window.root.children.compactMap { try window[$0] } }
  }

  func object(_ name: String) throws -> Accessible {
    try #require(try objects.first { $0.name == name || $0.control?.id == name })
  }

  /// The events since the last call.
  func takeEvents() -> [AccessibleEvent.Kind] {
    desktop.settle()
    defer { events = [] }
    return events.map(\.kind)
  }

  /// The announcements since the last call, and over the next `seconds`.
  func takeSentences(after seconds: Double = 0) -> [String] {
    desktop.settle()
    desktop.clock.advance(by: .seconds(seconds))
    defer { sentences = [] }
    return sentences
  }

  func perform(_ action: ReaderAction, on name: String) throws -> Bool {
    let id = try #require(try object(name).control?.id)
    defer { desktop.settle() }
    return try #require(alert).perform(action, on: id)
  }

  func alertDidAppear(_ alert: AssistedAlert) {
    (self.alert, spoken) = (alert, SpokenAlert(alert, number: 1))
    alert.setReader(isListening: true)
    alert.onUpdate = { [weak self] in self?.refresh() }
    refresh()
  }

  func alertDidChange(_ alert: AssistedAlert) {}
  func alertDidEnd(_ alert: AssistedAlert) {}

  private func refresh() {
    let news = spoken?.refresh(greets: false, on: desktop.clock) { [weak self] in self?.refresh() }
    events += news?.events ?? []
    sentences += news?.sentences ?? []
  }
}
