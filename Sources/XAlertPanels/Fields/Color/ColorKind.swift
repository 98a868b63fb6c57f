import XAlertCore

extension AlertField {
  /// A colour, typed or chosen from a picker. Read it with ``FieldValue/color``.
  ///
  /// The picker opens from the field's box. With `isInline` it always shows, and the field always
  /// has a value. Without `hasAlpha`, every colour must be opaque. `palette` replaces the standard
  /// swatches with at most 40 others, or with none.
  public static func color(
    _ id: String, label: String = "", value: Color? = nil, hasAlpha: Bool = false,
    palette: [Color]? = nil, isInline: Bool = false, placeholder: String = "",
    isRequired: Bool = false
  ) -> AlertField {
    let kind = ColorKind(
      value: value, hasAlpha: hasAlpha, palette: palette ?? ColorKind.standardPalette,
      isInline: isInline,
      placeholder: placeholder.isEmpty ? (hasAlpha ? "#rrggbbaa" : "#rrggbb") : placeholder)
    return AlertField(id: id, label: label, isRequired: isRequired, kind: kind)
  }
}

extension FieldValue {
  /// The value of a colour field, whose ``text`` is `#rrggbb`, or `#rrggbbaa` if it has alpha.
  public var color: Color? { text.flatMap { $0.hasPrefix("#") ? Color($0) : nil } }
}

extension Prompt<Color> {
  /// Asks for a colour. Without `hasAlpha` it is opaque.
  public static func color(
    _ title: String, message: String = "", value: Color? = nil, hasAlpha: Bool = false,
    palette: [Color]? = nil
  ) -> Prompt {
    let field = AlertField.color(
      "color", value: value, hasAlpha: hasAlpha, palette: palette, isInline: true)
    // The box has only a byte for each part, so a colour that is left alone is the one given.
    return Prompt(title, message, field) {
      $0.text == value?.hexText(withAlpha: hasAlpha) ? value : $0.color
    }
  }
}

struct ColorKind: ChooserKind {
  /// Eight hues and the greys, in a light row and a dark one.
  static let standardPalette: [Color] = [
    0xF87171, 0xFB923C, 0xFDE047, 0x4ADE80, 0x2DD4BF, 0x60A5FA, 0xA78BFA, 0xF472B6, 0xBFBFBF,
    0xFFFFFF,
    0xDC2626, 0xEA580C, 0xEAB308, 0x16A34A, 0x0D9488, 0x2563EB, 0x7C3AED, 0xDB2777, 0x666666,
    0x000000,
  ].map { Color(hex: $0) }
  private static let paletteLimit: Int = 40

  var value: Color?
  var hasAlpha: Bool = false
  var palette: [Color] = []
  var isInline: Bool = false
  var placeholder: String = ""

  func validate() throws(AlertError) {
    guard palette.count <= ColorKind.paletteLimit else {
      throw refusal(
        "\(palette.count) colours are past the palette's limit of \(ColorKind.paletteLimit); use fewer"
      )
    }
    if !hasAlpha, let color = ([start] + palette).first(where: { !$0.isOpaque }) {
      let text = color.hexText(withAlpha: true)
      throw refusal("the colour \(text) is not opaque; turn alpha on, or give #rrggbb")
    }
    try Alert.checkLength(of: [placeholder])
  }

  /// Where the picker starts.
  var start: Color {
    value ?? (palette == ColorKind.standardPalette ? nil : palette.first) ?? Color(hex: 0x2563EB)
  }
  var startText: String { value != nil || isInline ? text(of: start) : "" }

  func text(of color: Color) -> String { color.hexText(withAlpha: hasAlpha) }

  func reading(of typed: String) -> ChooserReading {
    guard let color = Color(typed: typed) else {
      return .fault(ChooserPhrase.notAColor.text("#2563eb"))
    }
    guard color.fitsBytes else { return .fault(ChooserPhrase.notAColor.text(text(of: color))) }
    return hasAlpha || color.isOpaque
      ? .value(text(of: color)) : .fault(ChooserPhrase.notOpaque.text())
  }

  func makeChooser(id: String) -> Chooser { ColorChooser(id: id) }
}
