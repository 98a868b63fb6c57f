import AlertCore

extension Alert {
  /// A bar below the message.
  struct Progress {
    var fraction: Double?
    var label: String = ""
    var showsTimeLeft: Bool = true
    /// Whether the default button waits for the work to end.
    var holdsButton: Bool = false
    var steps: [AlertStep] = []

    mutating func apply(_ change: AlertChange) throws(AlertError) {
      fraction = change.fraction ?? fraction
      for step in change.steps {
        let place = steps.firstIndex { $0.label == step.label }
        if let place { steps[place] = step } else { steps.append(step) }
      }
    }
  }
}
