import XAlertCore

extension FormField {
  /// A line of text, or with `lines` a box that shows that many.
  public init(
    _ title: String, _ path: WritableKeyPath<Value, Part>, placeholder: String = "",
    lines: Int? = nil
  ) where Part == String {
    self.init(title, path, make: { .typed($0, placeholder, lines) }, read: { $0?.text })
  }

  /// The same, where an empty text is `nil`.
  public init(
    _ title: String, _ path: WritableKeyPath<Value, Part>, placeholder: String = "",
    lines: Int? = nil
  ) where Part == String? {
    self.init(
      title, path, make: { .typed($0 ?? "", placeholder, lines) },
      read: { $0?.text.map { $0.isEmpty ? nil : $0 } })
  }

  /// A password, which always starts empty. No other process can answer its form.
  public init(_ title: String, _ path: WritableKeyPath<Value, Part>, placeholder: String = "")
  where Part == Secret? {
    self.init(
      title, path, make: { _ in .password("", placeholder: placeholder) },
      read: { $0?.secret.map { $0.count == 0 ? nil : $0 } })
  }

  /// A box to tick.
  public init(_ title: String, _ path: WritableKeyPath<Value, Part>) where Part == Bool {
    self.init(
      title, path, make: { .checkbox("", label: title, isChecked: $0) }, read: { $0?.isChecked })
  }

  /// A day from `min` to `max`. One outside of those starts empty.
  public init(
    _ title: String, _ path: WritableKeyPath<Value, Part>, min: AlertDate? = nil,
    max: AlertDate? = nil
  ) where Part == AlertDate {
    self.init(
      title, path,
      make: { .date("", value: $0.within(min, max), min: min, max: max, isRequired: true) },
      read: { $0?.date })
  }

  /// The same, where no day is `nil`.
  public init(
    _ title: String, _ path: WritableKeyPath<Value, Part>, min: AlertDate? = nil,
    max: AlertDate? = nil
  ) where Part == AlertDate? {
    self.init(
      title, path, make: { .date("", value: $0, min: min, max: max) }, read: { .some($0?.date) },
      settle: { $0?.within(min, max) })
  }

  /// A time of day.
  public init(_ title: String, _ path: WritableKeyPath<Value, Part>) where Part == AlertTime {
    self.init(title, path, make: { .time("", value: $0, isRequired: true) }, read: { $0?.time })
  }

  /// The same, where no time is `nil`.
  public init(_ title: String, _ path: WritableKeyPath<Value, Part>) where Part == AlertTime? {
    self.init(title, path, make: { .time("", value: $0) }, read: { .some($0?.time) })
  }

  /// Texts that the user adds to and removes from.
  public init(_ title: String, _ path: WritableKeyPath<Value, Part>, placeholder: String = "")
  where Part == [String] {
    self.init(
      title, path, make: { .items("", value: $0, placeholder: placeholder) }, read: { $0?.items })
  }

  /// A colour. It is opaque, unless `hasAlpha` or it starts otherwise.
  public init(
    _ title: String, _ path: WritableKeyPath<Value, Part>, hasAlpha: Bool = false,
    palette: [Color]? = nil
  ) where Part == Color {
    self.init(
      title, path,
      make: {
        .color(
          "", value: $0, hasAlpha: hasAlpha || !$0.isOpaque, palette: palette, isRequired: true)
      }, read: { $0?.color })
  }

  /// The same, where no colour is `nil`.
  public init(
    _ title: String, _ path: WritableKeyPath<Value, Part>, hasAlpha: Bool = false,
    palette: [Color]? = nil
  ) where Part == Color? {
    self.init(
      title, path,
      make: {
        .color("", value: $0, hasAlpha: hasAlpha || $0?.isOpaque == false, palette: palette)
      },
      read: { .some($0?.color) })
  }
}

extension AlertField {
  fileprivate static func typed(_ text: String, _ placeholder: String, _ rows: Int?) -> AlertField {
    rows.map { .lines("", value: text, rows: max(1, $0)) }
      ?? .text("", value: text, placeholder: placeholder)
  }
}

extension AlertDate {
  fileprivate func within(_ first: AlertDate?, _ last: AlertDate?) -> AlertDate? {
    first ?? self <= self && self <= last ?? self ? self : nil
  }
}
