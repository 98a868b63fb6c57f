import Glibc
import XAlertKit
import XAlertSupport

/// A user of this machine.
package struct Account: Equatable, Sendable {
  package let name: String
  package let id: uid_t
  let group: gid_t
  let home: String

  package init(name: String, id: uid_t, group: gid_t, home: String) {
    (self.name, self.id, self.group, self.home) = (name, id, group, home)
  }

  /// The account with this name, or else with this number.
  init?(named name: String) {
    self.init(getpwnam(name.systemString) ?? uid_t(name).flatMap { getpwuid($0) })
  }

  init?(id: uid_t) { self.init(getpwuid(id)) }

  private init?(_ entry: UnsafeMutablePointer<passwd>?) {
    guard let entry = entry?.pointee else { return nil }
    self.init(
      name: SystemText(cString: entry.pw_name).text, id: entry.pw_uid, group: entry.pw_gid,
      home: SystemText(cString: entry.pw_dir).text)
  }

  /// Runs `body` with this user's rights to files, or gives `nil` if they cannot be had.
  func withRights<Value>(_ body: () -> Value) -> Value? {
    let (user, ownGroup) = (geteuid(), getegid())
    guard user != id else { return body() }
    defer { precondition(seteuid(user) == 0 && setegid(ownGroup) == 0) }
    return setegid(group) == 0 && seteuid(id) == 0 ? body() : nil
  }

  /// Turns a process of root's into this user's, for good.
  func become() throws(AlertError) {
    guard getuid() != id else { return }
    // The user must get nothing that root had open, nor a way to type on root's terminal.
    for descriptor in Files.inheritedDescriptors { close(descriptor) }
    // The sockets that remain are our own, and the system's bus takes one of them for root's.
    for descriptor in Files.names(in: "/proc/self/fd").compactMap({ Int32($0) })
    where descriptor > STDERR_FILENO {
      shutdown(descriptor, Int32(SHUT_RDWR))
    }
    let terminal = open("/dev/tty", O_RDONLY | O_CLOEXEC | O_NONBLOCK)
    if terminal >= 0 {
      // A session's leader that lets go of its terminal hangs up on its own group.
      let handler = signal(SIGHUP, SIG_IGN)
      _ = ioctl(terminal, UInt(TIOCNOTTY))
      signal(SIGHUP, handler)
      close(terminal)
    }
    guard initgroups(name.systemString, group) == 0, setgid(group) == 0, setuid(id) == 0 else {
      throw .user(.cannotBecome(name, cause: systemError))
    }
  }
}
