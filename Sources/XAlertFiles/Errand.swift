import Dispatch
import Glibc
import Synchronization
import XAlertCore
import XAlertPanels
import XAlertSupport

/// Work on a thread of its own, whose results come to the main actor. A dead mount holds a thread
/// for good, so none is shared and none is ever waited for to end.
final class Errand<Result: Sendable>: Sendable {
  private let work: FileWork
  /// The thread writes a byte for each result, and closes its end when it is done.
  private let pipe: Pipe
  /// Only the latest counts.
  private let result: Mutex<Result?> = Mutex(nil)
  private let endOfWait: DispatchSemaphore = DispatchSemaphore(value: 0)

  private init(_ work: FileWork, _ pipe: Pipe) {
    (self.work, self.pipe) = (work, pipe)
  }

  var isCancelled: Bool { work.isCancelled }

  func send(_ value: Result) {
    result.withLock { $0 = value }
    var byte: UInt8 = 0
    _ = write(pipe.writeEnd, &byte, 1)
  }

  /// Lets the main actor go on, since the result will take a while.
  func stopWaiting() { endOfWait.signal() }

  /// Waits up to `patience` for `body`, so that a disk that answers at once shows no state between.
  /// `failure` is the result when no thread can be had.
  @MainActor
  static func run(
    _ work: FileWork, patience: Duration, failure: (_ cause: String) -> Result?,
    _ body: @escaping @Sendable (Errand) -> Void, deliver: @escaping @MainActor (Result) -> Void
  ) {
    guard let pipe = try? Pipe() else { return failure("too many open files").map(deliver) ?? () }
    _ = fcntl(pipe.readEnd, F_SETFL, O_NONBLOCK)
    let errand = Errand(work, pipe)
    let didStart = Thread.detach {
      body(errand)
      close(pipe.writeEnd)
      errand.stopWaiting()
    }
    guard didStart else {
      for end in [pipe.readEnd, pipe.writeEnd] { close(end) }
      return failure("too many threads").map(deliver) ?? ()
    }
    _ = errand.endOfWait.wait(timeout: .now() + patience.inSeconds)
    guard !errand.collect(deliver) else { return _ = close(pipe.readEnd) }
    var watch: AlertTimer?
    watch = DispatchClock.main.watch(pipe.readEnd, onCancel: { close(pipe.readEnd) }) {
      if errand.collect(deliver) { watch.take()?.cancel() }
    }
  }

  /// Returns whether the thread is done.
  @MainActor
  private func collect(_ deliver: (Result) -> Void) -> Bool {
    var (bytes, count) = ([UInt8](repeating: 0, count: 64), 1)
    while count > 0 { count = read(pipe.readEnd, &bytes, bytes.count) }
    if let value = result.withLock({ $0.take() }), !isCancelled { deliver(value) }
    return count == 0
  }
}

private final class Thread {
  private let body: @Sendable () -> Void

  private init(_ body: @escaping @Sendable () -> Void) { self.body = body }

  /// The thread takes no signal, since one that is stuck could not run its handler.
  static func detach(_ body: @escaping @Sendable () -> Void) -> Bool {
    var (id, all, old) = (pthread_t(), sigset_t(), sigset_t())
    sigfillset(&all)
    pthread_sigmask(SIG_SETMASK, &all, &old)
    defer { pthread_sigmask(SIG_SETMASK, &old, nil) }
    let thread = Unmanaged.passRetained(Thread(body))
    let status = pthread_create(
      &id, nil,
      { data in
        data.map { Unmanaged<Thread>.fromOpaque($0).takeRetainedValue() }?.body()
        return nil
      }, thread.toOpaque())
    if status == 0 { pthread_detach(id) } else { thread.release() }
    return status == 0
  }
}
