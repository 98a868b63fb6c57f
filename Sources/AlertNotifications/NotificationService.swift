import AlertBus
import AlertCommand
import XAlertKit

/// The object on the bus: the standard interface, and our own for pausing and the history.
@MainActor
struct NotificationService {
  nonisolated static let standard: BusEndpoint = BusEndpoint(
    name: "org.freedesktop.Notifications", path: "/org/freedesktop/Notifications",
    interface: "org.freedesktop.Notifications")
  static let control: BusEndpoint = BusEndpoint(
    name: standard.name, path: standard.path, interface: "xalert.Notifications1")

  private static let capabilities: [String] = [
    "actions", "body", "body-hyperlinks", "body-markup", "icon-static",
    "x-canonical-private-synchronous", "x-dunst-stack-tag",
  ]

  let dispatcher: Dispatcher
  private let bus: BusConnection

  init(on bus: BusConnection, presenter: AlertPresenter) {
    self.bus = bus
    dispatcher = Dispatcher(presenter: presenter) { signal in
      switch signal {
      case .closed(let id, let reason):
        bus.broadcast(
          "NotificationClosed", [.uint32(id), .uint32(reason.rawValue)], from: Self.standard)
      case .invoked(let id, let key):
        bus.broadcast("ActionInvoked", [.uint32(id), .text(key)], from: Self.standard)
      }
    }
    bus.export([standardInterface, controlInterface], at: Self.standard.path)
  }

  private var standardInterface: BusInterface {
    let parts =
      "app_name:s replaces_id:u app_icon:s summary:s body:s actions:as hints:a{sv} expire_timeout:i"
    return BusInterface(
      Self.standard.interface,
      [
        BusInterface.Member("Notify", takes: parts, gives: "id:u", handler: notify),
        BusInterface.Member("CloseNotification", takes: "id:u", handler: close),
        query("GetCapabilities", gives: "capabilities:as") {
          [.array(Self.capabilities.map(BusArgument.text), of: "s")]
        },
        query("GetServerInformation", gives: "name:s vendor:s version:s spec_version:s") {
          [Daemon.name, "xalert", Program.version, "1.2"].map(BusArgument.text)
        },
        BusInterface.Member("NotificationClosed", gives: "id:u reason:u"),
        BusInterface.Member("ActionInvoked", gives: "id:u action_key:s"),
      ])
  }

  private var controlInterface: BusInterface {
    BusInterface(
      Self.control.interface,
      [
        command("Pause") { dispatcher.setPaused(true) },
        command("Resume") { dispatcher.setPaused(false) },
        command("CloseAll") { dispatcher.closeAll(reason: .dismissed) },
        query("GetStatus", gives: "state:s open:u") {
          [.text(dispatcher.isPaused ? "paused" : "on"), .uint32(UInt32(dispatcher.openCount))]
        },
        // Bytes, because markup can spell characters that a D-Bus string cannot hold.
        query("GetHistory", gives: "json:ay") {
          [.bytes(Array(dispatcher.history.json.text.utf8))]
        },
      ])
  }

  private func notify(_ call: BusMessage) {
    // The rest is read leniently, since dbus-send cannot write the hints' proper type.
    guard call.signature.hasPrefix("susss") else {
      return bus.refuse(call, as: "InvalidArgs", "Notify takes susssasa{sv}i")
    }
    dispatcher.post(Notification(call.arguments)) { bus.reply(to: call, with: [.uint32($0)]) }
  }

  private func close(_ call: BusMessage) {
    guard let id = call.arguments.first?.integer.flatMap(UInt32.init(exactly:)) else {
      return bus.refuse(call, as: "InvalidArgs", "CloseNotification takes an id, as u")
    }
    dispatcher.close(id, reason: .called)
    bus.reply(to: call)
  }

  private func query(
    _ name: String, gives: String, _ answer: @escaping @MainActor () -> [BusArgument]
  ) -> BusInterface.Member {
    BusInterface.Member(name, gives: gives) { bus.reply(to: $0, with: answer()) }
  }

  private func command(_ name: String, _ action: @escaping @MainActor () -> Void)
    -> BusInterface.Member
  {
    query(name, gives: "") {
      action()
      return []
    }
  }
}
