import CXAlertGio
import Synchronization
import XAlertCore
import XAlertSupport

/// A private GLib main context that `DispatchClock` runs. GDBus reads and writes on a thread of its
/// own, so the context has one descriptor, which wakes it, and it sleeps until there is work.
@MainActor
final class MainContext {
  nonisolated static let shared: MainContext = MainContext()
  /// How many messages may wait to be handled.
  nonisolated private static let backlogLimit: Int = 8

  // The main queue moves between threads, so none of them can own the context.
  nonisolated(unsafe) private let context: OpaquePointer? = g_main_context_new_with_flags(
    G_MAIN_CONTEXT_FLAGS_OWNERLESS_POLLING)
  private let backlog: Atomic<Int> = Atomic(0)
  private var watch: AlertTimer?
  private var timer: AlertTimer?

  nonisolated private init() {}

  /// Runs `body`, so that the callbacks which it asks GLib for come to the main actor.
  func asDefault<Result>(_ body: () -> Result) -> Result {
    if watch == nil { turn() }
    g_main_context_push_thread_default(context)
    defer { g_main_context_pop_thread_default(context) }
    return body()
  }

  /// Hands `action` from GDBus's thread to the main actor. That thread would read a flood into
  /// memory as fast as it came, so while too much waits, this lets it write but not read on.
  nonisolated func post(_ action: @escaping @MainActor () -> Void) {
    nonisolated(unsafe) let reader = g_main_context_get_thread_default()
    backlog.add(1, ordering: .sequentiallyConsistent)
    let posted = Callback.once { [self] _ in
      backlog.subtract(1, ordering: .sequentiallyConsistent)
      g_main_context_wakeup(reader)
      action()
    }
    g_main_context_invoke(
      context,
      {
        Callback.run($0)
        return 0
      }, posted)
    var isFull: Bool { backlog.load(ordering: .sequentiallyConsistent) >= MainContext.backlogLimit }
    while g_main_context_iteration(reader, isFull ? 1 : 0) != 0 || isFull {}
  }

  private func turn() {
    g_main_context_iteration(context, 0)
    var (priority, milliseconds, waker): (Int32, Int32, GPollFD) = (0, -1, GPollFD())
    g_main_context_acquire(context)
    g_main_context_prepare(context, &priority)
    g_main_context_query(context, priority, &milliseconds, &waker, 1)
    g_main_context_release(context)
    watch = watch ?? DispatchClock.main.watch(waker.fd, turn)
    timer?.cancel()
    guard milliseconds >= 0 else { return }
    timer = DispatchClock.main.schedule(after: .milliseconds(milliseconds), turn)
  }
}

/// A closure that travels through GLib as a callback's data, and is run once.
final class Callback: Sendable {
  private let action: @MainActor (OpaquePointer?) -> Void

  private init(_ action: @escaping @MainActor (OpaquePointer?) -> Void) { self.action = action }

  static func once(_ action: @escaping @MainActor (OpaquePointer?) -> Void) -> gpointer {
    Unmanaged.passRetained(Callback(action)).toOpaque()
  }

  static func run(_ data: gpointer?, with argument: OpaquePointer? = nil) {
    let callback = data.map { Unmanaged<Callback>.fromOpaque($0).takeRetainedValue() }
    nonisolated(unsafe) let argument = argument
    MainActor.assumeIsolated { callback?.action(argument) }
  }
}
