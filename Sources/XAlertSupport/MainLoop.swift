import CXAlertEpoll
import Glibc

package enum MainLoop {
  /// Serves the main queue on this thread for ever, as Foundation's run loop does. `dispatchMain`
  /// would end the thread, which loads an unwinder, and start another for each piece of work.
  package static func run() -> Never {
    var watch = pollfd(fd: _dispatch_get_main_queue_handle_4CF(), events: Int16(POLLIN), revents: 0)
    while true {
      var count: UInt64 = 0
      _ = read(watch.fd, &count, 8)
      _dispatch_main_queue_callback_4CF(nil)
      poll(&watch, 1, -1)
    }
  }
}
