import XAlertBus
import XAlertCommand
import XAlertKit

/// The object on the bus, and its standard interface.
@MainActor
struct NotificationService {
  nonisolated static let standard: BusEndpoint = BusEndpoint(
    name: "org.freedesktop.Notifications", path: "/org/freedesktop/Notifications",
    interface: "org.freedesktop.Notifications")

  private static let capabilities: [String] =
    ["actions", "body", "body-hyperlinks", "body-markup", "icon-static", "sound"]
    + Notification.tagHints

  let server: Server
  private let bus: BusConnection

  init(on bus: BusConnection, presenter: AlertPresenter, arguments: Arguments) {
    self.bus = bus
    let dispatcher = Dispatcher(presenter: presenter) { signal in
      switch signal {
      case .closed(let id, let reason):
        bus.broadcast(
          "NotificationClosed", [.uint32(id), .uint32(reason.rawValue)], from: Self.standard)
      case .invoked(let id, let key):
        if let token = presenter.display.makeActivationToken() {
          bus.broadcast("ActivationToken", [.uint32(id), .text(token)], from: Self.standard)
        }
        bus.broadcast("ActionInvoked", [.uint32(id), .text(key)], from: Self.standard)
      }
    }
    server = Server(dispatcher, arguments: arguments)
    let (control, dunst) = (
      ControlService(bus: bus, server: server), DunstService(bus: bus, server: server)
    )
    let herald = StatusHerald(of: server) { old, new in
      control.announce(new)
      dunst.announce(new, after: old)
    }
    server.onChange = { herald.follow() }
    server.onForget = { dunst.announceForgetting($0, count: $1) }
    bus.export([interface, control.interface, dunst.interface], at: Self.standard.path)
  }

  private var interface: BusInterface {
    let parts =
      "app_name:s replaces_id:u app_icon:s summary:s body:s actions:as hints:a{sv} expire_timeout:i"
    return BusInterface(
      Self.standard.interface,
      [
        BusInterface.Member("Notify", takes: parts, gives: "id:u", handler: notify),
        bus.command("CloseNotification", takes: "id:u") { (call) throws(DaemonError) in
          server.dispatcher.close(try call.number(), reason: .called)
        },
        bus.query("GetCapabilities", gives: "capabilities:as") { _ in
          [.array(Self.capabilities.map(BusArgument.text), of: "s")]
        },
        bus.query("GetServerInformation", gives: "name:s vendor:s version:s spec_version:s") { _ in
          [Daemon.name, "xalert", Program.version, "1.2"].map(BusArgument.text)
        },
        BusInterface.Member("NotificationClosed", gives: "id:u reason:u"),
        BusInterface.Member("ActivationToken", gives: "id:u activation_token:s"),
        BusInterface.Member("ActionInvoked", gives: "id:u action_key:s"),
      ])
  }

  private func notify(_ call: BusMessage) {
    // The rest is read leniently, since dbus-send cannot write the hints' proper type.
    guard call.signature.hasPrefix("susss") else {
      return bus.refuse(call, as: "InvalidArgs", "Notify takes susssasa{sv}i")
    }
    server.post(Notification(call.arguments)) { bus.reply(to: call, with: [.uint32($0)]) }
  }
}
