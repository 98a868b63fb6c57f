import XAlertBus
import XAlertCommand
import XAlertKit
import XAlertSupport

/// A command's line to the running server.
@MainActor
struct Client {
  let bus: BusConnection
  /// What errors call the command.
  private let command: String

  init(for command: String) throws(AlertError) {
    (bus, self.command) = (try BusConnection(), command)
  }

  static func historyBytes(in reply: [BusValue]) -> [UInt8] {
    if case .bytes(let bytes) = reply.first { bytes } else { Array("[]".utf8) }
  }

  static func records(in reply: [BusValue]) -> [Record] {
    let json = try? JSONParser.parse(String(decoding: historyBytes(in: reply), as: UTF8.self))
    return (json?.array ?? []).compactMap(Record.init)
  }

  var unanswered: Exit {
    DaemonError.unanswered(command: command, owner: bus.owner(of: Daemon.busName)).exit
  }

  func reply(to method: String, _ arguments: [BusArgument] = []) -> [BusValue]? {
    bus.callAndWait(method, arguments, at: ControlService.endpoint)
  }

  /// Calls `method`, and ends as `ending` says.
  func call(
    _ method: String, _ arguments: [BusArgument] = [],
    ending: ([BusValue]) -> Exit = { _ in Exit() }
  ) -> Exit {
    reply(to: method, arguments).map(ending) ?? unanswered
  }

  func close(_ id: UInt32?) -> Exit { attempt("Close", id, or: .notOpen(id)) }
  func pop(_ id: UInt32?) -> Exit { attempt("Pop", id, or: .notInHistory(id)) }

  func clearHistory() -> Exit {
    call("ClearHistory") { reply in
      let failure = reply.first?.text ?? ""
      return failure.isEmpty ? Exit() : Exit(status: 1, complaint: failure)
    }
  }

  func invoke(_ action: String?, of id: UInt32?) -> Exit {
    attempt("Invoke", id, [.text(action ?? "")], or: .noAction(action, id: id))
  }

  /// Reports each change from now on, until the server or the bus goes.
  func follow(
    onEnd: @escaping @MainActor (Exit) -> Void, onChange: @escaping @MainActor (Status) -> Void
  ) {
    bus.listen(for: "Changed", from: ControlService.endpoint) { onChange(Status($0.arguments)) }
    bus.watchServer { onEnd(DaemonError.serverGone.exit) }
    bus.onLoss = { onEnd(DaemonError.busGone.exit) }
  }

  /// The center runs in a process of its own, so that the server never holds its pixels and fonts.
  func center(of records: [Record], options: AlertOptions) -> any Job {
    ClosureJob { presenter, finish in
      let center = Center(records, on: presenter, options: options) { request in
        switch request {
        case .invoke(let id, let key): finish(invoke(key, of: id))
        case .pop(let id): finish(pop(id))
        case .close(let id): _ = close(id)
        case .clearHistory: if case let exit = clearHistory(), exit.status != 0 { finish(exit) }
        }
      } end: {
        finish($0.map { Exit($0) } ?? Exit())
      }
      follow(onEnd: finish) { _ in
        bus.call("GetHistory", at: ControlService.endpoint) { reply in
          if let reply { center.records = Client.records(in: reply) }
        }
      }
      center.showList()
    }
  }

  private func attempt(
    _ method: String, _ id: UInt32?, _ more: [BusArgument] = [], or refusal: DaemonError
  ) -> Exit {
    call(method, [.uint32(id ?? 0)] + more) { $0.first?.integer == 1 ? Exit() : refusal.exit }
  }
}
