import XAlertKit
import XAlertSupport

/// What can keep a test from having its desktop, its input or its reference.
package enum HarnessError: CustomStringConvertible {
  case missing(String, package: String)
  case didNotStart(String, saying: String)
  case noFolder(cause: String)
  case noFontsIn(String)
  case notPrivate
  case unknownKey(String)
  case fullLayout
  case notAName(String)
  case noControl(String, in: String, among: [String])
  case disabled(String)
  case outOfView(String)

  package var description: String {
    switch self {
    case .missing(let thing, let package):
      "\(thing) is not installed; install the package \(package)"
    case .didNotStart(let program, let words):
      "\(program) did not start\(words.isEmpty ? "" : ": " + words); check that it runs by itself"
    case .noFolder(let cause):
      "cannot make a temporary folder: \(cause); set TMPDIR to one that you can write"
    case .noFontsIn(let folder):
      "there is no font file in '\(folder)'; give a folder of .otf or .ttf files"
    case .notPrivate:
      "real input works only on a test's private desktop; run the test with 'xalert xvfb -- COMMAND'"
    case .unknownKey(let name):
      "'\(name)' is not a key; give a name such as return, ctrl+a or f2, or that of an X keysym"
    case .fullLayout: "the keyboard's layout has no room for more characters; use 'xalert fill'"
    case .notAName(let name):
      "'\(name)' cannot name a reference; give a name such as welcome or setup/welcome"
    case .noControl(let name, let title, let names):
      "'\(title)' has no control '\(name)'; use one of \(names.quoted)"
    case .disabled(let label):
      "'\(label)' is disabled; fill in what the alert asks for, or wait out its delay"
    case .outOfView(let label): "'\(label)' is scrolled out of view; reach it with the key Tab"
    }
  }
}

extension AlertError {
  package static func harness(_ error: HarnessError) -> AlertError { .invalid(error.description) }
}

extension [String] {
  /// Each once and in quotes, for a message.
  var quoted: String {
    var seen: Set<String> = []
    return filter { !$0.isEmpty && seen.insert($0).inserted }.prefix(40).map(\.quoted)
      .joined(separator: ", ")
  }
}

extension String {
  var quoted: String { "'" + (count > 120 ? prefix(120) + "…" : self) + "'" }
}
