import CXAlertX11
import Glibc
import XAlertSupport
import XAlertWindowing

/// The launch that started this process, which a launcher shows as busy until it is completed.
@MainActor
final class StartupNotification {
  private let connection: Connection
  private(set) var id: StartupID?

  /// Takes the launch's id out of the environment, so that no child claims it too.
  init(on connection: Connection) {
    (self.connection, id) = (connection, StartupID(Environment.rawVariable(StartupID.variable)))
    unsetenv(StartupID.variable)
  }

  /// Tells the window manager what a window that is about to be mapped came of. One that no
  /// launcher started was asked for just now.
  func introduce(_ window: Window) {
    let atoms = connection.atoms
    if let id {
      connection.set(atoms[.startupID], of: window, bytes: id.bytes[...], type: atoms[.utf8])
    }
    guard let time = id?.time.map(Time.init) ?? connection.serverClock.now else { return }
    connection.set(atoms[.userTime], of: window, numbers: [time])
  }

  /// Ends the launch, the first time that it is called.
  func complete() {
    guard let id, connection.isAlive else { return }
    self.id = nil
    let escaped = id.bytes.flatMap { "\"\\".utf8.contains($0) ? [UInt8(ascii: "\\"), $0] : [$0] }
    broadcast(Array("remove: ID=\"".utf8) + escaped + Array("\"".utf8))
  }

  fileprivate func broadcast(_ text: [UInt8]) {
    let message = text + [0]
    // Receivers join the pieces of a message by the window that they name.
    let sender = connection.makeHiddenWindow()
    let pieceSize = MemoryLayout.size(ofValue: XEvent().xclient.data.b)
    for start in stride(from: 0, to: message.count, by: pieceSize) {
      let type = connection.atoms[start == 0 ? .startupInfoBegin : .startupInfo]
      let piece = Array(message[start...].prefix(pieceSize))
      connection.send(type, piece, for: sender, toRoot: PropertyChangeMask)
    }
    connection.destroy(sender)
  }
}

extension Session {
  /// An id for a program that the user has just asked for. A window manager lets that take the
  /// focus by the time at its end.
  func makeStartupID() -> String? {
    guard let time = connection.serverClock.now else { return nil }
    let id = "xalert-\(getpid())-\(time)_TIME\(time)"
    // A native Wayland program can use only an id that the compositor has heard of.
    if kind == .xWayland {
      startup.broadcast(Array("new: ID=\(id) NAME=xalert SCREEN=\(connection.screen)".utf8))
      connection.sync()
    }
    return id
  }
}
