import CXAlertEpoll
import Dispatch
import Glibc
import XAlertCore

/// The real clock, and the event loop: one descriptor that is readable while there is work.
///
/// The main queue watches it. So does whatever runs in that queue's place: `run(until:)`, or
/// another toolkit's loop through ``MainLoop``.
@MainActor
package final class DispatchClock: AlertClock {
  package static let main: DispatchClock = DispatchClock()

  private let timers: SteppedClock = SteppedClock()
  private var readers: [Int: @MainActor () -> Void] = [:]
  private var lastKey: Int = 0
  private var armedTime: Duration?
  /// While actions run, a later deadline is left to be set once after the last.
  private var isRunning: Bool = false
  private let alarm: Int32 = timerfd_create(CLOCK_MONOTONIC, O_CLOEXEC)
  /// All the descriptors behind one, since Dispatch must never watch a pipe or a socket itself. On a
  /// hang-up it frees its record on one thread while another still reads it, and may crash.
  let epoll: Int32 = epoll_create1(O_CLOEXEC)
  private let readSource: any DispatchSourceRead

  private init() {
    readSource = DispatchSource.makeReadSource(fileDescriptor: epoll, queue: .main)
    readSource.setEventHandler { MainActor.assumeIsolated { DispatchClock.main.serve(within: 0) } }
    readSource.activate()
    var event = epoll_event(events: EPOLLIN.rawValue, data: epoll_data_t(u64: 0))
    epoll_ctl(epoll, EPOLL_CTL_ADD, alarm, &event)
  }

  package var now: Duration { .nanoseconds(DispatchTime.now().uptimeNanoseconds) }

  package func schedule(at time: Duration, _ action: @escaping @MainActor () -> Void) -> AlertTimer
  {
    let timer = timers.schedule(at: time, action)
    // An action may start a loop of its own, which must hear of this before that action returns.
    if armedTime.map({ time < $0 }) ?? true { arm() }
    return AlertTimer { [self] in
      timer.cancel()
      if !isRunning { arm() }
    }
  }

  package var wallTime: Duration { .wallTime }

  /// The kernel fires such a timer after a suspend, and when the clock is set past it.
  package func schedule(atWallTime time: Duration, _ action: @escaping @MainActor () -> Void)
    -> AlertTimer
  {
    let descriptor = timerfd_create(CLOCK_REALTIME, O_CLOEXEC)
    guard descriptor >= 0 else { return schedule(after: time - wallTime, action) }
    // `wallTime` has whole microseconds, and a time of zero would stop the timer.
    let (seconds, part) = (time + .microseconds(1)).components
    var setting = itimerspec()
    setting.it_value = timespec(tv_sec: Int(seconds), tv_nsec: Int(part / 1_000_000_000))
    timerfd_settime(descriptor, Int32(TFD_TIMER_ABSTIME), &setting, nil)
    var timer: AlertTimer?
    timer = watch(descriptor, onCancel: { close(descriptor) }) {
      guard Pipe.isReady(descriptor) else { return }
      timer.take()?.cancel()
      action()
    }
    return AlertTimer { timer.take()?.cancel() }
  }

  /// Calls `action` whenever `descriptor` is readable or has hung up, and now and then when not.
  /// The descriptor must stay open until `onCancel`, which follows the result's `cancel`,
  /// and may have only one watcher.
  package func watch(
    _ descriptor: Int32, onCancel: @escaping @MainActor () -> Void = {},
    _ action: @escaping @MainActor () -> Void
  ) -> AlertTimer {
    lastKey += 1
    let key = lastKey
    readers[key] = action
    var event = epoll_event(events: EPOLLIN.rawValue, data: epoll_data_t(u64: UInt64(key)))
    epoll_ctl(epoll, EPOLL_CTL_ADD, descriptor, &event)
    return AlertTimer { [self] in
      guard readers.removeValue(forKey: key) != nil else { return }
      epoll_ctl(epoll, EPOLL_CTL_DEL, descriptor, nil)
      DispatchQueue.main.async { onCancel() }
    }
  }

  /// Calls `action` once, when `descriptor` is readable or has hung up, and closes it afterwards.
  package func whenReady(_ descriptor: Int32, _ action: @escaping @MainActor () -> Void) {
    var timer: AlertTimer?
    timer = watch(descriptor, onCancel: { close(descriptor) }) {
      guard Pipe.isReady(descriptor) else { return }
      timer.take()?.cancel()
      action()
    }
  }

  package func run(until isDone: () -> Bool) {
    while !isDone(), mayHaveWork { serve(within: -1) }
  }

  package func runProgram(until isDone: () -> Bool) {
    MainLoop.run { isDone() || !mayHaveWork }
  }

  private var mayHaveWork: Bool { timers.nextDeadline != nil || !readers.isEmpty }

  /// What input leaves to be done at once runs here, without a trip through Dispatch's thread.
  func serve(within milliseconds: Int32) {
    let wasRunning = exchange(&isRunning, with: true)
    var events = [epoll_event](repeating: epoll_event(), count: 16)
    let count = epoll_wait(epoll, &events, Int32(events.count), milliseconds)
    for event in events.prefix(max(0, Int(count))) { readers[Int(event.data.u64)]?() }
    // It stops after a few milliseconds, so that a long run of actions cannot starve input.
    let limit = now + .milliseconds(4)
    while now < limit, timers.runNext(dueBy: now) {}
    isRunning = wasRunning
    arm()
  }

  /// The alarm is never read: it stays readable from its time until it is set again.
  private func arm() {
    let time = timers.nextDeadline
    guard time != armedTime else { return }
    armedTime = time
    var setting = itimerspec()
    if let time {
      // A time of zero would stop the alarm.
      let (seconds, part) = (time.clamped(.zero, .seconds(4e9)) + .nanoseconds(1)).components
      setting.it_value = timespec(tv_sec: Int(seconds), tv_nsec: Int(part / 1_000_000_000))
    }
    timerfd_settime(alarm, Int32(TFD_TIMER_ABSTIME), &setting, nil)
  }
}
