import CXAlertX11
import XAlertCore
import XAlertSharing
import XAlertSupport

/// Carries tickets and requests in the properties of hidden windows, which the server removes with
/// their process.
final class X11Transport: EventListener, SharingTransport {
  /// Ticket windows are made at this x and y, so that one is recognised as soon as it is created.
  private static let corner: Int32 = -2417

  let address: Int
  var onChange: (@MainActor ([StoredTicket]) -> Void)?
  var onRequest: (@MainActor (String) -> String?)?
  private var own: [Int: Window] = [:]
  private var followed: Set<Window> = []
  private var dirty: Set<Window> = []
  /// The root's children at the last scan, apart from our own.
  private var lastSeen: Set<Window>
  private var hasScanned: Bool = false
  private var askers: [Window: @MainActor (String) -> Void] = [:]

  /// Requests come to `controlWindow`. A process that only asks needs none.
  init(on connection: Connection, controlWindow: Window = 0) {
    (address, lastSeen) = (Int(controlWindow), Set(connection.greeting.windows))
    super.init(on: connection)
  }

  func store(_ text: String?, as serial: Int) {
    guard let text else { return own.removeValue(forKey: serial).map(connection.destroy) ?? () }
    let window =
      own[serial]
      ?? connection.makeHiddenWindow(at: X11Transport.corner, events: PropertyChangeMask)
    own[serial] = window
    connection.serverClock.noteAnnouncement()
    connection.set(atoms[.ticket], of: window, text: text)
  }

  /// Windows are listed in the order that they were made.
  func scan() -> [StoredTicket] {
    let ours = Set(own.values)
    // Most windows were there last time, so asking them shares the list's round trip.
    let askedChildren = connection.askChildren(ofEach: [root])
    let asked = lastSeen
    var others = connection.windows(among: Array(asked), with: atoms[.ticket])
    let all = askedChildren()[0]
    lastSeen = Set(all.filter { !connection.owns($0) })
    // A window may be made before we watch the root, and get its ticket after we have looked. One
    // that only asks has nothing else to tell it of that, so it goes by the window's place.
    let askedPlaces = connection.askFacts(about: address == 0 && !hasScanned ? Array(lastSeen) : [])
    hasScanned = true
    others += connection.windows(among: Array(lastSeen.subtracting(asked)), with: atoms[.ticket])
    let corner = Int(X11Transport.corner)
    others += askedPlaces().filter { ($0.frame.x, $0.frame.y) == (corner, corner) }.map(\.id)
    return read(followed.union(others), earlier: Set(all.prefix { !ours.contains($0) }))
  }

  func stopFollowing() {
    for window in followed { connection.select(0, on: window) }
    (followed, dirty) = ([], [])
  }

  func markSkipped(_ key: UInt) {
    connection.set(atoms[.skipped], of: key, numbers: [1])
  }

  func ask(_ address: Int, _ request: String, reply: @escaping @MainActor (String) -> Void)
    -> AlertTimer
  {
    let window = connection.makeHiddenWindow()
    askers[window] = reply
    connection.set(atoms[.request], of: window, text: request)
    connection.send(atoms[.request], [window], for: Window(address))
    return AlertTimer { [self] in
      askers[window] = nil
      connection.destroy(window)
    }
  }

  func present(among addresses: [Int]) -> [Int] {
    connection.facts(about: addresses.map(Window.init)).map { Int($0.id) }
  }

  func flush() { connection.flush() }
  func checkAlive() throws(AlertError) { try connection.checkAlive() }

  override func handle(_ event: XEvent) {
    let (window, corner) = (event.xany.window, X11Transport.corner)
    switch event.type {
    case CreateNotify where (event.xcreatewindow.x, event.xcreatewindow.y) == (corner, corner):
      dirty.insert(event.xcreatewindow.window)
    case DestroyNotify where followed.contains(event.xdestroywindow.window):
      dirty.insert(event.xdestroywindow.window)
    case PropertyNotify where event.xproperty.atom == atoms[.ticket]:
      dirty.insert(window)
    case PropertyNotify where event.xproperty.atom == atoms[.skipped]:
      dirty.insert(window)
      // Seeing the mark proves that we are awake, so we take it off.
      if event.xproperty.state == PropertyNewValue, own.values.contains(window) {
        XDeleteProperty(display, window, atoms[.skipped])
      }
    case ClientMessage where event.xclient.message_type == atoms[.request]:
      let asker = Window(UInt32(truncatingIfNeeded: event.xclient.data.l.0))
      // Earlier events are acted on only once they have settled, and may end the state "ready".
      _ = connection.after(.zero) { [weak self] in self?.answer(asker) }
    case ClientMessage where event.xclient.message_type == atoms[.reply]:
      askers[window]?(connection.property(atoms[.reply], of: window, limit: 1 << 30)?.text ?? "")
    default: break
    }
  }

  override func eventsDidSettle() {
    let others = exchange(&dirty, with: []).filter { !connection.owns($0) }
    let changes = others.isEmpty ? [] : read(others)
    onChange?(changes)
  }

  private func answer(_ asker: Window) {
    guard
      let request = connection.property(atoms[.request], of: asker, limit: JSONParser.sizeLimit),
      let reply = onRequest?(request.text)
    else { return }
    // A reply can say "ready" before the ticket does.
    connection.serverClock.noteAnnouncement()
    XDeleteProperty(display, asker, atoms[.request])
    connection.set(atoms[.reply], of: asker, text: reply)
    connection.send(atoms[.reply], [asker], for: asker)
  }

  /// Subscribes first and then looks, so that no change falls between the two. A destroyed
  /// window is read too, since the next process to connect may have reused its id.
  private func read(_ windows: Set<Window>, earlier: Set<Window> = []) -> [StoredTicket] {
    guard connection.isAlive else { return [] }
    for window in windows {
      connection.select(PropertyChangeMask | StructureNotifyMask, on: window)
    }
    let values = connection.properties(
      windows.flatMap { [($0, atoms[.ticket]), ($0, atoms[.skipped])] })
    return windows.enumerated().map { index, window in
      let text = values[2 * index]?.text
      if text == nil { followed.remove(window) } else { followed.insert(window) }
      return StoredTicket(
        key: window, text: text, isSkipped: values[2 * index + 1] != nil,
        isEarlier: earlier.contains(window))
    }
  }
}
