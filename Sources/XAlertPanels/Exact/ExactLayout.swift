import XAlertCore

/// Shapes the rows of code and diffs. Pango is never left to wrap a line or to order its words.
@MainActor
struct ExactLayout {
  /// How far a row's colour reaches past the text, to the edges of its box.
  private static let bleed: Double = 20
  private static let wrapMarkWidth: Double = 14

  let style: TextStyle
  private let width: Double
  private let digits: Int
  private let signCount: Int
  private let env: BlockEnvironment
  /// The size of one character.
  private let cell: Size

  /// `digits` is the room for each of a diff's line numbers, and `signCount` that for its signs.
  init(width: Double, digits: Int, signCount: Int, in env: BlockEnvironment) {
    style = ExactLayout.style(in: env)
    let sample = env.layout("0000000000", style).size
    cell = Size(width: sample.width / 10, height: sample.height)
    (self.width, self.signCount, self.env) = (width, signCount, env)
    // A narrow panel has no room for line numbers.
    self.digits = width > 0 && width < cell.width * Double(2 * digits + 28) ? 0 : digits
  }

  static func style(in env: BlockEnvironment) -> TextStyle {
    TextStyle(size: env.style.messageSize - 1, isMonospaced: true)
  }

  private var gutter: Double {
    (cell.width * Double((digits > 0 ? 2 * digits + 3 : 1) + signCount)).rounded()
  }

  func width(forColumns count: Int) -> Double {
    ((digits > 0 ? gutter : 0) + cell.width * Double(count) + ExactLayout.wrapMarkWidth).rounded(
      .up) + 1
  }

  func shape(_ line: ExactLine, of row: ExactRows.Row, sign: String, changes: [Range<Int>])
    -> ShapedPiece
  {
    var shape = ShapedPiece(text: line.string)
    let theme = env.theme
    let isQuiet = row.kind == .note || row.kind == .hunk
    let padding: Double = row.kind == .hunk ? 2 : 0
    let x = !sign.isEmpty || (isQuiet && digits > 0) ? gutter : 0
    shape.height =
      padding
      + addText(
        line, at: Point(x: x, y: padding), room: width - x, goesOn: !row.endsLine,
        color: isQuiet ? theme.secondaryText : nil, to: &shape)
    let ink = row.kind == .added ? theme.success : row.kind == .removed ? theme.error : nil
    let band = Rect(x: 0, y: 0, width: width, height: shape.height).trimmed(
      sides: -ExactLayout.bleed)
    let wrapMarks = shape.ornaments
    shape.ornaments = []
    if let ink {
      shape.addFill(band, with: ink.opacity(env.outlinesFills ? 0.2 : 0.11))
      for rect in changes.flatMap(shape.rects) {
        shape.addFill(rect.trimmed(top: 1, bottom: 1), radius: 3, with: ink.opacity(0.24))
        if env.outlinesFills { shape.addFill(rect.bottom(2), with: ink) }
      }
    } else if row.kind == .hunk {
      shape.addFill(band, with: theme.link.opacity(env.outlinesFills ? 0.2 : 0.07))
    }
    shape.ornaments += wrapMarks
    addMarks(of: line, to: &shape)
    guard !sign.isEmpty, row.startsLine else { return shape }
    let numbers = digits > 0 ? row.numbers(digits: digits) + " " : ""
    let end = numbers.utf8.count
    let spans = ink.map { [StyledText.Span(.color($0), range: end..<end + sign.utf8.count)] } ?? []
    let label = env.space.resources.layout(
      StyledText(numbers + sign, spans: spans), style: style, width: nil)
    shape.addLabel(label, at: .zero, color: theme.secondaryText)
    return shape
  }

  func shape(_ name: ExactLine, heading file: ExactRows.File, isOpen: Bool, isFirst: Bool)
    -> ShapedPiece
  {
    var shape = ShapedPiece(text: name.string)
    let (theme, padding, indent) = (env.theme, 6.0, 20.0)
    let caption = file.tally.styled(in: theme)
    let label = env.space.resources.layout(caption, style: TextStyle(size: 12), width: nil)
    let room = width - indent - label.size.width - 4
    shape.height =
      padding
      + addText(
        name, at: Point(x: indent, y: padding), room: room, goesOn: false, color: nil, to: &shape)
    let whole = Rect(x: 0, y: 0, width: width, height: shape.height)
    let (band, wrapMarks) = (whole.trimmed(sides: -ExactLayout.bleed), shape.ornaments)
    shape.ornaments = []
    shape.addFill(band, with: theme.button.opacity(0.8))
    if !isFirst { shape.addFill(band.top(1), with: theme.border.opacity(0.6)) }
    shape.ornaments += wrapMarks
    addMarks(of: name, to: &shape)
    let line = Rect(x: 0, y: padding, width: width, height: cell.height)
    shape.addLabel(
      label, at: line.trailing(label.size.width).middle(label.size.height).origin,
      color: theme.secondaryText)
    shape.ornaments.append { pen, origin in
      let points = [(-2.0, -4.0), (2, 0), (-2, 4)].map { isOpen ? ($1, $0) : ($0, $1) }
      pen.stroke(points, at: origin.offsetBy(x: 6, y: line.center.y), with: theme.secondaryText)
    }
    let area = whole.trimmed(leading: -4, trailing: -2, top: 2, bottom: 2)
    shape.targets = [.init(kind: .fold(isOpen: isOpen), label: name.string, areas: [area])]
    return shape
  }

  /// Adds as many rows as the line needs, each but the last with a mark. Returns where they end.
  private func addText(
    _ line: ExactLine, at origin: Point, room: Double, goesOn: Bool, color: Color?,
    to shape: inout ShapedPiece
  ) -> Double {
    let room = max(cell.width, room - ExactLayout.wrapMarkWidth)
    var (rest, offset, y) = (line.string[...], 0, origin.y)
    repeat {
      var count = max(1, Int(room / cell.width + 0.01))
      var (part, runs, used) = (rest, [ShapedPiece.Run](), 0.0)
      // Some characters are wider than a column.
      repeat {
        part = start(of: rest, count: count, at: offset, keeping: line.marks)
        (runs, used) = self.runs(
          of: part, from: offset, in: line, at: Point(x: origin.x, y: y), color: color)
        guard used > room + 1, part.count > 1 else { break }
        count = Int(Double(part.count) * room / used).clamped(1, part.count - 1)
      } while true
      shape.runs += runs
      (rest, offset) = (rest[part.endIndex...], offset + part.utf8.count)
      if !rest.isEmpty || goesOn {
        let centre = Point(x: (origin.x + used).rounded() + 8, y: y + cell.height / 2)
        shape.ornaments.append { pen, origin in
          let (place, ink) = (centre.offsetBy(x: origin.x, y: origin.y), pen.theme.link)
          pen.stroke([(4, -4), (4, 2), (-4, 2)], at: place, with: ink, width: 1.25)
          pen.stroke([(-1.5, -0.5), (-4, 2), (-1.5, 4.5)], at: place, with: ink, width: 1.25)
        }
      }
      y += runs.reduce(cell.height) { max($0, $1.layout.size.height) }
    } while !rest.isEmpty
    return y
  }

  /// Up to `count` characters, but no half of an escape that the next row could have whole.
  private func start(
    of text: Substring, count: Int, at offset: Int, keeping marks: [ExactLine.Mark]
  ) -> Substring {
    guard text.utf8.count > count else { return text }
    let part = text.prefix(count)
    let end = offset + part.utf8.count
    guard let mark = marks.first(where: { $0.shown.upperBound > end }),
      mark.shown.lowerBound < end, mark.shown.lowerBound > offset
    else { return part }
    let shorter = part.utf8.prefix(mark.shown.lowerBound - offset)
    return Substring(shorter)
  }

  /// Each word of a right-to-left script is shaped by itself, so the words stay in their order.
  private func runs(
    of text: Substring, from offset: Int, in line: ExactLine, at origin: Point, color: Color?
  )
    -> (runs: [ShapedPiece.Run], width: Double)
  {
    var (runs, rest, start, x) = ([ShapedPiece.Run](), text, offset, origin.x)
    func isTurned(_ character: Character) -> Bool {
      character.unicodeScalars.contains(where: \.isInRightToLeftScript)
    }
    let isASCII = text.utf8.allSatisfy { $0 < 0x80 }
    repeat {
      var part = isASCII ? rest : rest.prefix { !isTurned($0) }
      if part.isEmpty { part = rest.prefix { isTurned($0) && $0.isLetter } }
      if part.isEmpty { part = rest.prefix(1) }
      let range = start..<start + part.utf8.count
      let faint = env.theme.secondaryText.mixed(with: env.theme.panel, by: 0.4)
      let spans = line.marks.filter { $0.isQuiet && $0.shown.overlaps(range) }.map {
        StyledText.Span(.color(faint), range: $0.shown.clamped(to: range).shifted(by: -start))
      }
      let layout = env.space.resources.layout(
        StyledText(String(part), spans: spans), style: style, width: nil)
      runs.append(
        ShapedPiece.Run(
          layout: layout, origin: Point(x: x, y: origin.y), range: range, color: color))
      (rest, start, x) = (rest[part.endIndex...], range.upperBound, x + layout.size.width)
    } while !rest.isEmpty
    return (runs, x - origin.x)
  }

  private func addMarks(of line: ExactLine, to shape: inout ShapedPiece) {
    for mark in line.marks where !mark.isQuiet {
      for rect in shape.rects(for: mark.shown) {
        let chip = rect.trimmed(top: 1, bottom: 1)
        shape.addFill(
          chip, radius: 4, with: env.theme.panel.mixed(with: env.theme.warning, by: 0.2))
        shape.addOutline(chip, radius: 4, with: env.theme.warning)
      }
    }
  }
}
