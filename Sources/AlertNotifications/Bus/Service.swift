import AlertCommand
import AlertSupport
import XAlertKit

/// The object on the bus: the standard interface, and our own for pausing and the history.
@MainActor
final class Service {
  static let standard: SessionBus.Address = SessionBus.Address(
    name: "org.freedesktop.Notifications", path: "/org/freedesktop/Notifications",
    interface: "org.freedesktop.Notifications")
  static let control: SessionBus.Address = SessionBus.Address(
    name: standard.name, path: standard.path, interface: "xalert.Notifications1")

  private static let introspectable: String = "org.freedesktop.DBus.Introspectable"
  private static let capabilities: [String] = [
    "actions", "body", "body-hyperlinks", "body-markup", "icon-static",
    "x-canonical-private-synchronous", "x-dunst-stack-tag",
  ]

  let dispatcher: Dispatcher
  private let bus: SessionBus

  init(on bus: SessionBus, presenter: AlertPresenter) {
    self.bus = bus
    dispatcher = Dispatcher(presenter: presenter) { signal in
      switch signal {
      case .closed(let id, let reason):
        bus.broadcast(
          "NotificationClosed", [.number(id), .number(reason.rawValue)], from: Service.standard)
      case .invoked(let id, let key):
        bus.broadcast("ActionInvoked", [.number(id), .text(key)], from: Service.standard)
      }
    }
  }

  func answer(_ call: BusMessage) {
    guard call.path == Service.standard.path else {
      return bus.refuse(call, as: "UnknownObject", "the only object is \(Service.standard.path)")
    }
    // A call need not name its interface.
    func isFor(_ interface: String) -> Bool { (call.interface ?? interface) == interface }
    if isFor(Service.standard.interface), answerStandard(call) { return }
    if isFor(Service.control.interface), answerControl(call) { return }
    if isFor(Service.introspectable), call.member == "Introspect" {
      return bus.reply(to: call, with: [.text(Service.description)])
    }
    bus.refuse(call, as: "UnknownMethod", "there is no such method; Introspect lists them")
  }

  private func answerStandard(_ call: BusMessage) -> Bool {
    switch call.member {
    // The rest is read leniently, since dbus-send cannot write the hints' proper type.
    case "Notify" where call.signature.hasPrefix("susss"):
      dispatcher.post(Notification(call.read())) { bus.reply(to: call, with: [.number($0)]) }
    case "Notify":
      bus.refuse(call, as: "InvalidArgs", "Notify takes susssasa{sv}i")
    case "CloseNotification":
      guard let id = call.read().first?.integer.flatMap(UInt32.init(exactly:)) else {
        bus.refuse(call, as: "InvalidArgs", "CloseNotification takes an id, as u")
        break
      }
      dispatcher.close(id, reason: .called)
      bus.reply(to: call)
    case "GetCapabilities":
      bus.reply(to: call, with: [.texts(Service.capabilities)])
    case "GetServerInformation":
      let facts = [Daemon.name, "xalert", Program.version, "1.2"]
      bus.reply(to: call, with: facts.map(BusArgument.text))
    default: return false
    }
    return true
  }

  private func answerControl(_ call: BusMessage) -> Bool {
    var reply: [BusArgument] = []
    switch call.member {
    case "Pause": dispatcher.setPaused(true)
    case "Resume": dispatcher.setPaused(false)
    case "CloseAll": dispatcher.closeAll(reason: .dismissed)
    case "GetStatus":
      reply = [.text(dispatcher.isPaused ? "paused" : "on"), .number(UInt32(dispatcher.openCount))]
    // Bytes, because markup can spell characters that a D-Bus string cannot hold.
    case "GetHistory": reply = [.bytes(Array(dispatcher.history.json.text.utf8))]
    default: return false
    }
    bus.reply(to: call, with: reply)
    return true
  }
}

extension Service {
  /// Clients such as gdbus take the arguments' types from this.
  fileprivate static var description: String {
    func member(_ kind: String, _ name: String, takes: String = "", gives: String = "") -> String {
      func arguments(_ list: String, _ direction: String) -> String {
        list.split(separator: " ").map { $0.split(separator: ":") }.map {
          "<arg name=\"\($0[0])\" type=\"\($0[1])\" direction=\"\(direction)\"/>"
        }.joined()
      }
      return
        "<\(kind) name=\"\(name)\">\(arguments(takes, "in"))\(arguments(gives, "out"))</\(kind)>"
    }
    let notify =
      "app_name:s replaces_id:u app_icon:s summary:s body:s actions:as hints:a{sv} expire_timeout:i"
    return """
      <node>
      <interface name="\(standard.interface)">
      \(member("method", "Notify", takes: notify, gives: "id:u"))
      \(member("method", "CloseNotification", takes: "id:u"))
      \(member("method", "GetCapabilities", gives: "capabilities:as"))
      \(member("method", "GetServerInformation", gives: "name:s vendor:s version:s spec_version:s"))
      \(member("signal", "NotificationClosed", gives: "id:u reason:u"))
      \(member("signal", "ActionInvoked", gives: "id:u action_key:s"))
      </interface>
      <interface name="\(control.interface)">
      \(member("method", "Pause"))
      \(member("method", "Resume"))
      \(member("method", "CloseAll"))
      \(member("method", "GetStatus", gives: "state:s open:u"))
      \(member("method", "GetHistory", gives: "json:ay"))
      </interface>
      <interface name="\(introspectable)">
      \(member("method", "Introspect", gives: "xml:s"))
      </interface>
      </node>

      """
  }
}
