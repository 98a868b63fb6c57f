/// How a request ended. Every request ends exactly once.
public enum AlertOutcome<Response> {
  /// The content finished with a response.
  case answered(Response)
  /// The alert went away with no answer.
  case dismissed(DismissReason)
  /// The alert could not be shown, or its display was lost.
  case failed(AlertError)

  /// The response, if there is one.
  public var response: Response? {
    if case .answered(let response) = self { response } else { nil }
  }
}

extension AlertOutcome: Sendable where Response: Sendable {}
extension AlertOutcome: Equatable where Response: Equatable {}
extension AlertOutcome: Encodable where Response: Encodable {}
extension AlertOutcome: Decodable where Response: Decodable {}

/// Why an alert went away with no answer.
public enum DismissReason: String, Codable, Sendable {
  /// The user backed out: Escape, the window's close button, or a prompt's Cancel.
  case cancelled
  /// The user clicked beside the panel, and the caller allowed that.
  case backdropClick
  /// A handle, the presenter, a cancelled task or `xalert dismiss` took it back.
  case withdrawn
  /// ``AlertOptions/timeout`` ran out, or ``AlertOptions/deadline`` came.
  case timeout
  /// ``AlertOptions/maxWait`` ran out.
  case waitedTooLong
}

/// A failure, with one line that names the cause and the fix.
public struct AlertError: Error, Hashable, Codable, Sendable, CustomStringConvertible {
  /// The class of failure.
  public enum Kind: String, Codable, Sendable {
    /// No display could be opened.
    case noDisplay
    /// The display went away.
    case displayLost
    /// Too many processes are waiting on the display.
    case queueFull
    /// The request makes no sense, or is past a limit.
    case invalid
  }

  public let kind: Kind
  /// One line for the user, which names the cause.
  public let description: String

  /// The same line, under the name that Foundation's errors have.
  public var localizedDescription: String { description }

  /// An error for content or a display of your own to throw.
  public init(_ kind: Kind, _ description: String) {
    self.kind = kind
    self.description = description
  }

  package static func invalid(_ description: String) -> AlertError {
    AlertError(.invalid, description)
  }
}
