import XAlertCommand
import XAlertKit
import XAlertSupport

/// Takes the toasts that commands on this display hand over. A command that waits keeps its line
/// open, and its toast goes when that closes, however the command has ended.
@MainActor
final class ToastService {
  /// More than can have a notification open. Past it, a command shows its toast itself.
  private static let lineLimit: Int = 256

  private let server: Server
  private var lines: [ObjectIdentifier: LineChannel] = [:]

  init(for server: Server, environment: Environment) {
    self.server = server
    server.dispatcher.presenter.display.server
      .flatMap { ServerSocket(on: $0, environment: environment) }?.listen(accept)
  }

  /// Each command that still waits then shows its toast itself.
  func end() { lines.values.forEach(close) }

  private func accept(_ line: LineChannel) {
    guard lines.count < ToastService.lineLimit else { return line.close() }
    lines[ObjectIdentifier(line)] = line
    var caller: Caller?
    line.read { [self] json in
      line.send(ToastReply.heard.json)
      guard let caller else { return caller = take(json, from: line) }
      if let isStopped = json["stopped"]?.bool { server.dispatcher.set(caller, stopped: isStopped) }
    } onEnd: { [self] in
      guard let caller else { return close(line) }
      server.dispatcher.withdraw(caller)
    }
  }

  private func take(_ json: JSON, from line: LineChannel) -> Caller? {
    // A command that has given up on us has shown its toast itself.
    guard !line.isHungUp, let request = ToastRequest(json) else {
      close(line)
      return nil
    }
    let caller = Caller(request) { [weak self, weak line] reply in
      guard let line else { return }
      line.send(reply.json)
      switch reply {
      case .heard, .warning: break
      case .placed: if request.wait != .ending { self?.close(line) }
      case .ended: self?.close(line)
      }
    }
    if server.dispatcher.hasRoom(for: request) {
      server.post(Notification(from: caller)) { _ in }
    } else {
      let cause = DaemonError.tooManyToasts(limit: Program.processLimit)
      caller.finish(.failed(AlertError(.queueFull, cause.description)))
    }
    return caller
  }

  private func close(_ line: LineChannel) {
    line.close()
    lines[ObjectIdentifier(line)] = nil
  }
}
