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

  package init(_ answer: AlertAnswer) {
    self = answer.isAccepted ? .accepted : .cancelled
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
    return Exit(status: status, json: .object((common.members ?? []) + extras))
  }
}

extension Exit {
  /// The ending that prints an alert's JSON result, with `checked` and `fields` if it has them.
  /// What was typed or chosen is left out unless the alert was accepted.
  package static func json(for outcome: AlertOutcome<AlertAnswer>, wasShown: Bool) -> Exit {
    json(for: outcome, wasShown: wasShown) { answer in
      let members = answer.fieldOrder.map { JSON.Member($0, answer.fields[$0]?.json ?? .null) }
      return members.isEmpty ? [] : [JSON.Member("fields", .object(members))]
    }
  }

  /// `values` gives the members that an accepted answer adds.
  static func json(
    for outcome: AlertOutcome<AlertAnswer>, wasShown: Bool, values: (AlertAnswer) -> [JSON.Member]
  ) -> Exit {
    switch outcome {
    case .failed(let error): return Exit(error)
    case .dismissed(let reason): return Verdict(reason).json(wasShown: wasShown)
    case .answered(let answer):
      let checked = answer.isChecked.map { [JSON.Member("checked", .bool($0))] } ?? []
      return Verdict(answer).json(
        button: answer.button, wasShown: wasShown,
        extras: (answer.isAccepted ? values(answer) : []) + checked)
    }
  }
}

extension FieldValue {
  /// A list that takes one item gives that item or null, and any other an array.
  var json: JSON {
    switch self {
    case .text(let text): .string(text)
    case .secret(let secret): .string(secret.string)
    case .checkbox(let isChecked): .bool(isChecked)
    case .number(let number): .number(number)
    case .selection(let chosen):
      chosen.allowsSeveral
        ? .array(chosen.items.map(JSON.string)) : chosen.items.first.map(JSON.string) ?? .null
    }
  }
}

extension Arguments {
  /// How an alert's outcome ends the program. `lines` gives what an answer prints without `--json`.
  package func exit(
    for outcome: AlertOutcome<AlertAnswer>, wasShown: Bool,
    lines: (AlertAnswer) -> [String] = { _ in [] }
  ) -> Exit {
    if has(.json) { return .json(for: outcome, wasShown: wasShown) }
    switch outcome {
    case .failed(let error): return Exit(error)
    case .dismissed(let reason): return Exit(status: Verdict(reason).status)
    case .answered(let answer):
      return Exit(status: Verdict(answer).status, output: lines(answer).map { $0 + "\n" }.joined())
    }
  }
}
