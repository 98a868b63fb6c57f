import XAlertKit

/// What can go wrong with a request for files, or with the portal that is to show it.
package enum FileError: CustomStringConvertible {
  case noPatterns(String)
  case noPortal
  case portalLost
  case notLocal(String)

  package var description: String {
    switch self {
    case .noPatterns(let text): "must have a pattern, as in 'Images | *.png *.jpg', not '\(text)'"
    case .noPortal:
      "no file chooser portal answers, so the built-in picker is shown; install xdg-desktop-portal, or set picker to builtin"
    case .portalLost:
      "the file chooser portal went away before it answered; try again, or set picker to builtin"
    case .notLocal(let address):
      "the portal chose '\(address)', which has no path; choose a file on a mounted disk"
    }
  }
}
