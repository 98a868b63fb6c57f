import XAlertBus

/// Our own interface, which the commands of `xalert-notifyd` call. An id of 0 names none.
@MainActor
struct ControlService {
  nonisolated static let endpoint: BusEndpoint = NotificationService.standard.with(
    interface: "xalert.Notifications1")

  let bus: BusConnection
  let server: Server

  var interface: BusInterface {
    let dispatcher = server.dispatcher
    return BusInterface(
      Self.endpoint.interface,
      [
        bus.command("Pause", takes: "all:b") { server.pauseLevel = level(askedBy: $0) },
        bus.command("Resume") { _ in server.pauseLevel = 0 },
        bus.command("Toggle", takes: "all:b") {
          server.pauseLevel = server.pauseLevel > 0 ? 0 : level(askedBy: $0)
        },
        bus.command("CloseAll") { _ in dispatcher.closeAll(reason: .dismissed) },
        bus.query("ClearHistory", gives: "failure:s") { _ in
          do throws(DaemonError) { try server.forget() } catch { return [.text(error.description)] }
          return [.text("")]
        },
        attempt("Close") { id, _ in dispatcher.dismiss(id) },
        attempt("Pop") { id, _ in dispatcher.pop(id) },
        attempt("Invoke", takes: "id:u action:s") { id, call in
          let name = call.arguments.dropFirst().first?.text ?? ""
          return dispatcher.act(on: id, action: name.isEmpty ? nil : name)
        },
        bus.query("GetCounts", gives: Status.signature) { _ in Status(of: server).arguments },
        // Bytes, because markup can spell characters that a D-Bus string cannot hold.
        bus.query("GetHistory", gives: "json:ay") { _ in
          [.bytes(Array(dispatcher.history.json.text.utf8))]
        },
        BusInterface.Member("Changed", gives: Status.signature),
      ])
  }

  func announce(_ status: Status) {
    bus.broadcast("Changed", status.arguments, from: Self.endpoint)
  }

  /// A second pause never lets through what the first has held.
  private func level(askedBy call: BusMessage) -> UInt32 {
    let isFull = call.arguments.first?.integer == 1
    return max(server.pauseLevel, isFull ? Server.fullPause : Server.usualPause)
  }

  private func attempt(
    _ name: String, takes: String = "id:u",
    _ action: @escaping @MainActor (UInt32?, BusMessage) -> Bool
  ) -> BusInterface.Member {
    bus.query(name, takes: takes, gives: "done:b") { (call) throws(DaemonError) in
      let id = try call.number()
      return [.bool(action(id == 0 ? nil : id, call))]
    }
  }
}
