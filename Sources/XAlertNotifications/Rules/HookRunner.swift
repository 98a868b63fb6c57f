import XAlertKit
import XAlertSupport

/// Runs the programs of rules: with no shell, never too many at once, and without waiting for any.
@MainActor
final class HookRunner {
  private typealias Job = (hook: [String], variables: [String: String])

  /// How many of one hook run at once, so that a slow one leaves room for the others.
  private static let limitEach: Int = 8
  private static let limit: Int = 32
  /// How many more wait. Past it, the oldest of the hook with the most is dropped.
  private static let backlogLimit: Int = 256

  private var running: [[String]: Int] = [:]
  private var backlog: [Job] = []
  private var hasDropped: Bool = false
  private var lastFailure: AlertError?
  private var isScheduled: Bool = false

  func run(for notification: Notification, id: UInt32) {
    guard !notification.hooks.isEmpty else { return }
    let variables = [
      "NOTIFICATION_ID": String(id), "NOTIFICATION_APP": notification.app,
      "NOTIFICATION_TITLE": notification.title, "NOTIFICATION_TEXT": notification.message.string,
      "NOTIFICATION_URGENCY": notification.urgency.rawValue,
      "NOTIFICATION_CATEGORY": notification.category,
    ]
    backlog += notification.hooks.map { ($0, variables) }
    while backlog.count > HookRunner.backlogLimit { dropOne() }
    schedule()
  }

  private func dropOne() {
    let counts = Dictionary(backlog.map { ($0.hook, 1) }, uniquingKeysWith: +)
    let busiest = counts.max { $0.value < $1.value }?.key
    let dropped = backlog.remove(at: backlog.firstIndex { $0.hook == busiest } ?? 0)
    if !hasDropped { DaemonError.hooksDropped(program: dropped.hook[0]).warn() }
    hasDropped = true
  }

  /// One starts a turn, and after the toast has been drawn.
  private func schedule() {
    guard !isScheduled else { return }
    isScheduled = true
    DispatchClock.main.schedule(after: .zero) { [self] in
      isScheduled = false
      hasDropped = hasDropped && !backlog.isEmpty
      guard running.values.reduce(0, +) < HookRunner.limit,
        let next = backlog.firstIndex(where: { running[$0.hook] ?? 0 < HookRunner.limitEach })
      else { return }
      start(backlog.remove(at: next))
      schedule()
    }
  }

  private func start(_ job: Job) {
    var environment = Environment.current
    environment.variables.merge(job.variables) { $1 }
    let words =
      job.hook.prefix(1).map(SystemText.init(reference:)) + job.hook.dropFirst().map(\.systemText)
    do {
      try Subprocess(words, environment: environment, descriptors: [0: nil], leadsGroup: true)
        .onExit { [self, hook = job.hook] _ in
          running[hook] = running[hook].flatMap { $0 > 1 ? $0 - 1 : nil }
          schedule()
        }
      running[job.hook, default: 0] += 1
    } catch {
      if error != lastFailure { Output.warn(error, from: Daemon.name) }
      lastFailure = error
    }
  }
}
