import XAlertBus
import XAlertCore
import XAlertSupport

/// Shows a presenter's alerts to screen readers, over AT-SPI, and lets those see the keys first.
///
/// Until some program listens or asks, it reads nothing of an alert.
@MainActor
package final class ScreenReader: AlertAssistant, KeyFilter {
  /// A reader fetches an announcement some time after its event.
  private static let keptAnnouncements: Int = 32

  private let bus: AccessibilityBus
  private var alerts: [SpokenAlert] = []
  private var announcements: [Accessible] = []
  private var lastNumber: Int = 0
  /// Whether a program has asked about an object. It keeps a copy, which events must keep right.
  private var wasAsked: Bool = false
  private var privacy: KeyPrivacy = KeyPrivacy()

  package init(session: SessionBus, displayAddress: @escaping @MainActor () -> String?) {
    bus = AccessibilityBus(session: session, displayAddress: displayAddress)
    bus.findObject = { [weak self] in self?.interfaces(of: $0) }
    bus.onListenersChange = { [weak self] in self?.listenersDidChange(from: $0) }
  }

  // MARK: Alerts

  package func alertDidAppear(_ alert: AssistedAlert) {
    lastNumber += 1
    let spoken = SpokenAlert(alert, number: lastNumber)
    alerts.append(spoken)
    follow(spoken)
    bus.connect()
  }

  package func alertDidChange(_ alert: AssistedAlert) {
    if alert.mode != .toast, !alert.hasKeyboard { privacy.noteKeyboardLost() }
    // An alert that was put away comes back in another window.
    alert.setReader(isListening: bus.listeners.hasReader)
  }

  package func alertDidEnd(_ alert: AssistedAlert) {
    guard let spoken = alerts.first(where: { $0.alert === alert }) else { return }
    if isWatched { refresh(spoken) }
    alerts.removeAll { $0 === spoken }
  }

  private var isWatched: Bool { bus.connection != nil && (wasAsked || !bus.listeners.isEmpty) }

  private func listenersDidChange(from old: Listeners) {
    if bus.connection == nil { wasAsked = false }
    if bus.listeners.hasReader != old.hasReader { privacy = KeyPrivacy() }
    for spoken in alerts { follow(spoken, greets: bus.listeners.hasNewReader(since: old)) }
  }

  private func follow(_ spoken: SpokenAlert, greets: Bool = false) {
    spoken.alert.setReader(isListening: bus.listeners.hasReader)
    guard isWatched else {
      spoken.alert.onUpdate = nil
      return spoken.forget()
    }
    spoken.alert.onUpdate = { [weak self, weak spoken] in
      if let spoken { self?.refresh(spoken) }
    }
    refresh(spoken, greets: greets)
  }

  private func refresh(_ spoken: SpokenAlert, greets: Bool = false) {
    let id = Accessible.ID(window: spoken.number)
    let oldPlace = application.children.firstIndex(of: id)
    let news = spoken.refresh(greets: greets, on: DispatchClock.main) { [weak self, weak spoken] in
      if let spoken { self?.refresh(spoken) }
    }
    let place = application.children.firstIndex(of: id)
    if let place, oldPlace == nil {
      bus.send(AccessibleEvent(.application, .childAdded(id, at: place)))
    }
    news.events.forEach(bus.send)
    if let oldPlace, place == nil {
      bus.send(AccessibleEvent(.application, .childRemoved(id, at: oldPlace)))
    }
    news.sentences.forEach(announce)
  }

  /// Orca 43 ignores AT-SPI's own event for this, but speaks any notification that comes to show.
  private func announce(_ sentence: String) {
    lastNumber += 1
    let object = Accessible(Accessible.ID(window: lastNumber), .notification, name: sentence)
    announcements = announcements.suffix(ScreenReader.keptAnnouncements - 1) + [object]
    bus.send(AccessibleEvent(object.id, .state(.showing, true)))
  }

  // MARK: Objects

  private var application: Accessible {
    var object = Accessible(.application, .application)
    object.children = alerts.compactMap { $0.window?.root.id }
    return object
  }

  private func interfaces(of name: String) -> [BusInterface]? {
    guard let id = Accessible.ID(name: name) else { return nil }
    if !wasAsked, !bus.isJoining {
      wasAsked = true
      for spoken in alerts { follow(spoken) }
    }
    let owner = alerts.first { $0.number == id.window }
    var object = owner?.find(id) ?? announcements.first { $0.id == id } ?? .defunct(id)
    if id == .application {
      object = application
      object.name = String(CommandLine.arguments.first?.split(separator: "/").last ?? "xalert")
    } else if id.part.isEmpty {
      object.index = application.children.firstIndex(of: id) ?? -1
    }
    return ServedObject(object: object, bus: bus, owner: owner).interfaces
  }

  // MARK: Keys

  package var wantsKeys: Bool { bus.listeners.hasReader }

  package func offer(_ key: RawKey, reply: @escaping @MainActor (Bool) -> Void) {
    let holder = alerts.first { $0.alert.hasKeyboard }?.alert
    if key.isPress { holder?.noteKeyForReader() }
    // With no alert in view, a key may be the rest of a password.
    let takesSecret = holder?.readerView.map { KeyPrivacy.takesSecret($0.summary) } ?? true
    guard privacy.shows(key, takesSecret: takesSecret) else { return reply(false) }
    bus.forward(key) { [weak self] isConsumed in
      if isConsumed { self?.privacy.noteConsumed(key) }
      reply(isConsumed)
    }
  }

  /// A reader that is slow to claim one of its commands must not leave it to answer the alert.
  package func abandon(_ key: RawKey) -> Bool { privacy.isCommand(key) }
}
