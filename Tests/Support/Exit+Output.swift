import AlertCommand
import AlertSupport

extension Exit {
  /// What goes to stdout, as text.
  package var output: String { Charset.current.decode(bytes) }
}
