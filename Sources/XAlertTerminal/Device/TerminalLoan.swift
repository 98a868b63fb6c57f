import Glibc
import XAlertSupport

/// The foreground, which a progress bar lends to a question from its own command. That runs in a
/// group of its own, which no shell knows of and so no `fg` could bring forward.
package struct TerminalLoan {
  private static let variable: String = "_XALERT_BAR"

  /// The bar's process group.
  let lender: pid_t
  private let descriptor: Int32

  /// `nil` unless this process runs under a bar that has the foreground now.
  init?(on descriptor: Int32) {
    guard let bar = Environment.variable(TerminalLoan.variable).flatMap({ pid_t($0) }), bar > 0,
      case let group = getpgid(bar), group > 0, group == tcgetpgrp(descriptor), group != getpgrp()
    else { return nil }
    (lender, self.descriptor) = (group, descriptor)
  }

  /// Offers it to the programs that this process starts. Of nested bars the outer one has it.
  package static func offer() { setenv(variable, String(getpid()), 0) }

  func begin() { TerminalModes.evenInBackground { tcsetpgrp(descriptor, getpgrp()) } }

  func end() {
    if tcgetpgrp(descriptor) == getpgrp() { tcsetpgrp(descriptor, lender) }
  }
}
