import XAlertCore

/// Passwords are left out.
extension AlertAnswer: Codable {
  private enum CodingKeys: CodingKey {
    case button, buttonID, index, role, trigger, fields, isChecked
  }

  public init(from decoder: any Decoder) throws {
    let parts = try decoder.container(keyedBy: CodingKeys.self)
    let fields = try parts.decode([String: FieldValue].self, forKey: .fields)
    self.init(
      button: try parts.decode(String.self, forKey: .button),
      buttonID: try parts.decode(String.self, forKey: .buttonID),
      index: try parts.decode(Int.self, forKey: .index),
      role: try parts.decode(AlertButton.Role.self, forKey: .role),
      trigger: try parts.decode(Trigger.self, forKey: .trigger),
      entries: FormValues(fields: fields),
      isChecked: try parts.decodeIfPresent(Bool.self, forKey: .isChecked),
      fieldOrder: fields.keys.sorted())
  }

  public func encode(to encoder: any Encoder) throws {
    var parts = encoder.container(keyedBy: CodingKeys.self)
    try parts.encode(button, forKey: .button)
    try parts.encode(buttonID, forKey: .buttonID)
    try parts.encode(index, forKey: .index)
    try parts.encode(role, forKey: .role)
    try parts.encode(trigger, forKey: .trigger)
    try parts.encode(fields.filter { $0.value.secret == nil }, forKey: .fields)
    try parts.encodeIfPresent(isChecked, forKey: .isChecked)
  }

  /// Two answers are equal if all that they show in public is.
  public static func == (left: AlertAnswer, right: AlertAnswer) -> Bool {
    (left.button, left.buttonID, left.index, left.role, left.trigger)
      == (right.button, right.buttonID, right.index, right.role, right.trigger)
      && (left.fields, left.isChecked) == (right.fields, right.isChecked)
  }

  public func hash(into hasher: inout Hasher) {
    hasher.combine(buttonID)
    hasher.combine(fields)
  }
}

/// It is coded as one key that names its case, as in `{"number": 22}`. A password refuses.
extension FieldValue: Codable {
  private enum CodingKeys: CodingKey {
    case text, checkbox, selection, number
  }

  public init(from decoder: any Decoder) throws {
    let parts = try decoder.container(keyedBy: CodingKeys.self)
    switch parts.allKeys.first ?? .text {
    case .text: self = .text(try parts.decode(String.self, forKey: .text))
    case .checkbox: self = .checkbox(try parts.decode(Bool.self, forKey: .checkbox))
    case .selection: self = .selection(try parts.decode(Selection.self, forKey: .selection))
    case .number: self = .number(try parts.decode(Double.self, forKey: .number))
    }
  }

  public func encode(to encoder: any Encoder) throws {
    var parts = encoder.container(keyedBy: CodingKeys.self)
    switch self {
    case .text(let text): try parts.encode(text, forKey: .text)
    case .checkbox(let isOn): try parts.encode(isOn, forKey: .checkbox)
    case .selection(let selection): try parts.encode(selection, forKey: .selection)
    case .number(let number): try parts.encode(number, forKey: .number)
    case .secret(let secret):
      let advice = "a password is never encoded; take its string if you must store it"
      throw EncodingError.invalidValue(
        secret, EncodingError.Context(codingPath: encoder.codingPath, debugDescription: advice))
    }
  }
}

/// It is coded as its ``description``.
extension AlertDate: Codable {
  public init(from decoder: any Decoder) throws { self = try decoder.parse("a day, as 2028-02-29") }
  public func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}

extension AlertTime: Codable {
  public init(from decoder: any Decoder) throws { self = try decoder.parse("a time, as 17:30") }
  public func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}

extension Decoder {
  fileprivate func parse<Value: LosslessStringConvertible>(_ wanted: String) throws -> Value {
    let text = try String(from: self)
    if let value = Value(text) { return value }
    throw DecodingError.dataCorrupted(
      DecodingError.Context(codingPath: codingPath, debugDescription: "'\(text)' is not \(wanted)"))
  }
}
