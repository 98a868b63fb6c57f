import CXAlertPango
import CXAlertXft
import XAlertCore
import XAlertSupport

/// A font's family and size, read from any of the ways that X11 users name one.
package struct FontName: Hashable, Sendable {
  /// The size that `TextStyle` sizes are relative to.
  static let referenceSize: Double = 14
  /// Fontconfig takes the square of the number of families in a list.
  private static let familyLimit: Int = 1024

  package var family: String?
  /// The size in pixels at scale 1.
  package var size: Double?

  /// Reads an XLFD, a fontconfig name such as `Inter-11`, or a Pango one such as `Inter 11`.
  package init(_ name: String?) {
    guard let name = name.map(FontName.tidied), !name.isEmpty else { return }
    let suffix = name.split(separator: "-").dropFirst().last
    if name.hasPrefix("-") {
      read(XftXlfdParse(FontName.completed(xlfd: name), 0, 0))
    } else if name.contains(":") || suffix.flatMap({ Double($0) }) != nil {
      read(FcNameParse(name))
    } else {
      let description = pango_font_description_from_string(name)
      defer { pango_font_description_free(description) }
      family = pango_font_description_get_family(description).map { String(cString: $0) }
      let isPixels = pango_font_description_get_size_is_absolute(description) != 0
      size = Double(pango_font_description_get_size(description)) / 1024 * (isPixels ? 1 : 96 / 72)
    }
    family = family.map { String($0.unicodeScalars.prefix(FontName.familyLimit)) }
    size = size.flatMap { $0 > 0 ? $0.clamped(4, 96) : nil }
  }

  /// This name, with the gaps filled from `base`.
  package func over(_ base: FontName) -> FontName {
    var merged = self
    merged.family = family ?? base.family
    merged.size = size ?? base.size
    return merged
  }

  /// Pango would take the quotes of a style sheet, or a size such as `11pt` or `10,5`, for part of
  /// the family, and quietly use another font.
  private static func tidied(_ name: String) -> String {
    var words = name.asTyped.filter { !String.quotes.contains($0) }
      .split(whereSeparator: \.isWhitespace).map(String.init)
    if words.count > 1, let unit = words.last, ["pt", "px"].contains(unit.lowercased()) {
      words.removeLast()
      words[words.count - 1] += unit
    }
    if let size = words.last.flatMap(pangoSize) {
      words[words.count - 1] = size
    } else if let first = words.first, first.hasSuffix("px") || first.hasSuffix("pt"),
      let size = pangoSize(first)
    {
      words = words.dropFirst() + [size]
    }
    return words.joined(separator: " ")
  }

  private static func pangoSize(_ word: String) -> String? {
    let number = String(
      word.prefix { $0.isNumber || $0 == "." || $0 == "," }.map { $0 == "," ? "." : $0 })
    let unit = word.dropFirst(number.count).lowercased()
    guard Double(number) != nil, ["", "pt", "px"].contains(unit) else { return nil }
    return number + (unit == "px" ? unit : "")
  }

  /// Xft wants all 14 fields and a size that is not 0. People stop at a `*`, and a scalable font
  /// has zeros.
  private static func completed(xlfd: String) -> String {
    let given = xlfd.split(separator: "-", omittingEmptySubsequences: false).dropFirst()
    let fields = given.map { $0.isEmpty || $0 == "0" ? "*" : $0 } + repeatElement("*", count: 14)
    return "-" + fields.prefix(14).joined(separator: "-")
  }

  private mutating func read(_ pattern: OpaquePointer?) {
    guard let pattern else { return }
    defer { FcPatternDestroy(pattern) }
    var text: UnsafeMutablePointer<FcChar8>?
    if FcPatternGetString(pattern, FC_FAMILY, 0, &text) == FcResultMatch, let text {
      family = ["*", ""].contains(String(cString: text)) ? nil : String(cString: text)
    }
    var number = 0.0
    if FcPatternGetDouble(pattern, FC_PIXEL_SIZE, 0, &number) == FcResultMatch, number > 0 {
      size = number
    } else if FcPatternGetDouble(pattern, FC_SIZE, 0, &number) == FcResultMatch {
      size = number * 96 / 72
    }
  }
}
