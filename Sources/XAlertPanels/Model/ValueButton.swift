/// A button that stands for a value of the caller's own, in a ``Prompt`` or a ``CustomAlert``.
public struct ValueButton<Value: Sendable>: Sendable {
  public var button: AlertButton
  /// What the prompt answers with when this is pressed.
  public var value: Value

  /// Makes a button that answers with `value`.
  public init(
    _ label: String, _ value: Value, role: AlertButton.Role = .normal, isDefault: Bool = false,
    key: String? = nil
  ) {
    self.init(AlertButton(label, role: role, isDefault: isDefault, key: key), value)
  }

  /// Gives a value to any button, such as `.cancel()`.
  public init(_ button: AlertButton, _ value: Value) {
    self.button = button
    self.value = value
  }
}
