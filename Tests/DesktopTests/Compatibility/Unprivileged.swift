import Glibc
import TestSupport

/// A home for programs that refuse to run as root. Anyone else runs them as they are.
final class Unprivileged {
  let home: Scratch

  init() throws {
    home = try Scratch()
    if getuid() == 0, let user = getpwnam("nobody")?.pointee {
      chown(home.path, user.pw_uid, user.pw_gid)
    }
  }

  var variables: [String: String] { ["HOME": home.path, "XDG_RUNTIME_DIR": home.path] }

  func command(_ words: [String]) -> [String] {
    getuid() == 0
      ? ["setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"] + words : words
  }
}
