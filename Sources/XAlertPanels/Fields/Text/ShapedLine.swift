import XAlertCore

/// The part of an editor's text that lies near the caret, shaped. A huge paste so stays quick.
@MainActor
struct ShapedLine {
  private static let reach: Int = 512
  /// More marks than this on one letter show as nothing but a blot.
  private static let scalarsPerCharacter: Int = 32

  let range: Range<Int>
  let layout: any TextLayout
  /// The UTF-8 offset of each place in `range`, and of its end.
  private let offsets: [Int]

  /// It covers the same range as `previous` while the caret is well inside that.
  init(
    _ editor: TextEditor, isRevealed: Bool, after previous: ShapedLine?, in env: BlockEnvironment
  ) {
    var start = previous?.range.lowerBound ?? 0
    let inner = start + ShapedLine.reach / 2...start + ShapedLine.reach * 3 / 2
    if !inner.contains(editor.caret) { start = max(0, editor.caret - ShapedLine.reach) }
    range = start..<min(editor.count, start + 2 * ShapedLine.reach)
    let pieces = (isRevealed ? editor.revealed(range) : editor.characters[range].map(String.init))
      .map { String($0.unicodeScalars.prefix(ShapedLine.scalarsPerCharacter)) }
    offsets = pieces.reduce(into: [0]) { $0.append(($0.last ?? 0) + $1.utf8.count) }
    // The offsets count on every piece being shaped as it is.
    layout = env.space.resources.layout(
      StyledText(pieces.joined()), style: .oneLine, width: nil)
  }

  func x(of place: Int) -> Double { layout.caret(at: offset(of: place)).x }

  func place(atX x: Double) -> Int {
    place(of: layout.offset(at: Point(x: x, y: layout.size.height / 2)))
  }

  func rects(for places: Range<Int>) -> [Rect] {
    layout.rects(for: offset(of: places.lowerBound)..<offset(of: places.upperBound))
  }

  /// The next place on the screen, which in bidi text need not be the next in the text.
  func place(beside start: Int, toTheRight: Bool) -> Int {
    var offset = offset(of: start)
    // The shaper may stop inside what Swift counts as one character.
    for _ in 0..<ShapedLine.scalarsPerCharacter {
      offset = layout.offset(beside: offset, toTheRight: toTheRight)
      if offsets.contains(offset) { break }
    }
    return place(of: offset)
  }

  private func offset(of place: Int) -> Int {
    offsets[max(0, min(place - range.lowerBound, range.count))]
  }

  private func place(of offset: Int) -> Int {
    range.lowerBound + (offsets.firstIndex { $0 >= offset } ?? range.count)
  }
}
