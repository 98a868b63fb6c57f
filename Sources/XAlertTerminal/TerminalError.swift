import XAlertCore

/// What can go wrong with a terminal.
enum TerminalError: CustomStringConvertible {
  case missing, gone, inBackground

  var description: String {
    switch self {
    case .missing: "there is no terminal to fall back on (ssh gives one with -t)"
    case .gone:
      "the terminal has hung up or has been left to another job; ask in the foreground of an open one"
    case .inBackground:
      "a background job cannot ask on the terminal; bring it back with 'fg', or give 'timeout' its --foreground"
    }
  }
}

extension AlertError {
  static func terminal(_ error: TerminalError) -> AlertError {
    AlertError(error == .gone ? .displayLost : .noDisplay, error.description)
  }
}
