import CXAlertEpoll
import CXAlertGio
import Dispatch
import Glibc

/// The ways to run the clock and the main queue where `dispatchMain` does not.
package enum MainLoop {
  private static let mark: DispatchSpecificKey<Bool> = {
    let key = DispatchSpecificKey<Bool>()
    DispatchQueue.main.setSpecific(key: key, value: true)
    return key
  }()

  /// Readable while ``turn()`` has work.
  @MainActor package static let descriptor: Int32 = {
    let both = epoll_create1(O_CLOEXEC)
    for member in [DispatchClock.main.epoll] + (isMainThread ? [queueHandle] : []) {
      var event = epoll_event(events: EPOLLIN.rawValue, data: epoll_data_t(fd: member))
      epoll_ctl(both, EPOLL_CTL_ADD, member, &event)
    }
    return both
  }()

  /// Has GLib's default context, and so GTK, call ``turn()``. It costs nothing if nobody runs that.
  @MainActor package static let joinGLib: Void = {
    let channel = g_io_channel_unix_new(descriptor)
    defer { g_io_channel_unref(channel) }
    let id = g_io_add_watch(channel, G_IO_IN, { _, _, _ in MainLoop.turnForGLib() }, nil)
    // A completion handler may run a dialog of GTK's, which has a loop of its own.
    g_source_set_can_recurse(g_main_context_find_source_by_id(nil, id), 1)
  }()

  /// Serves the main queue on this thread for ever, as Foundation's run loop does. `dispatchMain`
  /// would end the thread, which loads an unwinder, and start another for each piece of work.
  package static func run() -> Never {
    while true {
      drainQueue()
      _ = Pipe.isReady(queueHandle, within: -1)
    }
  }

  @MainActor
  package static func run(until isDone: () -> Bool) {
    while !isDone() {
      if Pipe.isReady(descriptor, within: -1) { turn() }
    }
  }

  /// Does what is due, and never waits.
  @MainActor
  package static func turn() {
    DispatchClock.main.serve(within: 0)
    if isMainThread { drainQueue() }
  }

  /// Runs `action` on the main actor: at once if this is it, and otherwise soon.
  package static func perform(_ action: @escaping @MainActor () -> Void) {
    isMainActor ? MainActor.assumeIsolated(action) : DispatchQueue.main.async { action() }
  }

  private static var isMainActor: Bool { DispatchQueue.getSpecific(key: mark) != nil }
  /// Only that thread may drain the queue. After `dispatchMain`, no code runs on it.
  private static var isMainThread: Bool { gettid() == getpid() }
  private static var queueHandle: Int32 { _dispatch_get_main_queue_handle_4CF() }

  /// From within one of the queue's own blocks this does nothing, and the queue goes on after it.
  private static func drainQueue() {
    var count: UInt64 = 0
    _ = read(queueHandle, &count, 8)
    _dispatch_main_queue_callback_4CF(nil)
  }

  /// A program that runs GLib on another thread has a loop of its own for the main actor.
  private static func turnForGLib() -> gboolean {
    guard isMainActor else { return 0 }
    MainActor.assumeIsolated { turn() }
    return 1
  }
}
