import AlertBus
import Glibc

/// A logind on a private bus, with one session at the seat or none.
@MainActor
package final class MockLogind {
  package var seated: (user: uid_t, display: String)?
  /// What sends a program here in place of the system's bus.
  package let variables: [String: String]
  private let scratch: Scratch
  private let bus: BusConnection

  /// How many programs are connected, apart from this one.
  package var clientCount: Int {
    let names = bus.callAndWait("ListNames", at: .driver)?.first?.list?.compactMap(\.text) ?? []
    return names.count { $0.hasPrefix(":") && $0 != bus.uniqueName }
  }

  package init(on desktop: XvfbDesktop) throws {
    scratch = try Scratch()
    let sessionBus = desktop.environment["DBUS_SESSION_BUS_ADDRESS"]
    try desktop.startBus(in: scratch)
    let address = desktop.environment["DBUS_SESSION_BUS_ADDRESS"] ?? ""
    desktop.environment["DBUS_SESSION_BUS_ADDRESS"] = sessionBus
    variables = ["DBUS_SYSTEM_BUS_ADDRESS": address]
    bus = try BusConnection(address: address)
    let (name, path) = ("org.freedesktop.login1", "/org/freedesktop/login1")
    let list = BusInterface.Member("ListSessions") { [self] call in
      let rows: [BusArgument] = [seated].compactMap { $0 }.map {
        .structure([.text("c7"), .uint32($0.user), .text(""), .text("seat0"), .path(path + "/c7")])
      }
      bus.reply(to: call, with: [.array(rows, of: "(susso)")])
    }
    bus.export([BusInterface(name + ".Manager", [list])], at: path)
    let properties = [
      BusInterface.Property("Class", type: "s") { .text("user") },
      BusInterface.Property("Active", type: "b") { .bool(true) },
      BusInterface.Property("Display", type: "s") { [self] in .text(seated?.display ?? "") },
    ]
    bus.export([BusInterface(name + ".Session", [], properties: properties)], at: path + "/c7")
    guard bus.claim(name) else { throw TestFailure("logind's name is taken") }
  }
}
