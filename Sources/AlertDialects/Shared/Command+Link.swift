import AlertCommand
import AlertSupport
import Glibc
import XAlertKit

extension Command {
  static let link: Command = Command(
    "link", "DIR",
    summary:
      "make links in DIR that act as zenity, xmessage, kdialog, askpass and pinentry"
  ) { (arguments) throws(AlertError) in
    let folder = arguments.operands[0]
    guard !folder.isEmpty else { throw .dialect(.noLinkFolder) }
    guard let program = realpath("/proc/self/exe", nil) else {
      throw .dialect(.ownFileNotFound(cause: systemError))
    }
    defer { free(program) }
    // A failure shows when the first link is made.
    for end in folder.indices.filter({ folder[$0] == "/" }) + [folder.endIndex] {
      mkdir(String(folder[..<end]).systemString, 0o777)
    }
    var (made, taken): (String, [String]) = ("", [])
    for name in Dialect.all.flatMap(\.links) {
      let path = folder + (folder.hasSuffix("/") ? "" : "/") + name
      if symlink(program, path.systemString) == 0 {
        made += "\(path) -> \(String(systemString: program))\n"
      } else if errno != EEXIST {
        throw .dialect(.linkNotMade(path, cause: systemError))
      } else if !Files.isOwnProgram(path) {
        taken.append(name)
      }
    }
    guard !taken.isEmpty else { return .exit(Exit(output: made)) }
    let complaint = DialectError.linksTaken(taken, folder: folder).description
    return .exit(Exit(status: 1, output: made, complaint: complaint))
  }
}
