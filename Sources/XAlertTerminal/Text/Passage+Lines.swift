import XAlertCore
import XAlertPanels

extension Outline.Passage {
  /// Prose breaks between words, and all else wherever the row ends.
  var isProse: Bool { [.title, .message, .mainMessage].contains(role) }
  var isExact: Bool { role == .code || role == .diff }

  @MainActor
  func lines(of number: Int, width: Int, look: TerminalLook) -> [Line] {
    let piece = piece(number)
    let base = role == .title ? Style.bold : Style(piece.tone)
    func restyle(_ style: Style, at offset: Int) -> Style {
      piece.marks.last { $0.range.contains(offset) }.map { style.adding($0.kind) } ?? style
    }
    func margin(_ text: String) -> Line {
      let plain = String(text.map { $0 == "•" && !look.hasSymbols ? "-" : $0 })
      return Line(plain, [.added, .removed].contains(piece.tone) ? base : .quiet).suffix(
        width: width / 2)
    }
    let (lead, hang) = (margin(piece.lead), margin(piece.hang))
    let wrapMark = isExact ? Line(look.symbol("↩", or: "\\"), .accent) : Line()
    let paragraphs =
      isExact
      ? [Line(exact: piece.text.string, look: look) { restyle(base, at: $0) }]
      : Line.paragraphs(of: piece.text, base, restyle: restyle)
    let room = max(1, width - lead.width - wrapMark.width)
    let rows = paragraphs.flatMap {
      isProse && !piece.keepsColumns ? $0.hanging(in: room) : $0.wrapped(to: room, anywhere: true)
    }
    return (piece.hasGap ? [Line()] : [])
      + rows.enumerated().map { index, row in
        (index == 0 ? lead : hang) + row
          + (index + 1 < rows.count || piece.goesOn ? wrapMark : Line())
      }
  }

  /// A form's heading or note, which does not scroll and so has a limit.
  @MainActor
  func remarkLines(width: Int, look: TerminalLook) -> [Line] {
    let limit = 200
    let all = pieces.prefix(limit).flatMap { lines(of: $0, width: width, look: look) }
    let isCut = all.count > limit || pieces.count > limit
    return all.prefix(limit) + (isCut ? [Line(look.ellipsis, .quiet)] : [])
  }
}

extension Line {
  /// Wrapped between words, and beside its marker if it is a list's item.
  fileprivate func hanging(in width: Int) -> [Line] {
    let length = cells.lazy.map(\.character).listMarker?.count ?? 0
    let marker = Line(cells: Array(cells.prefix(length)))
    guard length > 0, marker.width < width / 2 else { return wrapped(to: width) }
    let rows = Line(cells: Array(cells.dropFirst(length))).wrapped(to: width - marker.width)
    return rows.enumerated().map { ($0 == 0 ? marker : .space(marker.width)) + $1 }
  }

  /// Spells out what this terminal cannot show, and letters from the right, which some would reorder.
  fileprivate init(exact text: String, look: TerminalLook, style: (_ offset: Int) -> Style) {
    let signs: [Character: String] = ["‹": "<", "›": ">", "×": "x", "⇥": ">", "¶": "$"]
    // Exact text never has these two as its own, so no text can pass for a spelled letter.
    let (open, close) = look.canShow("‹") ? ("‹", "›") : ("<", ">")
    self.init()
    var offset = 0
    for character in text {
      let own = style(offset)
      offset += character.utf8.count
      if look.canShow(character),
        !character.unicodeScalars.contains(where: \.isInRightToLeftScript),
        let cell = Cell(character, own), cell.character.utf8.count == character.utf8.count
      {
        cells.append(cell)
      } else {
        let spelled = character.unicodeScalars.map { open + $0.codePoint + close }.joined()
        self += signs[character].map { Line($0, own) } ?? Line(spelled, own.adding(.escape))
      }
    }
  }
}

extension Style {
  static let currentMatch: Style = Style(.bold, .underline, .reverse, ink: .accent)

  fileprivate init(_ tone: Outline.Piece.Tone) {
    self =
      switch tone {
      case .plain: .plain
      case .quiet: .quiet
      case .heading: .bold
      case .added: Style(ink: .success)
      case .removed: Style(ink: .error)
      }
  }

  fileprivate func adding(_ mark: Outline.Piece.Mark) -> Style {
    switch mark {
    case .escape: Style(.reverse, ink: .warning)
    case .quietEscape: .quiet
    case .change: adding(.bold).adding(.underline)
    case .match: adding(.reverse)
    case .currentMatch: .currentMatch
    }
  }
}
