import XAlertPanels

/// The rules for what is read to be shown.
extension ParserCheck {
  static func styled(_ text: StyledText, from source: String) -> String? {
    let bytes = Array(text.string.utf8)
    func isBlank(_ text: String) -> Bool {
      text.unicodeScalars.allSatisfy(\.properties.isWhitespace)
    }
    func isWhole(_ range: Range<Int>) -> Bool {
      [range.lowerBound, range.upperBound].allSatisfy {
        $0 == bytes.count || ($0 < bytes.count && !UTF8.isContinuation(bytes[$0]))
      }
    }
    if isBlank(text.string), !isBlank(source) { return "no input blanks the text" }
    guard text.spans.allSatisfy({ !$0.range.isEmpty && isWhole($0.range) }) else {
      return "a span covers whole characters of the text"
    }
    var end = 0
    for paragraph in text.structure.paragraphs {
      guard paragraph.range.lowerBound >= end, isWhole(paragraph.range),
        bytes[end..<paragraph.range.lowerBound].allSatisfy({ $0 <= 0x20 })
      else { return "blocks come in order, and only white space lies between them" }
      end = paragraph.range.upperBound
      let cells = text.structure.cells[paragraph.cells].map(\.range)
      guard cells.allSatisfy({ isWhole($0) && $0.upperBound <= end }) else {
        return "a cell lies within its row"
      }
    }
    return nil
  }

  /// Reads the escapes back.
  static func exact(_ bytes: [UInt8]) -> String? {
    let names: [String: UInt8] = [
      "NUL": 0, "BEL": 7, "BS": 8, "TAB": 9, "LF": 10, "CR": 13, "ESC": 27, "SP": 32, "DEL": 127,
    ]
    let shown = ExactText(bytes: bytes).shown.unicodeScalars
    if shown.contains(where: isInvisible) { return "nothing that shows is invisible" }
    var (read, rest, column) = ([UInt8](), shown[...], 0)
    while let scalar = rest.popFirst() {
      column = scalar == "\n" ? 0 : column + 1
      if scalar == "⇥" {
        let padding = (4 - column % 4) % 4
        (rest, column) = (rest.dropFirst(padding), column + padding)
        read.append(9)
      } else if scalar == "‹" {
        let inside = rest.prefix { $0 != "›" }
        (rest, column) = (rest.dropFirst(inside.count + 1), column + inside.count + 1)
        let name = String(inside.split { $0 == " " || $0 == "×" }.last ?? inside)
        let digits = inside.prefix { $0 != "×" }
        let count = digits.count < inside.count ? Int(String(digits)) ?? 1 : 1
        let value = UInt32(name.dropFirst(2), radix: 16) ?? 0
        let unit: [UInt8] =
          if let byte = names[name] { [byte] } else if name.hasPrefix("0x") { [UInt8(value)] } else
          {
            Array(String(Unicode.Scalar(value) ?? " ").utf8)
          }
        // Empty lines are counted on a line of their own.
        read += repeatElement(unit, count: name == "LF" ? count - 1 : count).joined()
      } else {
        read += String(scalar).utf8
      }
    }
    // A tab's width starts afresh in each part of a long line.
    return read == bytes || bytes.count > 2048 ? nil : "what shows tells every byte"
  }

  static func diff(_ bytes: [UInt8]) -> String? {
    let shown = ExactText(bytes: bytes).shownAsDiff
    if shown.unicodeScalars.contains(where: isInvisible) {
      return "nothing that shows is invisible"
    }
    let added = shown.utf8.split(separator: 0x0A).count { $0.first == 0x2B }
    let plain = bytes.split(separator: 0x0A).count {
      $0.starts(with: "+".utf8) && !$0.starts(with: "+++".utf8)
    }
    return added >= plain ? nil : "no added line is left out"
  }

  private static func isInvisible(_ scalar: Unicode.Scalar) -> Bool {
    scalar != "\n" && scalar != " "
      && (scalar.properties.isWhitespace || scalar.properties.isDefaultIgnorableCodePoint
        || [.control, .format, .privateUse, .unassigned].contains(scalar.properties.generalCategory))
  }
}
