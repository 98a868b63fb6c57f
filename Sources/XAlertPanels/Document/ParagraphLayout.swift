import XAlertCore

/// Shapes one of a text's blocks: its indent, its marker, its quote bars and its box.
@MainActor
struct ParagraphLayout {
  static let cellPadding: Double = 10
  private static let listIndent: Double = 24
  private static let quoteIndent: Double = 16
  private static let codePadding: Double = 10
  /// A monospaced font looks larger than the text around it.
  private static let codeScale: Double = 0.92

  let part: ParagraphPart
  let style: TextStyle
  let width: Double
  let env: BlockEnvironment

  /// Where each level of its nesting starts, and then its text. Half the width stays for that.
  private var indents: [Double] {
    var all: [Double] = [0]
    for level in 0..<paragraph.nesting.depth {
      let isQuote = paragraph.nesting.isQuote(level)
      let next = all[level] + (isQuote ? ParagraphLayout.quoteIndent : ParagraphLayout.listIndent)
      guard next <= width / 2 else { break }
      all.append(next)
    }
    return all
  }

  var room: Double { width - (indents.last ?? 0) }
  private var paragraph: TextStructure.Paragraph { part.paragraph }

  private var gap: Double {
    guard part.isFirst, part.previous != nil else { return 0 }
    if paragraph.kind == .row { return part.isHead ? 10 : 0 }
    if part.previous?.kind == .heading { return 6 }
    return paragraph.kind == .heading ? 18 : paragraph.isTight ? 3 : 10
  }

  func shape() -> ShapedPiece {
    var shape = ShapedPiece(text: part.text.string)
    var area = Rect(x: width - room, y: gap, width: room, height: 0)
    switch paragraph.kind {
    case .rule:
      area.height = 13
      shape.addFill(mirrored(area.middle(1)), with: env.theme.border.opacity(0.8))
    case .code: area.height = addCode(in: area, to: &shape)
    case .text, .heading, .row:
      area = area.trimmed(leading: overhang(before: area))
      area.height = addWords(part.body, from: part.markerLength, in: area, to: &shape)
      addMarker(before: area, to: &shape)
    }
    return finished(shape, height: area.maxY)
  }

  func shape(cells: [ParagraphPart.Cell], widths: [Double]) -> ShapedPiece {
    var shape = ShapedPiece(text: cells.map(\.text.string).joined(separator: "\t"))
    var (x, offset, height) = (width - room, 0, 0.0)
    for (cell, cellWidth) in zip(cells, widths) {
      var area = Rect(x: x, y: gap + 5, width: cellWidth, height: 0)
        .trimmed(sides: ParagraphLayout.cellPadding)
      if cell.alignment > 0 {
        let spare = max(0, area.width - naturalWidth(of: cell.text))
        area = area.trimmed(leading: (spare * cell.alignment).rounded(.down))
      }
      height = max(height, addWords(cell.text, from: offset, in: area, to: &shape))
      (x, offset) = (x + cellWidth, offset + cell.text.string.utf8.count + 1)
    }
    let row = Rect(x: width - room, y: gap, width: widths.reduce(0, +), height: height + 11)
    let rule = env.theme.border.opacity(part.isHead ? 1 : 0.45)
    shape.addFill(mirrored(row.bottom(1)), with: rule)
    return finished(shape, height: row.maxY)
  }

  func naturalWidth(of text: StyledText) -> Double {
    let layout = env.space.resources.layout(scalingCode(text), style: style, width: nil)
    return layout.size.width.rounded(.up) + 1
  }

  private func mirrored(_ rect: Rect) -> Rect {
    env.mirrored(rect, in: Rect(x: 0, y: 0, width: width, height: 0))
  }

  private func scalingCode(_ text: StyledText) -> StyledText {
    let code = text.spans.filter { $0.attribute == .code && paragraph.kind != .heading }
    let scales = code.map { StyledText.Span(.scale(ParagraphLayout.codeScale), range: $0.range) }
    return StyledText(text.string, spans: text.spans + scales)
  }

  /// Returns their height.
  private func addWords(
    _ text: StyledText, from offset: Int, in area: Rect, to shape: inout ShapedPiece
  ) -> Double {
    let size = shape.add(
      scalingCode(text), from: offset, style: style, at: mirrored(area).origin, width: area.width,
      in: env)
    let isQuoted = (0..<min(paragraph.nesting.depth, 32)).contains(where: paragraph.nesting.isQuote)
    if isQuoted { shape.runs[shape.runs.count - 1].color = env.theme.secondaryText }
    for span in text.spans where span.attribute == .code {
      for rect in shape.rects(for: span.range.shifted(by: offset)) {
        let chip = rect.trimmed(leading: -2, trailing: -2, top: 1, bottom: 1)
        shape.addFill(chip, radius: 4, with: env.theme.button.opacity(0.8))
      }
    }
    return size.height
  }

  /// Returns the height of its box. Code reads from the left in any language.
  private func addCode(in area: Rect, to shape: inout ShapedPiece) -> Double {
    let padding = ParagraphLayout.codePadding
    let (above, below) = (part.isFirst ? padding - 2 : 0, part.isLast ? padding - 2 : 0)
    let inside = mirrored(area).trimmed(leading: padding, trailing: padding, top: above)
    let mono = TextStyle(size: style.size - 1, isMonospaced: true)
    var box = mirrored(area)
    box.height =
      above + below
      + shape.add(part.text, from: 0, style: mono, at: inside.origin, width: inside.width, in: env)
      .height
    // Only the ends of the whole block are rounded.
    let whole = box.trimmed(top: part.isFirst ? 0 : -20, bottom: part.isLast ? 0 : -20)
    shape.ornaments.append { [box] pen, origin in
      pen.canvas.clip(to: Path(box.offsetBy(x: origin.x, y: origin.y))) {
        pen.fill(
          whole.offsetBy(x: origin.x, y: origin.y), radius: min(8, pen.env.radius),
          with: pen.theme.button.opacity(0.6))
      }
    }
    return box.height
  }

  private var number: any TextLayout {
    env.layout(String(part.marker.dropLast()), TextStyle(size: style.size))
  }

  /// How far a long number pushes the text along.
  private func overhang(before area: Rect) -> Double {
    part.isFirst && paragraph.marker == .number
      ? max(0, number.size.width - area.x).rounded(.up) : 0
  }

  /// Puts it level with the first line of the words, which is taller in some scripts.
  private func addMarker(before area: Rect, to shape: inout ShapedPiece) {
    guard part.isFirst, let marker = paragraph.marker else { return }
    let first = shape.runs.last?.layout.rects(for: 0..<4).first
    let height = first?.height ?? env.lineHeight(style)
    let line = Rect(x: area.x - 24, y: area.y, width: 18, height: height)
    let color = env.theme.secondaryText
    switch marker {
    case .bullet:
      let dot = Rect(around: mirrored(line).center.offsetBy(y: 0.5), side: 5)
      if paragraph.nesting.depth % 2 == 1 {
        shape.addFill(dot, radius: 3, with: color)
      } else {
        shape.addOutline(dot, radius: 3, with: color)
      }
    case .number:
      let place = line.trailing(number.size.width).middle(number.size.height)
      shape.addLabel(number, at: mirrored(place).origin, color: color)
    case .openTask, .doneTask:
      let box = Rect(around: mirrored(line).center, side: 14)
      shape.addOutline(box, radius: 4, with: color)
      guard marker == .doneTask else { break }
      shape.ornaments.append { pen, origin in
        let centre = box.center.offsetBy(x: origin.x, y: origin.y)
        pen.stroke(
          [(-3, 0.25), (-1, 2.25), (3, -2.25)], at: centre, with: pen.theme.success, width: 1.75)
      }
    }
  }

  /// Adds a bar for each quote, which runs on from the block above if that is in the same one.
  private func finished(_ shape: ShapedPiece, height: Double) -> ShapedPiece {
    var shape = shape
    shape.height = height
    for (level, x) in indents.dropLast().enumerated() where paragraph.nesting.isQuote(level) {
      let top = part.previous?.nesting.isQuote(level) == true ? 0 : gap
      let bar = Rect(x: x, y: top, width: 3, height: height - top)
      shape.addFill(mirrored(bar), with: env.theme.border)
    }
    return shape
  }
}
