import XAlertKit
import XAlertSupport

/// What the server tells the command that has handed it a toast.
package enum ToastReply: Equatable, Sendable {
  /// It has read a line, and so is not frozen.
  case heard
  /// Something was wrong with an option, such as the monitor, and the toast shows all the same.
  case warning(String)
  /// The toast is up, held back or waiting for room.
  case placed(wasShown: Bool)
  case ended(AlertOutcome<ToastAnswer>, wasShown: Bool)

  private static let endings: [String: AlertOutcome<ToastAnswer>] = [
    "click": .answered(.click), "cancelled": .dismissed(.cancelled),
    "withdrawn": .dismissed(.withdrawn), "timeout": .dismissed(.timeout),
    "waited": .dismissed(.waitedTooLong),
  ]
  private static let failures: [String: AlertError.Kind] = [
    "no-display": .noDisplay, "display-lost": .displayLost, "full": .queueFull, "invalid": .invalid,
  ]

  package var json: JSON {
    switch self {
    case .heard: return .object([])
    case .warning(let text): return JSON(["warning": .string(text)])
    case .placed(let wasShown): return JSON(["shown": .bool(wasShown)])
    case .ended(.answered(.button(let index)), let wasShown):
      return JSON(["shown": .bool(wasShown), "button": .integer(index)])
    case .ended(.failed(let error), let wasShown):
      let kind = ToastReply.failures.first { $0.value == error.kind }?.key ?? ""
      return JSON([
        "shown": .bool(wasShown), "failure": .string(kind), "cause": .string(error.description),
      ])
    case .ended(let outcome, let wasShown):
      let ending = ToastReply.endings.first { $0.value == outcome }?.key ?? "cancelled"
      return JSON(["shown": .bool(wasShown), "ending": .string(ending)])
    }
  }

  package init(_ json: JSON) {
    let failure = json["failure"]?.string.map {
      AlertError(ToastReply.failures[$0] ?? .displayLost, json["cause"]?.string ?? "")
    }
    let outcomes: [AlertOutcome<ToastAnswer>?] = [
      json["button"]?.integer.map { .answered(.button($0)) }, failure.map { .failed($0) },
      json["ending"]?.string.map { ToastReply.endings[$0] ?? .dismissed(.withdrawn) },
    ]
    switch (outcomes.compactMap { $0 }.first, json["shown"]?.bool) {
    case (let outcome?, let wasShown): self = .ended(outcome, wasShown: wasShown ?? false)
    case (nil, let wasShown?): self = .placed(wasShown: wasShown)
    case (nil, nil): self = json["warning"]?.string.map(ToastReply.warning) ?? .heard
    }
  }
}
