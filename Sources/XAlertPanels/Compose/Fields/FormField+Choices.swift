import XAlertCore

/// How a ``FormField`` offers one of several values.
public enum FormPickerStyle: Sendable {
  /// A box that opens a menu.
  case menu
  /// Radio buttons, with a filter if there are more than eight.
  case list
}

extension FormField {
  /// One case of an enum. Without a `label`, a case shows its `description`, its raw text or its name.
  public init(
    _ title: String, _ path: WritableKeyPath<Value, Part>, style: FormPickerStyle = .menu,
    label: ((Part) -> String)? = nil
  ) where Part: CaseIterable {
    self.init(title, path, from: Part.allCases, style: style, label: label)
  }

  /// The same, where no choice is `nil`.
  public init<Option: CaseIterable & Equatable & Sendable>(
    _ title: String, _ path: WritableKeyPath<Value, Part>, style: FormPickerStyle = .menu,
    label: ((Option) -> String)? = nil
  ) where Part == Option? {
    self.init(title, path, from: Option.allCases, style: style, label: label)
  }

  /// Any number of an enum's cases.
  public init<Option: CaseIterable & Sendable>(
    _ title: String, _ path: WritableKeyPath<Value, Part>, label: ((Option) -> String)? = nil
  ) where Part == Set<Option> {
    self.init(title, path, from: Option.allCases, label: label)
  }

  /// One of `options`. A value that is none of them starts with no choice.
  public init(
    _ title: String, _ path: WritableKeyPath<Value, Part>, from options: some Sequence<Part>,
    style: FormPickerStyle = .menu, label: ((Part) -> String)? = nil
  ) {
    let offer = Offer(options, label: label)
    self.init(
      title, path, make: { offer.picker(on: $0, style: style, isRequired: true) },
      read: { offer.read($0).first })
  }

  /// The same, where no choice is `nil`.
  public init<Option: Equatable & Sendable>(
    _ title: String, _ path: WritableKeyPath<Value, Part>, from options: some Sequence<Option>,
    style: FormPickerStyle = .menu, label: ((Option) -> String)? = nil
  ) where Part == Option? {
    let offer = Offer(options, label: label)
    self.init(
      title, path, make: { offer.picker(on: $0, style: style, isRequired: false) },
      read: { .some(offer.read($0).first) },
      settle: { $0.flatMap { offer.values.contains($0) ? $0 : nil } })
  }

  /// Any number of `options`.
  public init<Option: Sendable>(
    _ title: String, _ path: WritableKeyPath<Value, Part>, from options: some Sequence<Option>,
    label: ((Option) -> String)? = nil
  ) where Part == Set<Option> {
    let offer = Offer(options, label: label)
    self.init(
      title, path, make: { offer.list(.check, ticking: $0.contains) },
      read: { Set(offer.read($0)) }, settle: { $0.intersection(offer.values) })
  }

  /// The same, in the order of `options`.
  public init<Option: Equatable & Sendable>(
    _ title: String, _ path: WritableKeyPath<Value, Part>, from options: some Sequence<Option>,
    label: ((Option) -> String)? = nil
  ) where Part == [Option] {
    let offer = Offer(options, label: label)
    self.init(
      title, path, make: { offer.list(.check, ticking: $0.contains) }, read: { offer.read($0) },
      settle: { $0.filter(offer.values.contains) })
  }
}

/// A caller's values to choose from, with the words that stand for them.
struct Offer<Option: Sendable>: Sendable {
  let values: [Option]
  let labels: [String]

  init(_ options: some Sequence<Option>, label: ((Option) -> String)?) {
    values = Array(options)
    labels = label.map(values.map) ?? values as? [String] ?? values.map(Self.label)
  }

  /// A row counts only while it has its label, since other options may be on their way to the field.
  func read(_ value: FieldValue?) -> [Option] {
    guard let chosen = value?.selection else { return [] }
    return zip(chosen.rows, chosen.items).compactMap { row, label in
      (labels.dropFirst(row).first == label ? row : labels.firstIndex(of: label)).map { values[$0] }
    }
  }

  fileprivate func list(_ style: AlertList.Style, ticking isChosen: (Option) -> Bool) -> AlertField
  {
    let rows = values.indices.filter { isChosen(values[$0]) }
    return .list(
      "",
      AlertList(
        labels, style: style, selected: style == .radio ? Array(rows.prefix(1)) : rows,
        hasFilter: values.count > 8))
  }

  private static func label(of option: Option) -> String {
    let raw = option is any CustomStringConvertible ? nil : option as? any RawRepresentable
    return raw?.rawValue as? String ?? String(describing: option)
  }
}

extension Offer where Option: Equatable {
  fileprivate func picker(on start: Option?, style: FormPickerStyle, isRequired: Bool) -> AlertField
  {
    var field: AlertField =
      style == .list
      ? list(.radio) { $0 == start }
      : .dropdown(
        "", label: "", items: labels.map { AlertItem($0) }, row: start.flatMap(values.firstIndex),
        placeholder: "")
    field.isRequired = isRequired
    return field
  }
}
