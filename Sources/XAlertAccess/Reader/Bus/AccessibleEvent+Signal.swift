import XAlertBus

extension AccessibleEvent.Kind {
  /// Every event has the same arguments on the bus.
  struct Signal {
    var family: String = "Object"
    let member: String
    var detail: String = ""
    var first: Int = 0
    var second: Int = 0
    var value: BusArgument = .int32(0)
  }

  func signal(naming reference: (Accessible.ID?) -> BusArgument) -> Signal {
    func window(_ member: String) -> Signal {
      Signal(family: "Window", member: member, value: .text(""))
    }
    func property(_ name: String, _ value: BusArgument) -> Signal {
      Signal(member: "PropertyChange", detail: "accessible-" + name, value: value)
    }
    func edit(_ detail: String, _ text: String, at offset: Int) -> Signal {
      Signal(
        member: "TextChanged", detail: detail, first: offset, second: text.unicodeScalars.count,
        value: .words(text))
    }
    return switch self {
    case .windowCreated: window("Create")
    case .windowActivated: window("Activate")
    case .windowDeactivated: window("Deactivate")
    case .windowDestroyed: window("Destroy")
    case .state(let state, let isOn):
      Signal(member: "StateChanged", detail: state.name, first: isOn ? 1 : 0)
    case .name(let name): property("name", .words(name))
    case .description(let text): property("description", .words(text))
    case .value(let number): property("value", .double(number))
    case .childAdded(let id, let index):
      Signal(member: "ChildrenChanged", detail: "add", first: index, value: reference(id))
    case .childRemoved(let id, let index):
      Signal(member: "ChildrenChanged", detail: "remove", first: index, value: reference(id))
    case .currentRow(let id):
      Signal(member: "ActiveDescendantChanged", first: id.row?.place ?? 0, value: reference(id))
    case .selectionChanged: Signal(member: "SelectionChanged")
    case .rowsChanged: Signal(member: "VisibleDataChanged")
    case .textInserted(let text, let offset): edit("insert", text, at: offset)
    case .textDeleted(let text, let offset): edit("delete", text, at: offset)
    case .caretMoved(let offset): Signal(member: "TextCaretMoved", first: offset)
    case .textSelectionChanged: Signal(member: "TextSelectionChanged")
    }
  }
}

extension BusArgument {
  static func int(_ number: Int) -> BusArgument { .int32(Int32(clamping: number)) }

  /// A NUL would end the text early, and to a reader U+FFFC stands for a child.
  static func words(_ text: String) -> BusArgument {
    let scalars = text.unicodeScalars.lazy.map { $0 == "\0" || $0 == "\u{FFFC}" ? "\u{FFFD}" : $0 }
    return .text(String(String.UnicodeScalarView(scalars)))
  }

  static func attributes(_ values: [String: String]) -> BusArgument {
    .array(values.sorted(by: <).map { .entry(.text($0), .words($1)) }, of: "{ss}")
  }
}
