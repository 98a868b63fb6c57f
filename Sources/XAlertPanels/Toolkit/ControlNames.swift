import XAlertCore

/// The ids that a panel's controls go by, where its parts know nothing of each other's. A second
/// `progress` becomes `progress-2`.
@MainActor
struct ControlNames {
  private struct Key: Hashable {
    let part: ObjectIdentifier
    let id: String
  }

  private var names: [Key: String] = [:]
  private var owners: [String: (part: Block, id: String)] = [:]

  init(_ parts: [Block]) {
    for part in parts.filter({ !$0.isGuest }) + parts.filter(\.isGuest) {
      for id in part.controls.map(\.id) {
        let key = Key(part: ObjectIdentifier(part), id: id)
        guard names[key] == nil else { continue }
        let name =
          (1...).lazy.map { $0 == 1 ? id : "\(id)-\($0)" }.first { owners[$0] == nil } ?? id
        (names[key], owners[name]) = (name, (part, id))
      }
    }
  }

  /// The name of the control that `part` knows as `id`.
  func name(of id: String, in part: Block) -> String {
    names[Key(part: ObjectIdentifier(part), id: id)] ?? id
  }

  func owner(of name: String) -> (part: Block, id: String)? { owners[name] }
}

extension AlertEvent {
  /// The same event for the control with this id.
  func addressed(to id: String) -> AlertEvent {
    switch self {
    case .activate: .activate(control: id)
    case .focus: .focus(control: id)
    case .setValue(_, let values): .setValue(control: id, values: values)
    case .activateChild(_, let index): .activateChild(control: id, index: index)
    case .selectText(_, let range): .selectText(control: id, range: range)
    default: self
    }
  }
}
