import AlertSupport
import XAlertKit

/// An outcome as scripts see it: a status, and a word in the JSON result.
package enum Verdict: String {
  case accepted, cancelled, dismissed, timeout

  package init(_ reason: DismissReason) {
    switch reason {
    case .cancelled, .backdropClick: self = .cancelled
    case .withdrawn: self = .dismissed
    case .timeout, .waitedTooLong: self = .timeout
    }
  }

  package var status: Int32 {
    switch self {
    case .accepted: 0
    case .cancelled, .dismissed: Exit.cancelled
    case .timeout: Exit.timedOut
    }
  }

  /// The ending that prints the JSON result.
  package func json(button: String? = nil, wasShown: Bool, extras: [JSON.Member] = []) -> Exit {
    let common = JSON([
      "outcome": .string(rawValue), "button": button.map(JSON.string), "shown": .bool(wasShown),
    ])
    return Exit(status: status, output: JSON.object((common.members ?? []) + extras).text + "\n")
  }
}

extension Arguments {
  /// How an alert's outcome ends the program. `lines` gives what an answer prints without `--json`.
  package func exit(
    for outcome: AlertOutcome<AlertAnswer>, wasShown: Bool,
    lines: (AlertAnswer) -> [String] = { _ in [] }
  ) -> Exit {
    let verdict: Verdict
    switch outcome {
    case .failed(let error): return Exit(error)
    case .dismissed(let reason): verdict = Verdict(reason)
    case .answered(let answer): verdict = answer.isAccepted ? .accepted : .cancelled
    }
    if has(.json) { return verdict.json(button: outcome.response?.button, wasShown: wasShown) }
    return Exit(
      status: verdict.status, output: (outcome.response.map(lines) ?? []).map { $0 + "\n" }.joined()
    )
  }
}
