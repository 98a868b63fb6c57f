import AlertCommand
import AlertSupport
import Glibc
import XAlertKit

extension Command {
  static let link: Command = Command(
    "link", "DIR",
    summary: "make links in DIR that stand in for zenity, xmessage, kdialog and ssh-askpass"
  ) { (arguments) throws(AlertError) in
    let folder = arguments.operands[0]
    guard !folder.isEmpty else { throw .dialect(.noLinkFolder) }
    guard let program = OwnProgram.path else {
      throw .dialect(.ownFileNotFound(cause: systemError))
    }
    makeFolders(folder)
    var (made, taken): (String, [String]) = ("", [])
    for name in Dialect.all.flatMap(\.links) {
      let path = folder + (folder.hasSuffix("/") ? "" : "/") + name
      if symlink(program.systemString, path.systemString) == 0 {
        made += "\(path) -> \(program)\n"
      } else if errno != EEXIST {
        throw .dialect(.linkNotMade(path, cause: systemError))
      } else if !OwnProgram.isReached(by: path) {
        taken.append(name)
      }
    }
    guard !taken.isEmpty else { return .exit(Exit(output: made)) }
    let complaint = DialectError.linksTaken(taken, folder: folder).description
    return .exit(Exit(status: 1, output: made, complaint: complaint))
  }

  /// A failure shows when the first link is made.
  private static func makeFolders(_ path: String) {
    for end in path.indices.filter({ path[$0] == "/" }) + [path.endIndex] {
      mkdir(String(path[..<end]).systemString, 0o777)
    }
  }
}
