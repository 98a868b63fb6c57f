import AlertCommand
import AlertSupport
import Glibc
import XAlertKit

extension Command {
  static let link: Command = Command(
    "link", "DIR", count: 1...1,
    summary: "make links in DIR that stand in for zenity, xmessage, kdialog and ssh-askpass"
  ) { (arguments) throws(AlertError) in
    let folder = arguments.operands[0]
    guard !folder.isEmpty else { throw .invalid("DIR is empty; name one, such as ~/.local/bin") }
    guard let program = OwnProgram.path else {
      throw .invalid("cannot find xalert's own file: \(systemError); check that /proc is mounted")
    }
    makeFolders(folder)
    var (made, taken): (String, [String]) = ("", [])
    for name in Dialect.all.flatMap(\.links) {
      let path = folder + (folder.hasSuffix("/") ? "" : "/") + name
      if symlink(program.systemString, path.systemString) == 0 {
        made += "\(path) -> \(program)\n"
      } else if errno != EEXIST {
        throw .invalid("cannot make '\(path)': \(systemError); name a folder that you can write to")
      } else if !OwnProgram.isReached(by: path) {
        taken.append(name)
      }
    }
    guard !taken.isEmpty else { return .exit(Exit(output: made)) }
    let complaint =
      "'\(folder)' already has \(taken.joined(separator: ", ")), left as found; "
      + "use a folder that is earlier on PATH"
    return .exit(Exit(status: 1, output: made, complaint: complaint))
  }

  /// A failure shows when the first link is made.
  private static func makeFolders(_ path: String) {
    for end in path.indices.filter({ path[$0] == "/" }) + [path.endIndex] {
      mkdir(String(path[..<end]).systemString, 0o777)
    }
  }
}
