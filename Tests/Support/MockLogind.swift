import Glibc
import XAlertBus

/// A logind on a private bus, with one session at the seat or none.
@MainActor
package final class MockLogind {
  package static let sessionID: String = "c7"
  private static let name: String = "org.freedesktop.login1"
  private static let manager: BusEndpoint = endpoint("Manager", at: "")
  private static let session: BusEndpoint = endpoint("Session", at: "/session/" + sessionID)
  private static let seat: BusEndpoint = endpoint("Seat", at: "/seat/seat0")
  private static let user: BusEndpoint = endpoint("User", at: "/user/self")

  /// A session with no display is a Wayland one.
  package var seated: (user: uid_t, display: String)?
  /// Whether the session's virtual terminal is the one in front.
  package var isActive: Bool = true {
    didSet { announce("Active", isActive) }
  }
  /// What the desktop last said with `SetLockedHint`.
  package var isLocked: Bool = false {
    didSet { announce("LockedHint", isLocked) }
  }
  /// Whether the machine is about to sleep.
  package var isSleeping: Bool = false {
    didSet { bus.broadcast("PrepareForSleep", [.bool(isSleeping)], from: MockLogind.manager) }
  }
  /// What sends a program here in place of the system's bus.
  package let variables: [String: String]
  package let bus: BusConnection
  private var scratch: Scratch?

  /// How many programs are connected, apart from this one.
  package var clientCount: Int {
    let names = bus.callAndWait("ListNames", at: .driver)?.first?.list?.compactMap(\.text) ?? []
    return names.count { $0.hasPrefix(":") && $0 != bus.uniqueName }
  }

  /// Starts a bus for it, which ends with the desktop.
  package convenience init(on desktop: XvfbDesktop) throws {
    let scratch = try Scratch()
    let sessionBus = desktop.environment["DBUS_SESSION_BUS_ADDRESS"]
    try desktop.startBus(in: scratch)
    let address = desktop.environment["DBUS_SESSION_BUS_ADDRESS"] ?? ""
    desktop.environment["DBUS_SESSION_BUS_ADDRESS"] = sessionBus
    try self.init(address: address)
    self.scratch = scratch
  }

  package init(address: String) throws {
    variables = ["DBUS_SYSTEM_BUS_ADDRESS": address]
    bus = try BusConnection(address: address)
    exportManager()
    exportSession()
    let session = BusArgument.structure([
      .text(MockLogind.sessionID), .path(MockLogind.session.path),
    ])
    export(MockLogind.seat, [], [BusInterface.Property("ActiveSession", type: "(so)") { session }])
    export(MockLogind.user, [], [BusInterface.Property("Display", type: "(so)") { session }])
    guard bus.claim(MockLogind.name) else { throw TestFailure("logind's name is taken") }
  }

  /// Does as `loginctl lock-session` or `loginctl unlock-session`.
  package func ask(toLock: Bool) {
    bus.broadcast(toLock ? "Lock" : "Unlock", [], from: MockLogind.session)
  }

  private static func endpoint(_ interface: String, at path: String) -> BusEndpoint {
    BusEndpoint(
      name: name, path: "/org/freedesktop/login1" + path, interface: "\(name).\(interface)")
  }

  private func exportManager() {
    let (id, session) = (MockLogind.sessionID, MockLogind.session)
    let list = BusInterface.Member("ListSessions") { [self] call in
      let rows: [BusArgument] = [seated].compactMap { $0 }.map {
        .structure([.text(id), .uint32($0.user), .text(""), .text("seat0"), .path(session.path)])
      }
      bus.reply(to: call, with: [.array(rows, of: "(susso)")])
    }
    let objects = [
      "GetSession": session, "GetSessionByPID": session, "GetSeat": MockLogind.seat,
      "GetUser": MockLogind.user,
    ]
    let finders = objects.map { member, object in
      BusInterface.Member(member) { [self] call in
        let isKnown = [id, "auto", "self", "seat0"].contains(call.arguments.first?.text ?? id)
        guard seated != nil, isKnown else { return bus.refuse(call, as: "Failed", "there is none") }
        bus.reply(to: call, with: [.path(object.path)])
      }
    }
    let sleeping = BusInterface.Property("PreparingForSleep", type: "b") { [self] in
      .bool(isSleeping)
    }
    export(MockLogind.manager, [list] + finders, [sleeping])
  }

  private func exportSession() {
    let hint = BusInterface.Member("SetLockedHint", takes: "locked:b") { [self] call in
      isLocked = call.arguments.first?.number == 1
      bus.reply(to: call)
    }
    let properties = [
      BusInterface.Property("Id", type: "s") { .text(MockLogind.sessionID) },
      BusInterface.Property("Class", type: "s") { .text("user") },
      BusInterface.Property("Remote", type: "b") { .bool(false) },
      BusInterface.Property("Seat", type: "(so)") {
        .structure([.text("seat0"), .path(MockLogind.seat.path)])
      },
      BusInterface.Property("User", type: "(uo)") { [self] in
        .structure([.uint32(seated?.user ?? 0), .path(MockLogind.user.path)])
      },
      BusInterface.Property("Type", type: "s") { [self] in
        .text(seated?.display == "" ? "wayland" : "x11")
      },
      BusInterface.Property("Display", type: "s") { [self] in .text(seated?.display ?? "") },
      BusInterface.Property("Active", type: "b") { [self] in .bool(isActive) },
      BusInterface.Property("State", type: "s") { [self] in .text(isActive ? "active" : "online") },
      BusInterface.Property("LockedHint", type: "b") { [self] in .bool(isLocked) },
    ]
    // The real one answers at `auto` too, but sends signals only from the session's own path.
    for object in [MockLogind.session, MockLogind.endpoint("Session", at: "/session/auto")] {
      export(object, [hint], properties)
    }
  }

  private func export(
    _ object: BusEndpoint, _ members: [BusInterface.Member], _ properties: [BusInterface.Property]
  ) {
    bus.export([BusInterface(object.interface, members, properties: properties)], at: object.path)
  }

  private func announce(_ property: String, _ value: Bool) {
    let session = MockLogind.session
    bus.broadcast(
      "PropertiesChanged",
      [.text(session.interface), .options([property: .bool(value)]), .array([], of: "s")],
      from: BusEndpoint(
        name: session.name, path: session.path, interface: "org.freedesktop.DBus.Properties"))
  }
}
