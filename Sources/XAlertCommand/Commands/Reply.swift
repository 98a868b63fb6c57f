import XAlertKit
import XAlertSupport

/// An outcome as scripts see it: a status, and either lines or a JSON result.
package struct Reply {
  /// The JSON result's word for the outcome.
  enum Verdict: String {
    case accepted, cancelled, dismissed, timeout, failed
  }

  var verdict: Verdict = .accepted
  var button: String?
  /// With `nil`, it is the label.
  var buttonID: String?
  /// What the JSON result has beside the outcome and the button.
  var members: [JSON.Member] = []
  /// What is printed without `--json`.
  var lines: [any SystemTextConvertible] = []
  /// What follows each of them.
  var lineEnd: String = "\n"
  /// Printed in place of `lines`.
  var secret: Secret?
  /// Takes the place of the verdict's status.
  var status: Int32?

  package func exit(asJSON: Bool, wasShown: Bool) -> Exit {
    let status = status ?? (verdict == .accepted ? 0 : verdict == .timeout ? Exit.timedOut : 1)
    guard asJSON else {
      return secret.map(Exit.afterPrinting)
        ?? Exit(status: status, lines: lines, ending: lineEnd)
    }
    let common = JSON([
      "outcome": .string(verdict.rawValue), "button": button.map(JSON.string),
      "button-id": (buttonID ?? button).map(JSON.string), "shown": .bool(wasShown),
    ])
    return Exit(status: status, json: .object((common.members ?? []) + members))
  }
}

extension Reply {
  /// `values`, which were typed or chosen, are left out unless the alert was accepted. A refusal has
  /// only the fields that its button uses, and its reason is its last line.
  init(
    _ answer: AlertAnswer, values: [JSON.Member] = [], lines: [any SystemTextConvertible] = [],
    of asked: [AlertField] = []
  ) {
    let checked = answer.isChecked.map { [JSON.Member("checked", .bool($0))] } ?? []
    let trigger = [.timeout: "timeout", .remembered: "remembered"][answer.trigger].map {
      [JSON.Member("trigger", .string($0))]
    }
    let reason = answer.reason.map { _ in [answer.entries.text(of: Alert.reasonID)] } ?? []
    self.init(
      verdict: answer.isAccepted ? .accepted : .cancelled, button: answer.button,
      buttonID: answer.buttonID,
      members: (trigger ?? []) + (answer.isAccepted ? values : Reply.fields(of: answer, asked))
        + checked,
      lines: lines + reason)
  }

  /// The reply that has every field's value under `fields`.
  package init(form answer: AlertAnswer, of asked: [AlertField] = []) {
    self.init(answer, values: Reply.fields(of: answer, asked), of: asked)
  }

  private static func fields(of answer: AlertAnswer, _ asked: [AlertField]) -> [JSON.Member] {
    let fields = answer.fieldOrder.map { id in
      let result = asked.first { $0.id == id }?.result
      return JSON.Member(id, answer.fields[id].map { result?($0) ?? $0.json } ?? .null)
    }
    return fields.isEmpty ? [] : [JSON.Member("fields", .object(fields))]
  }
}

extension FieldValue {
  var json: JSON {
    switch self {
    case .text(let text): .string(text)
    case .secret(let secret): .string(secret.string)
    case .checkbox(let isChecked): .bool(isChecked)
    case .number(let number): .numeral(number.plainText)
    case .selection(let chosen): chosen.json(of: chosen.items.map(JSON.string))
    }
  }
}

extension FieldValue.Selection {
  /// A list that takes one item gives that item or null, and any other an array.
  func json(of items: [JSON]) -> JSON { allowsSeveral ? .array(items) : items.first ?? .null }
}
