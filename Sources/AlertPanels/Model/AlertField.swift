/// One thing that an alert asks for. A form is a list of these in ``Alert/fields``.
public struct AlertField: Sendable {
  /// Its key in ``AlertAnswer/fields`` and its name for `xalert fill`. Unique within the alert.
  public var id: String
  /// What is shown above it, or beside a checkbox. May be empty.
  public var label: String
  /// Whether the default button stays disabled until it is filled in, ticked or chosen from.
  public var isRequired: Bool
  /// A line of advice below it.
  public var help: String = ""
  /// It shows only while each field named here has one of the given values: an item, a text, a
  /// number, or `true` or `false`. A hidden field is left out of the answer.
  public var visibleIf: [String: [String]] = [:]
  /// Says what is wrong with a value, which then cannot be submitted. The message shows once the
  /// user has left the field or tried to submit.
  public var check: (@Sendable (FieldValue) -> String?)?
  /// A message that shows at once, until the field is edited. It holds no button back.
  public var error: String?
  var kind: any FieldKind

  /// One line of text. `value` starts selected, so that typing replaces it.
  public static func text(
    _ id: String, label: String = "", value: String = "", placeholder: String = "",
    isRequired: Bool = false
  ) -> AlertField {
    AlertField(
      id: id, label: label, isRequired: isRequired,
      kind: TextKind(value: value, placeholder: placeholder))
  }

  /// Several lines of text, in which Return starts a new line. `rows` of them show.
  public static func lines(
    _ id: String, label: String = "", value: String = "", isRequired: Bool = false, rows: Int = 12
  ) -> AlertField {
    AlertField(
      id: id, label: label, isRequired: isRequired, kind: LinesKind(value: value, rows: rows))
  }

  /// Hidden text, which is answered as a ``Secret``. It makes the alert sensitive.
  public static func password(
    _ id: String, label: String = "", placeholder: String = "", isRequired: Bool = false
  ) -> AlertField {
    AlertField(
      id: id, label: label, isRequired: isRequired,
      kind: TextKind(placeholder: placeholder, isSecret: true))
  }

  /// A box to tick.
  public static func checkbox(
    _ id: String, label: String, isChecked: Bool = false, isRequired: Bool = false
  ) -> AlertField {
    AlertField(
      id: id, label: label, isRequired: isRequired, kind: CheckboxKind(isChecked: isChecked))
  }

  /// A list or a table to choose from.
  public static func list(
    _ id: String, label: String = "", _ list: AlertList, isRequired: Bool = false
  ) -> AlertField {
    AlertField(id: id, label: label, isRequired: isRequired, kind: list)
  }

  /// A number in a range.
  public static func slider(_ id: String, label: String = "", _ slider: AlertSlider) -> AlertField {
    AlertField(id: id, label: label, isRequired: false, kind: slider)
  }

  /// A password that starts with `value`, selected.
  package static func password(_ id: String, value: String) -> AlertField {
    AlertField(id: id, label: "", isRequired: false, kind: TextKind(value: value, isSecret: true))
  }
}

/// The range and the start of a slider.
public struct AlertSlider: Hashable, Sendable {
  /// The value at first. It must lie in `range`.
  public var value: Double
  /// The least and the greatest value.
  public var range: ClosedRange<Double>
  /// How far an arrow key moves it. Dragging stops at multiples of this above the minimum.
  public var step: Double
  /// Whether the number is shown beside the track.
  public var showsValue: Bool

  /// A slider that starts at its minimum, unless given a value.
  public init(
    value: Double? = nil, in range: ClosedRange<Double> = 0...100, step: Double = 1,
    showsValue: Bool = true
  ) {
    self.value = value ?? range.lowerBound
    self.range = range
    self.step = step
    self.showsValue = showsValue
  }
}
