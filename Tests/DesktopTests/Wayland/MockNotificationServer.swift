import XAlertBus
import XAlertTestSupport

/// A notification server in the test's process. As GNOME's does, it ignores timeouts, and lets
/// nobody replace the notification of a program that is still on the bus.
@MainActor
final class MockNotificationServer {
  struct Posted {
    let sender: String
    let summary: String
    let body: String
    let actions: [String]
    let hints: BusValue
    let timeout: Int?
  }

  var capabilities = ["actions", "body", "body-markup"]
  private(set) var open: [Int: Posted] = [:]
  /// How many ids it has given out.
  private(set) var count = 0
  private let bus: BusConnection

  init(address: String) throws {
    bus = try BusConnection(address: address)
    let members = [
      BusInterface.Member("GetCapabilities") { [self] in
        bus.reply(to: $0, with: [.array(capabilities.map(BusArgument.text), of: "s")])
      },
      BusInterface.Member("Notify") { [self] call in
        let owner = call.arguments[1].integer.flatMap { open[$0] }?.sender
        guard let owner, owner != call.sender else { return post(call) }
        bus.call("NameHasOwner", [.text(owner)], at: .driver) { [self] reply in
          guard reply?.first?.integer == 1 else { return post(call) }
          bus.refuse(call, as: "InvalidArgs", "that is another program's")
        }
      },
      BusInterface.Member("CloseNotification") { [self] in
        close($0.arguments[0].integer ?? 0, reason: 3)
        bus.reply(to: $0)
      },
    ]
    bus.export([BusInterface(PrivateBus.name, members)], at: PrivateBus.service.path)
    guard bus.claim(PrivateBus.name) else { throw TestFailure("the server's name is taken") }
  }

  /// Presses the button with this label, or with an empty one the notification itself.
  func press(_ label: String, of id: Int) throws {
    guard let actions = open[id]?.actions, let place = actions.lastIndex(of: label) else {
      throw TestFailure("notification \(id) has no action '\(label)'")
    }
    bus.broadcast(
      "ActionInvoked", [.uint32(UInt32(id)), .text(actions[place - 1])], from: PrivateBus.service)
    close(id, reason: 2)
  }

  func close(_ id: Int, reason: UInt32) {
    open[id] = nil
    bus.broadcast(
      "NotificationClosed", [.uint32(UInt32(id)), .uint32(reason)], from: PrivateBus.service)
  }

  func leave() { _ = bus.callAndWait("ReleaseName", [.text(PrivateBus.name)], at: .driver) }

  private func post(_ call: BusMessage) {
    guard call.signature == "susssasa{sv}i" else { return bus.refuse(call, as: "InvalidArgs", "") }
    let parts = call.arguments
    let replaced = parts[1].integer.flatMap { open[$0] == nil ? nil : $0 }
    if replaced == nil { count += 1 }
    open[replaced ?? count] = Posted(
      sender: call.sender ?? "", summary: parts[3].text ?? "", body: parts[4].text ?? "",
      actions: parts[5].list?.compactMap(\.text) ?? [], hints: parts[6], timeout: parts[7].integer)
    bus.reply(to: call, with: [.uint32(UInt32(replaced ?? count))])
  }
}
