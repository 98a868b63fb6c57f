import AlertCore
import CX11
import Glibc

/// All the tickets on a display. Each is a hidden window, which the server removes with its process.
@MainActor
final class TicketBoard: EventListener {
  /// Ticket windows are made at this x and y, so that one is recognised as soon as it is created.
  private static let corner: Int32 = -2417

  /// Called after events have settled, if any ticket has changed.
  var onChange: (@MainActor () -> Void)?
  /// The focus that the latest alert of another process meant to give back.
  private(set) var lastSavedFocus: Window?
  /// The focus that this process means to give back.
  var savedFocus: Window? {
    didSet {
      for serial in own.keys where own[serial]?.record.ticket.opening != nil {
        edit(serial) { _ in }
      }
    }
  }

  private(set) var foreign: [Window: TicketRecord] = [:]
  private var own: [Int: (window: Window, record: TicketRecord)] = [:]
  private let connection: Connection
  private var dirty: Set<Window> = []
  private var hasChanged: Bool = false

  init(on connection: Connection) {
    self.connection = connection
    connection.add(self)
  }

  var records: [TicketRecord] { foreign.values + own.values.map(\.record) }
  var isIdle: Bool { own.isEmpty }

  subscript(serial: Int) -> TicketRecord? { own[serial]?.record }

  func publish(_ notice: TicketNotice) {
    let serial = notice.ticket.id.serial
    if own[serial] == nil {
      let window = connection.makeHiddenWindow(at: TicketBoard.corner, events: PropertyChangeMask)
      own[serial] = (window, TicketRecord(notice: notice, pid: 0))
    }
    edit(serial) { ($0.notice, $0.pid) = (notice, Int(getpid())) }
  }

  func edit(_ serial: Int, _ change: (inout TicketRecord) -> Void) {
    guard let (window, old) = own[serial] else { return }
    var record = old
    change(&record)
    record.savedFocus = record.ticket.opening == nil ? nil : savedFocus
    guard record != old else { return }
    own[serial]?.record = record
    hasChanged = true
    connection.set(connection.atoms[.ticket], of: window, text: record.text)
  }

  func withdraw(_ serial: Int) {
    guard let removed = own.removeValue(forKey: serial) else { return }
    connection.destroy(removed.window)
    hasChanged = true
  }

  func markSkipped(_ id: Ticket.ID) {
    guard let window = foreign.first(where: { $0.value.ticket.id == id })?.key else { return }
    foreign[window]?.notice.ticket.isSkipped = true
    connection.set(connection.atoms[.skipped], of: window, numbers: [1])
  }

  /// Reads every ticket afresh. Returns those of other processes that were made before ours.
  @discardableResult
  func scan() -> [TicketRecord] {
    let ours = Set(own.values.map(\.window))
    let all = connection.children(of: connection.root)
    let others = all.filter { !ours.contains($0) }
    let marks = connection.properties(others.map { ($0, connection.atoms[.ticket]) }, limit: 0)
    read(Set(zip(others, marks).filter { $1 != nil }.map(\.0)).union(foreign.keys))
    return all.prefix { !ours.contains($0) }.compactMap { foreign[$0] }
  }

  /// Stops following other processes, so that they do not wake one that has no alerts.
  func forget() {
    for window in foreign.keys where connection.isAlive {
      XSelectInput(connection.display, window, 0)
    }
    (foreign, dirty, lastSavedFocus) = ([:], [], nil)
  }

  func handle(_ event: XEvent) {
    switch event.type {
    case CreateNotify
    where event.xcreatewindow.x == TicketBoard.corner && event.xcreatewindow.y == TicketBoard.corner:
      dirty.insert(event.xcreatewindow.window)
    case DestroyNotify where foreign[event.xdestroywindow.window] != nil:
      dirty.insert(event.xdestroywindow.window)
    case PropertyNotify where event.xproperty.atom == connection.atoms[.ticket]:
      dirty.insert(event.xproperty.window)
    case PropertyNotify where event.xproperty.atom == connection.atoms[.skipped]:
      let window = event.xproperty.window
      dirty.insert(window)
      // Seeing the mark proves that we are awake, so we take it off.
      if event.xproperty.state == PropertyNewValue,
        own.values.contains(where: { $0.window == window })
      {
        XDeleteProperty(connection.display, window, event.xproperty.atom)
      }
    default: break
    }
  }

  func eventsDidSettle() {
    if !dirty.isEmpty { read(dirty.subtracting(own.values.map(\.window))) }
    dirty = []
    guard hasChanged else { return }
    hasChanged = false
    onChange?()
  }

  /// Subscribes first and then looks, so that no change falls between the two. A destroyed
  /// window is read too, since the next process to connect may have reused its id.
  private func read(_ windows: Set<Window>) {
    guard connection.isAlive else { return }
    for window in windows {
      XSelectInput(connection.display, window, PropertyChangeMask | StructureNotifyMask)
    }
    let wanted = windows.flatMap {
      [($0, connection.atoms[.ticket]), ($0, connection.atoms[.skipped])]
    }
    let values = connection.properties(wanted)
    for (index, window) in windows.enumerated() {
      let record = values[2 * index].flatMap {
        TicketRecord(text: $0.text, isSkipped: values[2 * index + 1] != nil)
      }
      if record != foreign[window] { hasChanged = true }
      foreign[window] = record
      lastSavedFocus = record?.savedFocus ?? lastSavedFocus
    }
  }
}
