import XAlertCore

/// A place between two characters of a ``Document``.
struct TextPosition: Comparable {
  var piece: Int
  /// In the UTF-8 of the piece's text.
  var offset: Int

  static func < (left: TextPosition, right: TextPosition) -> Bool {
    (left.piece, left.offset) < (right.piece, right.offset)
  }
}

/// Text of any length, in pieces that are shaped only when they come into view. Each kind of text
/// is a subclass, and a ``DocumentBlock`` shows any of them.
@MainActor
class Document: PiecedText {
  typealias Shown = (piece: Int, top: Double, shape: ShapedPiece)

  /// More than any screen shows.
  private static let shapeLimit: Int = 600

  private var setting: (width: Double?, env: BlockEnvironment)?
  private var shapes: [Int: ShapedPiece] = [:]
  private var shapedEdition: Int = 0

  var numbers: Range<Int> { 0..<0 }
  /// Changes whenever a piece's text does.
  var edition: Int { 0 }

  /// The piece as it shows.
  func text(of piece: Int) -> String { "" }

  func shape(_ piece: Int, width: Double?, in env: BlockEnvironment) -> ShapedPiece {
    ShapedPiece(text: text(of: piece))
  }

  /// The piece for a screen that has only text.
  func outline(of piece: Int) -> Outline.Piece { Outline.Piece(StyledText(text(of: piece))) }

  /// What the clipboard gets for a part of a piece, and for the gap after it.
  func copy(_ range: Range<Int>, of piece: Int, isAlone: Bool) -> String {
    text(of: piece).slice(range)
  }

  func separator(after piece: Int) -> String { "\n" }

  /// Where a piece lies in the whole, in a measure that needs nothing shaped, as a height would.
  func span(of piece: Int) -> (start: Double, length: Double) {
    (Double(piece - numbers.lowerBound), 1)
  }

  func shown(_ piece: Int, forward: Bool) -> Int { piece }

  /// Whether the piece may have a link or a fold, which is known without shaping it.
  func hasTargets(in piece: Int) -> Bool { false }

  /// Opens or closes the fold that the piece heads or lies in.
  func setFold(at piece: Int, isOpen: Bool) {}

  /// Sets how pieces are shaped, and forgets those shaped before.
  func prepare(width: Double?, in env: BlockEnvironment) { (setting, shapes) = ((width, env), [:]) }

  final var isPrepared: Bool { setting != nil }

  final func forgetShape(of piece: Int) { shapes[piece] = nil }

  final func shaped(_ piece: Int) -> ShapedPiece? {
    if shapedEdition != edition { (shapes, shapedEdition) = ([:], edition) }
    if let known = shapes[piece] { return known }
    guard let setting, numbers.contains(piece) else { return nil }
    if shapes.count >= Document.shapeLimit { shapes = [:] }
    shapes[piece] = shape(piece, width: setting.width, in: setting.env)
    return shapes[piece]
  }

  final func height(of piece: Int) -> Double { shaped(piece)?.height ?? 0 }

  /// The pieces that show in `height` from `anchor` on, each with its top relative to the anchor.
  final func visible(from anchor: TextAnchor, height: Double) -> [Shown] {
    var all: [Shown] = []
    var (piece, top) = (anchor.piece, -anchor.offset)
    while top < height, let shape = shaped(piece) {
      all.append((piece, top, shape))
      (piece, top) = (shown(piece + 1, forward: true), top + shape.height)
    }
    return all
  }

  /// The height of the whole, or else some height past `limit`.
  final func height(upTo limit: Double) -> Double {
    visible(from: start, height: limit + 1).last.map { $0.top + $0.shape.height } ?? 0
  }

  /// How far into the text `anchor` is.
  final func distance(to anchor: TextAnchor) -> Double {
    guard numbers.contains(anchor.piece), case let span = span(of: anchor.piece) else { return 0 }
    return span.start + span.length * anchor.offset / max(1, height(of: anchor.piece))
  }

  final func anchor(atDistance distance: Double) -> TextAnchor {
    let next = numbers.firstPlace { span(of: $0).start > distance }
    let piece = shown(max(numbers.lowerBound, next - 1), forward: false)
    let share = (distance - span(of: piece).start) / span(of: piece).length
    return TextAnchor(piece: piece, offset: (share.clamped(0, 1) * height(of: piece)).rounded())
  }

  /// The place nearest to `x` at the height of `anchor`.
  final func position(x: Double, at anchor: TextAnchor) -> TextPosition {
    let offset = shaped(anchor.piece)?.offset(at: Point(x: x, y: anchor.offset))
    return TextPosition(piece: anchor.piece, offset: offset ?? 0)
  }

  final func copy(_ range: Range<TextPosition>) -> String {
    let (first, last) = (range.lowerBound, range.upperBound)
    var text = ""
    for piece in (first.piece..<last.piece + 1).clamped(to: numbers) {
      let part =
        (piece == first.piece ? first.offset : 0)..<(piece == last.piece ? last.offset : .max)
      text += copy(part, of: piece, isAlone: first.piece == last.piece)
      if piece < last.piece { text += separator(after: piece) }
    }
    return text
  }

  /// From its start to its end.
  final var everything: Range<TextPosition> {
    let last = numbers.last.map { TextPosition(piece: $0, offset: text(of: $0).utf8.count) }
    let first = TextPosition(piece: numbers.lowerBound, offset: 0)
    return first..<(last ?? first)
  }
}

extension Range<Int> {
  /// The first number for which `isPast` holds, as it must for all after that, or else the end.
  func firstPlace(where isPast: (Int) -> Bool) -> Int {
    var (low, high) = (lowerBound, upperBound)
    while low < high {
      let middle = (low + high) / 2
      if isPast(middle) { high = middle } else { low = middle + 1 }
    }
    return low
  }

  func shifted(by distance: Int) -> Range<Int> { lowerBound + distance..<upperBound + distance }
}

extension String {
  /// The part at these UTF-8 offsets, as far as it has them.
  func slice(_ range: Range<Int>) -> String {
    String(decoding: utf8.prefix(range.upperBound).dropFirst(range.lowerBound), as: UTF8.self)
  }
}
