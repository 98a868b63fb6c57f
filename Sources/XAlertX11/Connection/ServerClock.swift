import CXAlertX11
import XAlertCore

/// Reads the server's counters, to tell on our clock when an event or the last key happened.
/// Requests go out ahead of need, so that opening an alert waits for none of them.
@MainActor
final class ServerClock {
  /// How long two machines' clocks are trusted to keep pace.
  private static let readingLife: Duration = .seconds(30)

  private unowned let connection: Connection
  private var listRequest: xcb_sync_list_system_counters_cookie_t?
  private var counters: [String: UInt32]?
  private var reading: (server: Time, local: Duration, doubt: Duration)?
  /// The last few requests that told others of an alert's state, and when each was made.
  private var announcements: [(serial: UInt, time: Duration)] = []

  init(on connection: Connection) {
    self.connection = connection
  }

  /// Asks for the list of counters, and does not wait for it.
  func prepare() {
    guard counters == nil, listRequest == nil, connection.offers(xalert_sync_extension())
    else { return }
    xcb_discard_reply(connection.xcb, xcb_sync_initialize(connection.xcb, 3, 1).sequence)
    listRequest = xcb_sync_list_system_counters(connection.xcb)
  }

  /// The server's time, for requests that want a real one. `nil` if the server has gone.
  var now: Time? { ask("SERVERTIME")?().map(Time.init) }

  func noteAnnouncement() {
    let latest = (XNextRequest(connection.display), connection.clock.now)
    announcements = announcements.suffix(7) + [latest]
  }

  /// When an event happened. It errs towards the past, but not to before an announcement that the
  /// server had seen by then: a key that is pressed on hearing "ready" must count.
  func moment(of event: (time: Time, serial: UInt)) -> Duration {
    let start = connection.clock.now
    // A slow reply may mean that we stalled, and so is used only once.
    let isFresh = reading.map {
      start - $0.local < ServerClock.readingLife && $0.doubt < .milliseconds(50)
    }
    if isFresh != true, let server = now {
      reading = (server, start, connection.clock.now - start + .milliseconds(2))
    }
    guard let reading else { return start }
    let offset = Int32(bitPattern: UInt32(truncatingIfNeeded: event.time &- reading.server))
    let earliest = reading.local + .milliseconds(offset)
    let known = announcements.last { event.serial >= $0.serial }?.time ?? earliest
    return min(start, known.clamped(earliest, earliest + reading.doubt))
  }

  /// Asks when a key was last used. The result waits for the answer, and must be called once.
  func askForLastKey() -> () -> Duration? {
    // Device 3 is always the core keyboard. The general counter is also reset by the pointer.
    let idleTime = ask("DEVICEIDLETIME 3") ?? ask("IDLETIME")
    return { [clock = connection.clock] in idleTime?().map { clock.now - .milliseconds($0) } }
  }

  private func ask(_ name: String) -> (() -> UInt32?)? {
    guard connection.isAlive, let counter = counter(named: name) else { return nil }
    let cookie = xcb_sync_query_counter(connection.xcb, counter)
    connection.noteRoundTrip()
    return { [connection] in
      take(xcb_sync_query_counter_reply(connection.xcb, cookie, nil))?.counter_value.lo
    }
  }

  func counter(named name: String) -> UInt32? {
    prepare()
    if let request = listRequest {
      listRequest = nil
      counters = take(xcb_sync_list_system_counters_reply(connection.xcb, request, nil)) { reply in
        ServerClock.parse(
          UnsafeRawBufferPointer(start: reply + 1, count: 4 * Int(reply.pointee.length)))
      }
    }
    return counters?[name]
  }

  /// XCB's own iterator misplaces the names, because its structure is padded.
  private static func parse(_ list: UnsafeRawBufferPointer) -> [String: UInt32] {
    var (counters, offset): ([String: UInt32], Int) = ([:], 0)
    while offset + 14 <= list.count {
      let length = Int(list.loadUnaligned(fromByteOffset: offset + 12, as: UInt16.self))
      let name = String(decoding: list.dropFirst(offset + 14).prefix(length), as: UTF8.self)
      counters[name] = list.loadUnaligned(fromByteOffset: offset, as: UInt32.self)
      offset += (14 + length + 3) & ~3
    }
    return counters
  }
}
