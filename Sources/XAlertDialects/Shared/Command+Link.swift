import CXAlertGio
import Glibc
import XAlertCommand
import XAlertKit
import XAlertSupport

extension Command {
  static let link: Command = Command(
    "link", "DIR",
    summary:
      "make links in DIR that act as zenity, xmessage, kdialog, askpass and pinentry"
  ) { (arguments) throws(AlertError) in
    let folder = arguments.rawOperands[0]
    guard !folder.isEmpty else { throw .dialect(.noLinkFolder) }
    guard let program = Files.resolved("/proc/self/exe") else {
      throw .dialect(.ownFileNotFound(cause: systemError))
    }
    // A failure shows when the first link is made.
    g_mkdir_with_parents(folder.cString, 0o777)
    var (made, taken): ([SystemText], [String]) = ([], [])
    for name in Dialect.linkNames {
      let path = FilePath.join(folder, SystemText(name))
      if symlink(program.cString, path.cString) == 0 {
        made.append([path, program].joined(separator: " -> "))
      } else if errno != EEXIST {
        throw .dialect(.linkNotMade(path.text, cause: systemError))
      } else if !Files.isOwnProgram(path) {
        taken.append(name)
      }
    }
    var exit = Exit(status: taken.isEmpty ? 0 : 1, lines: made)
    if !taken.isEmpty {
      exit.complaint = DialectError.linksTaken(taken, folder: folder.text).description
    }
    return .exit(exit)
  }
}
