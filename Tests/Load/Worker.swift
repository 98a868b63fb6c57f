import XAlertSupport
import XAlertTestSupport

/// A process that always has two alerts in the queue, and prints each outcome.
@MainActor
final class Worker {
  static let guardedID = "guarded"

  private let number: Int
  private var random: SeededRandom
  private var serial = 0

  init(number: Int) {
    self.number = number
    random = SeededRandom(seed: UInt64(number))
  }

  func run() throws {
    for _ in 0..<2 { ask() }
    Output.standard.write("started\n")
    DispatchClock.main.run { false }
  }

  /// The next alert is queued before the outcome is printed, so the soak knows when all is calm.
  private func ask() {
    serial += 1
    let title = "\(number).\(serial)"
    var options = AlertOptions(
      level: random.below(10) == 0 ? .critical : .alert, settings: AlertSettings(width: 200))
    // Only a few have a guard, which costs time.
    if random.below(100) == 0 {
      (options.id, options.settings.inputGuard) = (Worker.guardedID, .milliseconds(400))
    }
    AlertPresenter.shared.enqueue(
      Alert(title, buttons: ["A", "B", "C"].map { AlertButton($0) }), options: options
    ) { [self] outcome in
      if outcome.response != nil { ask() }
      Output.standard.write("\(title) \(outcome.response?.button ?? "unanswered")\n")
    }
  }
}
