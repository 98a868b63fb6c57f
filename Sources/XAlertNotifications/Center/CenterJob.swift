import XAlertBus
import XAlertCommand
import XAlertKit

/// The center in a process of its own, so that the server never holds its pixels and fonts.
struct CenterJob: Job {
  let client: Client
  let records: [Record]
  let options: AlertOptions

  func start(_ presenter: AlertPresenter, finish: @escaping Finish) {
    let center = Center(records, on: presenter, options: options) { request in
      switch request {
      case .invoke(let id, let key): finish(client.invoke(key, of: id))
      case .pop(let id): finish(client.pop(id))
      case .close(let id): _ = client.close(id)
      case .clearHistory: _ = client.clearHistory()
      }
    } end: { error in
      finish(error.map(Exit.init) ?? Exit())
    }
    client.follow { _ in
      client.bus.call("GetHistory", at: ControlService.endpoint) { reply in
        if let reply { center.records = Client.records(in: reply) }
      }
    } onEnd: {
      finish($0)
    }
    center.showList()
  }
}
