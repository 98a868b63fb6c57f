import XAlertCore
import XAlertSupport

/// A connection to an X server or a compositor, as far as the two are alike.
@MainActor
package protocol DisplayLink: AnyObject {
  /// Whether the other end is still there. After that, requests do nothing.
  var isAlive: Bool { get }

  /// Sends the requests so far, and lets the windows settle in a later turn.
  func flush()
}

extension DisplayLink {
  package var clock: DispatchClock { .main }

  /// Runs `action` after `delay` if the other end is still there, and flushes what it did.
  package func after(_ delay: Duration, _ action: @escaping @MainActor () -> Void) -> AlertTimer {
    clock.schedule(after: delay) { [weak self] in
      guard let self, isAlive else { return }
      action()
      flush()
    }
  }

  /// Sets `timer` for a value's next deadline, in place of the one before.
  package func reset(
    _ timer: inout AlertTimer?, to deadline: Duration?, _ action: @escaping @MainActor () -> Void
  ) {
    timer?.cancel()
    timer = deadline.map { after($0 - clock.now, action) }
  }
}
