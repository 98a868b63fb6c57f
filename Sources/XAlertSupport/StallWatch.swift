import Dispatch
import Glibc
import Synchronization
import XAlertCore

/// Hangs up on the display when the event loop has stood still for two seconds. The loop gives
/// signs of life, and a thread looks for them, only for as long as there is something to hang up.
@MainActor
package final class StallWatch: LoopWatch {
  private struct State {
    var hangUp: HangUp?
    var hasHungUp: Bool = false
    var hasThread: Bool = false
    /// Counting looks, and not time, leaves out any time for which the process was stopped.
    var looks: Int = 0
    var patience: Int = StallWatch.usualPatience
  }

  nonisolated private static let lookMilliseconds: Int = 500
  nonisolated private static let usualPatience: Int = 4

  nonisolated private let state: Mutex<State> = Mutex(State())
  private var timer: AlertTimer?

  package init() {}

  package var hasHungUp: Bool {
    get { state.withLock { $0.hasHungUp } }
    set { state.withLock { $0.hasHungUp = newValue } }
  }

  package func watch(_ hangUp: HangUp?) {
    timer.take()?.cancel()
    let needsThread = state.withLock { state in
      (state.hangUp, state.looks) = (hangUp, 0)
      return hangUp != nil && !exchange(&state.hasThread, with: true)
    }
    if needsThread { DispatchQueue(label: "xalert.stall").async { [self] in while look() {} } }
    if hangUp != nil { scheduleSignOfLife() }
  }

  private func scheduleSignOfLife() {
    timer = DispatchClock.main.schedule(after: .milliseconds(StallWatch.lookMilliseconds)) {
      [self] in
      state.withLock { state in
        if !state.hasHungUp { (state.looks, state.patience) = (0, StallWatch.usualPatience) }
      }
      scheduleSignOfLife()
    }
  }

  /// Returns whether to look again.
  nonisolated private func look() -> Bool {
    usleep(UInt32(StallWatch.lookMilliseconds * 1000))
    return state.withLock { state in
      state.looks += 1
      if state.looks > state.patience, let hangUp = state.hangUp.take() {
        state.hasHungUp = true
        // Over a slow link the opening itself may be what took so long, and it must succeed in the end.
        state.patience *= 2
        hangUp()
      }
      state.hasThread = state.hangUp != nil
      return state.hasThread
    }
  }
}

/// A copy of a socket's descriptor, which so stays valid whatever its owner does meanwhile.
package final class SocketEnd: Sendable {
  private let descriptor: Int32

  package init(of socket: Int32) { descriptor = fcntl(socket, F_DUPFD_CLOEXEC, 3) }

  deinit { close(descriptor) }

  /// What has already arrived can still be read.
  package func hangUp() { shutdown(descriptor, Int32(SHUT_RDWR)) }
}
