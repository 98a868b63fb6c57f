import XAlertCore

/// What is selected in a document.
@MainActor
struct TextSelection {
  private(set) var anchor: TextPosition
  private(set) var caret: TextPosition

  init(_ range: Range<TextPosition>) { (anchor, caret) = (range.lowerBound, range.upperBound) }

  /// What so many clicks in a row take: nothing, a word, or a line.
  init(at position: TextPosition, clicks: Int, in document: Document) {
    (anchor, caret) = (position, position)
    guard clicks > 1, let text = document.shaped(position.piece)?.text else { return }
    func belongs(_ character: Character) -> Bool {
      clicks > 2
        ? !character.isNewline : character.isLetter || character.isNumber || character == "_"
    }
    let before = text.slice(0..<position.offset).reversed().prefix(while: belongs)
    anchor.offset -= String(before).utf8.count
    caret.offset += text.slice(position.offset..<Int.max).prefix(while: belongs).utf8.count
  }

  var range: Range<TextPosition> { min(anchor, caret)..<max(anchor, caret) }

  /// The offsets of a piece that it covers.
  func part(of piece: Int) -> Range<Int>? {
    let (first, last) = (range.lowerBound, range.upperBound)
    guard (first.piece...last.piece).contains(piece) else { return nil }
    return (piece == first.piece ? first.offset : 0)..<(piece == last.piece ? last.offset : .max)
  }

  mutating func extend(to position: TextPosition) { caret = position }

  /// Moves its end as Shift and this key do. Returns false if they do nothing.
  mutating func extend(by key: KeyPress.Key, in document: Document, page: Double) -> Bool {
    guard let shape = document.shaped(caret.piece) else { return false }
    let place = shape.caret(at: caret.offset)
    func position(down distance: Double) -> TextPosition {
      let line = TextAnchor(piece: caret.piece, offset: place.center.y)
      return document.position(x: place.x, at: document.move(line, by: distance))
    }
    /// A gap or a rule may lie between two lines.
    func line(_ way: Double) -> TextPosition {
      (1...4).map { position(down: way * place.height * Double($0)) }.first { $0 != caret }
        ?? caret
    }
    switch key {
    case .up: caret = line(-1)
    case .down: caret = line(1)
    case .pageUp: caret = position(down: -page)
    case .pageDown: caret = position(down: page)
    case .home: caret = document.everything.lowerBound
    case .end: caret = document.everything.upperBound
    case .right:
      if let next = shape.text.slice(caret.offset..<Int.max).first {
        caret.offset += next.utf8.count
      } else if case let next = document.shown(caret.piece + 1, forward: true),
        document.numbers.contains(next)
      {
        caret = TextPosition(piece: next, offset: 0)
      }
    case .left:
      if let last = shape.text.slice(0..<caret.offset).last {
        caret.offset -= last.utf8.count
      } else if caret.piece > document.numbers.lowerBound {
        let previous = document.shown(caret.piece - 1, forward: false)
        caret = TextPosition(piece: previous, offset: document.text(of: previous).utf8.count)
      }
    default: return false
    }
    return true
  }
}
