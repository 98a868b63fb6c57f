import AlertCore
import Dispatch
import Glibc

/// The real clock, and the event loop: a Dispatch timer and read sources on the main queue.
///
/// The main queue cannot be drained from within a blocking call, so `run(until:)` waits on the
/// same deadlines and descriptors with `poll`.
@MainActor
package final class DispatchClock: AlertClock {
  package static let main: DispatchClock = DispatchClock()

  private struct Reader {
    let descriptor: Int32
    /// Kept here, because a source that nobody holds stops firing.
    let source: any DispatchSourceRead
    let action: @MainActor () -> Void
  }

  private var agenda: Agenda = Agenda()
  private var readers: [Int: Reader] = [:]
  private var lastKey: Int = 0
  private var armedTime: Duration?
  private let timer: any DispatchSourceTimer = DispatchSource.makeTimerSource(queue: .main)

  private init() {
    timer.setEventHandler { MainActor.assumeIsolated { DispatchClock.main.runWhatIsDue() } }
    timer.activate()
  }

  package var now: Duration { .nanoseconds(DispatchTime.now().uptimeNanoseconds) }

  package func schedule(at time: Duration, _ action: @escaping @MainActor () -> Void) -> AlertTimer
  {
    let key = agenda.add(action, at: time)
    arm()
    return AlertTimer { [self] in
      agenda.remove(key)
      arm()
    }
  }

  /// Calls `action` whenever `descriptor` is readable, and now and then when it is not.
  /// The descriptor must stay open until `onCancel`, which follows the result's `cancel`.
  package func watch(
    _ descriptor: Int32, onCancel: @escaping @MainActor () -> Void = {},
    _ action: @escaping @MainActor () -> Void
  ) -> AlertTimer {
    lastKey += 1
    let key = lastKey
    let source = DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: .main)
    readers[key] = Reader(descriptor: descriptor, source: source, action: action)
    source.setEventHandler { MainActor.assumeIsolated { self.readers[key]?.action() } }
    source.setCancelHandler { MainActor.assumeIsolated(onCancel) }
    source.activate()
    return AlertTimer { [self] in
      readers[key] = nil
      source.cancel()
    }
  }

  package func run(until isDone: () -> Bool) {
    while !isDone(), agenda.nextTime != nil || !readers.isEmpty {
      let keys = Array(readers.keys)
      var polls = readers.values.map {
        pollfd(fd: $0.descriptor, events: Int16(POLLIN), revents: 0)
      }
      let wait = agenda.nextTime.map { (($0 - now).inSeconds * 1000).rounded(.up) }
      poll(&polls, nfds_t(polls.count), wait.map { Int32($0.clamped(0, 86_400_000)) } ?? -1)
      for (key, poll) in zip(keys, polls) where poll.revents != 0 { readers[key]?.action() }
      runWhatIsDue()
    }
  }

  /// Stops after a few milliseconds, so that a long run of actions cannot starve input.
  private func runWhatIsDue() {
    armedTime = nil
    let limit = now + .milliseconds(4)
    while now < limit, let next = agenda.take(dueBy: now) { next.action() }
    arm()
  }

  private func arm() {
    let time = agenda.nextTime
    guard time != armedTime else { return }
    armedTime = time
    guard let time else { return timer.schedule(deadline: .distantFuture) }
    let nanoseconds = (time.inSeconds * 1e9).rounded(.up).clamped(1, 4e18)
    timer.schedule(deadline: DispatchTime(uptimeNanoseconds: UInt64(nanoseconds)))
  }
}
