import XAlertCore

extension ValueButton: AlertView {
  /// The button, as a view of an alert that answers with its value.
  public var body: AlertViews<Value> {
    return AlertViews { $0.add(button, giving: Giving { [value] _ in value }) }
  }
}

/// A button that answers with the form's value, after one more change to it.
public struct FormButton<Value: Sendable>: AlertView {
  public let body: AlertViews<Value>

  /// `change` also runs for the form's validator, so it should do nothing else.
  public init(
    _ label: String, role: AlertButton.Role = .normal, isDefault: Bool = false, key: String? = nil,
    change: @escaping @MainActor (inout Value) -> Void = { _ in }
  ) {
    var button = AlertButton(label, role: role, isDefault: isDefault, key: key)
    button.needsFields = true
    let giving = Giving<Value> { value in
      guard var value else { return nil }
      change(&value)
      return value
    }
    body = AlertViews { draft in
      _ = draft.value(for: "FormButton")
      return draft.add(button, giving: giving)
    }
  }
}

/// A button that leaves the alert open. It stays where it is written, and is guarded as an answer is.
public struct AlertAction<Value: Sendable>: AlertView {
  public let body: AlertViews<Value>

  /// `action` runs while the panel handles the press, so it should be short.
  public init(_ label: String, key: String? = nil, action: @escaping @MainActor () -> Void) {
    var button = AlertButton(label, key: key)
    button.effect = action
    body = AlertViews { $0.add(button) }
  }

  /// The fields show what `change` makes of the form's value.
  public init(
    _ label: String, key: String? = nil, change: @escaping @MainActor (inout Value) -> Void
  ) {
    body = AlertViews { draft in
      _ = draft.value(for: "an AlertAction that changes the value")
      var button = AlertButton(label, key: key)
      button.effect = { [weak composer = draft.composer] in composer?.edit(change) }
      return draft.add(button)
    }
  }
}

/// What a button makes of the form's value. It is the button's `origin`.
struct Giving<Value>: Sendable {
  let response: @MainActor (Value?) -> Value?
}
