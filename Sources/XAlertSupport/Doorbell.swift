import CXAlertEpoll
import Glibc
import XAlertCore

/// Lets any thread wake the event loop, even where the main queue is blocked.
package final class Doorbell: Sendable {
  private let descriptor: Int32 = eventfd(0, O_CLOEXEC | O_NONBLOCK)

  package init() {}

  deinit { close(descriptor) }

  package func ring() { eventfd_write(descriptor, 1) }

  /// Calls `action` after any number of rings, until the result is cancelled.
  @MainActor
  package func listen(_ action: @escaping @MainActor () -> Void) -> AlertTimer {
    DispatchClock.main.watch(descriptor) { [self] in
      var count: eventfd_t = 0
      if eventfd_read(descriptor, &count) == 0 { action() }
    }
  }
}
