import XAlertCommand
import XAlertSupport

extension Exit {
  /// What goes to stdout, as text.
  package var output: String { Charset.current.decode(bytes) }
}
