import XAlertCore

/// What is known of work that has ended.
package enum WorkResult: Sendable {
  case success, failure, unknown
}

extension Alert {
  /// What follows work, below the message: a checklist, a bar and a log, each only if there is one.
  struct Progress {
    /// How the work ended, for a panel that stays.
    struct Verdict: Equatable {
      var text: String
      var result: WorkResult
    }

    var fraction: Double?
    /// Whether there is a bar even without a fraction.
    var pulses: Bool = false
    var label: String = ""
    var showsTimeLeft: Bool = true
    /// Whether the default button waits for the work to end.
    var holdsButton: Bool = false
    var allowsEscape: Bool = true
    var steps: [AlertStep] = []
    var log: ProgressLog?
    var unfoldsLog: Bool = false
    var verdict: Verdict?
    var failure: String?

    var hasBar: Bool { pulses || fraction != nil }

    mutating func apply(_ change: AlertChange) throws(AlertError) {
      fraction = change.fraction ?? fraction
      for step in change.steps { try steps.set(step) }
    }
  }
}

extension [AlertStep] {
  /// Changes the step that has this label, or adds it.
  mutating func set(_ step: AlertStep) throws(AlertError) {
    if let place = firstIndex(where: { $0.label == step.label }) { return self[place] = step }
    guard step.label.utf8.count <= AlertProgress.stepLabelLimit else {
      throw refusal("a step's label is longer than the limit of 1 KiB; shorten it")
    }
    guard count < AlertProgress.stepLimit else {
      throw refusal("the checklist is at its limit of \(AlertProgress.stepLimit) steps; use fewer")
    }
    append(step)
  }
}
