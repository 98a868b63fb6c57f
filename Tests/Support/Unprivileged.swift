import Glibc

/// A home for programs that refuse to run as root. Anyone else runs them as they are.
package final class Unprivileged {
  package let home: Scratch

  package init() throws {
    home = try Scratch()
    if getuid() == 0, let user = getpwnam("nobody")?.pointee {
      chown(home.path, user.pw_uid, user.pw_gid)
    }
  }

  package var variables: [String: String] { ["HOME": home.path, "XDG_RUNTIME_DIR": home.path] }

  package func command(_ words: [String]) -> [String] {
    getuid() == 0
      ? ["setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"] + words : words
  }
}
