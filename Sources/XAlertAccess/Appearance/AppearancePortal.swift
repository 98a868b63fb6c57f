import XAlertBus
import XAlertCore
import XAlertSupport

/// Follows the desktop portal's dark mode, contrast, accent colour and motion.
///
/// The portal is asked only after an alert's first picture, which so goes by the answer that the
/// last process got. With no such answer to trust, a thread asks while the alert is being made.
@MainActor
package final class AppearancePortal: AppearanceSource, AlertAssistant {
  private static let namespace: String = "org.freedesktop.appearance"
  private static let question: [BusArgument] = [.array([.text(namespace)], of: "s")]
  private static let settings: BusEndpoint = BusEndpoint(
    name: "org.freedesktop.portal.Desktop", path: "/org/freedesktop/portal/desktop",
    interface: "org.freedesktop.portal.Settings")

  /// `isLive` if the desktop has just changed, and is not only better known.
  package var onChange: @MainActor (_ isLive: Bool) -> Void = { _ in }
  private let session: SessionBus
  private lazy var environment: Environment = .current
  private lazy var memory: AppearanceMemory? = session.address.map {
    AppearanceMemory(of: $0, in: environment)
  }
  private var answer: Appearance?
  private var earlyCall: EarlyCall?
  private var desktop: Theme?
  private weak var watched: BusConnection?

  package init(session: SessionBus) {
    self.session = session
  }

  package func prepare() {
    if answer == nil, memory?.appearance == nil { askEarly() }
  }

  package func follow() {
    session.connect { [weak self] bus in
      guard let self else { return }
      guard let bus else { return take(answer ?? Appearance(), isLive: false) }
      guard bus !== watched else { return }
      watched = bus
      let (portal, namespace) = (AppearancePortal.settings, AppearancePortal.namespace)
      bus.listen(for: "SettingChanged", from: portal, about: namespace) { [weak self] _ in
        self?.ask(isLive: true)
      }
      bus.watchOwner(of: portal.name) { [weak self] _ in self?.ask(isLive: false) }
      ask(isLive: false)
    }
  }

  package func appearance(beside desktop: Theme?) -> Appearance {
    self.desktop = desktop ?? self.desktop
    let known = answer ?? earlyCall?.reply.map(AppearancePortal.read)
    // A desktop that changed its theme since has most likely changed its preference too.
    let isOutdated = known == nil && desktop.map { memory?.holds(beside: $0) == false } == true
    if isOutdated { askEarly() }
    guard var known = known ?? memory?.appearance else { return Appearance() }
    if isOutdated || environment["GTK_THEME"] != nil {
      (known.isDark, known.isHighContrast) = (nil, false)
    }
    return known
  }

  package func alertDidAppear(_ alert: AssistedAlert) {
    // A server has its answer before it has seen the desktop's theme.
    if let answer { remember(answer) }
    follow()
  }

  /// Reads the reply to `ReadAll`. A value that is unknown or out of range counts as not set.
  package static func read(_ reply: [BusValue]) -> Appearance {
    var appearance = Appearance()
    guard let values = reply.first?[namespace] else { return appearance }
    appearance.isDark = values["color-scheme"]?.integer.flatMap { [1: true, 2: false][$0] }
    appearance.isHighContrast = values["contrast"]?.integer == 1
    appearance.reducesMotion = values["reduced-motion"]?.integer == 1
    appearance.accent = Color(parts: values["accent-color"]?.list?.map(\.number) ?? [])
    return appearance
  }

  private func askEarly() {
    guard earlyCall == nil, let address = session.address else { return }
    earlyCall = EarlyCall(
      "ReadAll", AppearancePortal.question, at: [AppearancePortal.settings] + backends, on: address)
  }

  private func ask(isLive: Bool) {
    watched?.ask("ReadAll", AppearancePortal.question, at: AppearancePortal.settings) {
      [weak self] reply in
      guard let self else { return }
      if let reply { return take(AppearancePortal.read(reply), isLive: isLive) }
      watched?.call("NameHasOwner", [.text(AppearancePortal.settings.name)], at: .driver) {
        [weak self] reply in
        guard let self else { return }
        if reply?.first?.integer == 1 { return ask(backends[...], isLive: isLive) }
        // A portal that quits changes nobody's preference.
        take(answer ?? Appearance(), isLive: isLive)
      }
    }
  }

  /// If none of them answers, the portal's last answer stands.
  private func ask(_ backends: ArraySlice<BusEndpoint>, isLive: Bool) {
    guard let backend = backends.first else { return }
    watched?.ask("ReadAll", AppearancePortal.question, at: backend) { [weak self] reply in
      guard let reply, reply.first?[AppearancePortal.namespace] != nil else {
        return self?.ask(backends.dropFirst(), isLive: isLive) ?? ()
      }
      self?.take(AppearancePortal.read(reply), isLive: isLive)
    }
  }

  /// The services that the portal has its answers from, this desktop's own first.
  ///
  /// The portal refuses a process whose memory is protected, as a password prompt's is, because it
  /// cannot look into that for a sandbox. These do not look.
  private var backends: [BusEndpoint] {
    // Anything else could not be part of a name on the bus.
    let desktops = environment.desktops.filter {
      $0.utf8.count < 64 && $0.utf8.allSatisfy((UInt8(ascii: "a")...UInt8(ascii: "z")).contains)
    }
    return (desktops + ["darkman", "xapp", "gtk"]).map {
      BusEndpoint(
        name: "org.freedesktop.impl.portal.desktop." + $0, path: AppearancePortal.settings.path,
        interface: "org.freedesktop.impl.portal.Settings")
    }
  }

  private func take(_ new: Appearance, isLive: Bool) {
    answer = new
    onChange(isLive)
    remember(new)
  }

  private func remember(_ answer: Appearance) {
    // That variable is one process's own, and hides the desktop's theme.
    memory?.store(answer, beside: environment["GTK_THEME"] == nil ? desktop : nil)
  }
}

extension Color {
  /// From red, green and blue, if there are just those and each is from 0 to 1.
  init?(parts: [Double?]) {
    let valid = parts.compactMap { $0 }.filter { (0...1).contains($0) }
    guard parts.count == 3, valid.count == 3 else { return nil }
    self.init(red: valid[0], green: valid[1], blue: valid[2])
  }
}
