import AlertCore
import Glibc

/// Turns signals into calls on the main actor. For programs only: a library leaves signals alone.
@MainActor
package enum Signals {
  private static var actions: [Int32: @MainActor (Int32) -> Void] = [:]

  /// Calls `action` on SIGINT, SIGTERM and SIGHUP. A second signal ends a program that is stuck.
  package static func onTermination(_ action: @escaping @MainActor (Int32) -> Void)
    throws(AlertError)
  {
    // `nohup` asks for SIGHUP to stay ignored.
    let isHangUpIgnored =
      unsafeBitCast(signal(SIGHUP, SIG_IGN), to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self)
    for number in [SIGINT, SIGTERM] + (isHangUpIgnored ? [] : [SIGHUP]) {
      try on(number, once: true, action)
    }
  }

  package static func on(
    _ number: Int32, once: Bool = false, _ action: @escaping @MainActor (Int32) -> Void
  ) throws(AlertError) {
    if actions.isEmpty { try listen() }
    actions[number] = action
    var handling = sigaction()
    handling.__sigaction_handler.sa_handler = forward
    handling.sa_flags = SA_RESTART | (once ? Int32(bitPattern: SA_RESETHAND) : 0)
    sigaction(number, &handling, nil)
  }

  private static func listen() throws(AlertError) {
    let pipe = try Pipe()
    signalPipe = pipe.writeEnd
    _ = DispatchClock.main.watch(pipe.readEnd) {
      var number: UInt8 = 0
      guard Pipe.isReadable(pipe.readEnd), read(pipe.readEnd, &number, 1) == 1 else { return }
      actions[Int32(number)]?(Int32(number))
    }
  }
}

/// Set once, before any handler is installed.
nonisolated(unsafe) private var signalPipe: Int32 = -1

private func forward(_ number: Int32) {
  let saved = errno
  var byte = UInt8(truncatingIfNeeded: number)
  _ = write(signalPipe, &byte, 1)
  errno = saved
}
