import Dispatch
import Synchronization
import XAlertCore
import XAlertSupport

/// One run of an alert's validator. Releasing it cancels the run.
///
/// Its owner asks for the verdict, since under `runModal` no task can reach the main actor.
final class Validation {
  private static let timeLimit: Duration = .seconds(30)

  private final class Result: Sendable {
    let errors: Mutex<[String: String]?> = Mutex(nil)
  }

  /// Swift's own runs on a global queue, whose monitor would then wake the process every second.
  private final class Executor: TaskExecutor {
    static let shared: Executor = Executor()

    func enqueue(_ job: consuming ExecutorJob) {
      let job = UnownedJob(job)
      // With a queue for each, a job that blocks holds up no other.
      DispatchQueue(label: "xalert.validation").async {
        job.runSynchronously(on: self.asUnownedTaskExecutor())
      }
    }
  }

  private let deadline: Duration
  private let result: Result = Result()
  private let task: Task<Void, Never>

  init(of answer: AlertAnswer, by validator: @escaping Alert.Validator, at now: Duration) {
    deadline = now + Validation.timeLimit
    task = Task(executorPreference: Executor.shared) { [result] in
      let errors: [String: String]
      do { errors = try await validator(answer) } catch {
        errors = ["": Phrase.checkFailed.text(error.words)]
      }
      result.errors.withLock { $0 = errors }
    }
  }

  deinit { task.cancel() }

  /// What is wrong, or `nil` while the validator is still at work.
  func verdict(at now: Duration) -> [String: String]? {
    result.errors.withLock { $0 } ?? (now < deadline ? nil : ["": Phrase.checkTooSlow.text()])
  }
}
