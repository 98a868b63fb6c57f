import XAlertCore

/// What can go wrong with a terminal.
extension AlertError {
  static let noTerminal: AlertError = AlertError(
    .noDisplay, "there is no terminal to fall back on (ssh gives one with -t)")
  static let terminalGone: AlertError = AlertError(
    .displayLost,
    "the terminal has hung up or has been left to another job; ask in the foreground of an open one"
  )
  static let inBackground: AlertError = AlertError(
    .noDisplay,
    "a background job cannot ask on the terminal; bring it back with 'fg', or give 'timeout' its --foreground"
  )
}
