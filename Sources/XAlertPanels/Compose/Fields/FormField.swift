import XAlertCore

/// A field that edits one part of a form's value. The type of that part picks the control, and one
/// that the user leaves alone keeps its value exactly.
public struct FormField<Value: Sendable, Part: Equatable & Sendable>: AlertView {
  private let title: String
  private let path: WritableKeyPath<Value, Part>
  private let make: (Part) -> AlertField
  private let read: @Sendable (FieldValue?) -> Part?
  private let settle: @Sendable (Part) -> Part
  private let restore: @Sendable (Part, Part) -> Part
  private var name: String?
  private var changes: [(inout AlertField) -> Void] = []
  private var isFocused: Bool = false

  /// - Parameters:
  ///   - title: Its label.
  ///   - path: The part that it edits.
  ///   - make: The field for a starting value. Its id and label are set later.
  ///   - read: The part that a field holds, or `nil` if that is no valid one.
  ///   - settle: What the field shows for a starting value, which it may be unable to hold.
  ///   - restore: Gives what was read the details of the starting value that a field cannot hold.
  package init(
    _ title: String, _ path: WritableKeyPath<Value, Part>, make: @escaping (Part) -> AlertField,
    read: @escaping @Sendable (FieldValue?) -> Part?,
    settle: @escaping @Sendable (Part) -> Part = { $0 },
    restore: @escaping @Sendable (_ read: Part, _ start: Part) -> Part = { read, _ in read }
  ) {
    (self.title, self.path) = (title, path)
    (self.make, self.read, self.settle, self.restore) = (make, read, settle, restore)
  }

  /// The field, as its form gets it.
  public var body: AlertViews<Value> {
    return AlertViews { draft in
      guard draft.value(for: "the field '\(title)'") != nil, let start = draft.start else {
        return []
      }
      var field = make(settle(start[keyPath: path]))
      (field.id, field.label) = (draft.id(of: path, given: name, label: title), title)
      for change in changes { change(&field) }
      if isFocused { draft.initialFocus = field.id }
      let binding = FieldBinding(id: field.id, path, read: read, settle: settle, restore: restore)
      return [draft.add(field, binding)]
    }
  }

  /// The form cannot be answered until it is filled in, ticked or chosen from. A number, a date, a
  /// colour or a choice that is not optional always must be.
  public func required() -> Self { changing { $0.isRequired = true } }

  /// Adds a line of advice below it.
  public func help(_ text: String) -> Self { changing { $0.help = text } }

  /// `fault` says what is wrong with a value, or returns `nil`. The message shows once the user has
  /// left the field or tried to submit.
  public func check(_ fault: @escaping @MainActor (Part) -> String?) -> Self {
    changing { [read] field in
      field.check = { [earlier = field.check] value in
        earlier?(value) ?? read(value).flatMap { part in MainActor.assumeIsolated { fault(part) } }
      }
    }
  }

  /// Names it for `xalert fill` and tests, which otherwise go by its label.
  public func id(_ name: String) -> Self {
    var field = self
    field.name = name
    return field
  }

  /// It starts with the focus, in place of the first field.
  public func focused() -> Self {
    var field = self
    field.isFocused = true
    return field
  }

  private func changing(_ change: @escaping (inout AlertField) -> Void) -> Self {
    var field = self
    field.changes.append(change)
    return field
  }
}

/// Joins a field to its part of a value. A validator uses it off the main actor.
struct FieldBinding<Value: Sendable>: @unchecked Sendable {
  let id: String
  let path: PartialKeyPath<Value>
  let write: (inout Value, FormValues) -> Void
  let differs: (Value, Value) -> Bool

  init<Part: Equatable>(
    id: String, _ path: WritableKeyPath<Value, Part>,
    read: @escaping @Sendable (FieldValue?) -> Part?, settle: @escaping @Sendable (Part) -> Part,
    restore: @escaping @Sendable (Part, Part) -> Part
  ) {
    (self.id, self.path) = (id, path)
    write = { value, entries in
      let old = value[keyPath: path]
      let entered = entries.edited.contains(id) ? read(entries[id]) : nil
      let new = entered.map { restore($0, old) } ?? settle(old)
      // A computed property may change others as it is set.
      if new != old { value[keyPath: path] = new }
    }
    differs = { $0[keyPath: path] != $1[keyPath: path] }
  }
}

extension Sequence {
  /// `start`, with what the user has entered in these bindings' fields.
  func applied<Value>(to start: Value, _ entries: FormValues) -> Value
  where Element == FieldBinding<Value> {
    reduce(into: start) { $1.write(&$0, entries) }
  }
}
