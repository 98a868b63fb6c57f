/// What the desktop's services say of the session that owns a display.
package enum SessionState: Sendable {
  /// They have not answered yet.
  case unknown
  case open
  /// The shell shows something of its own in place of the windows, such as GNOME's overview.
  case behindShell
  /// A lock has been asked for, and may never come.
  case locking
  /// It is locked, or another session has its screen.
  case locked

  package var hidesWindows: Bool { self != .unknown && self != .open }
}

/// Knows of the locks that a display cannot see.
@MainActor
package protocol SessionSource: AnyObject {
  /// It is `unknown` only until shortly after the first picture.
  var state: SessionState { get }

  /// Asks again, and calls `done` once `state` is up to date, or soon if no answer comes.
  func catchUp(_ done: @escaping @MainActor () -> Void)
}

/// The server behind a display, by which its session is found.
package struct DisplayServer: Equatable, Sendable {
  /// A process on this machine.
  package struct Process: Equatable, Sendable {
    package let id: Int
    package let user: UInt32

    package init(id: Int, user: UInt32) { (self.id, self.user) = (id, user) }
  }

  /// The X display's name, if it is one.
  package let xName: String?
  /// Whether a Wayland compositor shows it, directly or through XWayland.
  package let isWayland: Bool
  /// Who listens at its socket. For XWayland that is the compositor.
  package let process: Process?

  package init(xName: String?, isWayland: Bool, process: Process?) {
    (self.xName, self.isWayland, self.process) = (xName, isWayland, process)
  }
}
