import AlertCore

/// An alert's fields, each below its label. It scrolls if the screen is too small for them.
final class Form: Block {
  @MainActor
  struct Row {
    let model: AlertField
    let field: any Field
    fileprivate var label: (any TextLayout)?
    fileprivate var height: BlockHeight = BlockHeight(0)

    fileprivate var labelHeight: Double { label.map { $0.size.height.rounded(.up) + 6 } ?? 0 }
  }

  private static let gap: Double = 14
  private static let labelStyle: TextStyle = TextStyle(size: 13, weight: .medium, lineLimit: 4)
  /// Focus rings reach this far past their fields.
  private static let ringRoom: Double = 4

  var frame: Rect = .zero
  private(set) var rows: [Row]
  private var bar: ScrollBar = ScrollBar()
  private var offset: Double = 0
  /// How much of the content does not fit.
  private var overflow: Double = 0

  init(_ fields: [AlertField]) {
    rows = fields.map { Row(model: $0, field: $0.makeBlock()) }
  }

  /// The form itself takes the scroll bar and the wheel.
  var parts: [any Block] { [self] + rows.flatMap(\.field.parts) }
  var hitArea: Rect { overflow > 0 ? bar.hitArea : .zero }
  var fillsWidth: Bool { rows.contains { !($0.field is Toggle) } }
  /// Where its fields can be seen.
  var viewport: Rect {
    frame.inset(by: -Form.ringRoom).trimmed(leading: -Look.padding, trailing: -Look.padding)
  }

  func preferredWidth(standard: Double, in look: Look) -> Double {
    rows.map { $0.field.preferredWidth(standard: standard, in: look) }.max() ?? standard
  }

  func height(forWidth width: Double, in look: Look) -> BlockHeight {
    guard !rows.isEmpty else { return BlockHeight(0) }
    for (index, row) in rows.enumerated() {
      let hasLabel = !row.model.label.isEmpty && !(row.field is Toggle)
      rows[index].label =
        hasLabel ? look.layout(row.model.label, Form.labelStyle, width: width) : nil
      rows[index].height = row.field.height(forWidth: width, in: look)
    }
    return BlockHeight(
      total(\.ideal), compact: total(\.compact), minimum: 80, grows: !growers.isEmpty)
  }

  func arrange(in look: Look) {
    guard !rows.isEmpty else { return }
    overflow = max(0, total(\.compact) - frame.height)
    offset = max(0, min(offset, overflow)).rounded()
    bar.place(beside: frame, share: frame.height / (frame.height + overflow), in: look)
    var (y, lacking) = (frame.y - offset, max(0, total(\.ideal) - frame.height))
    let growers = growers
    let share = max(0, frame.height - total(\.ideal)) / Double(max(1, growers.count))
    for (index, row) in rows.enumerated() {
      let ideal = row.height.ideal.rounded(.up)
      var height = max(row.height.compact.rounded(.up), ideal - lacking)
      lacking -= ideal - height
      if growers.contains(index) { height += share.rounded(.down) }
      row.field.frame = Rect(x: frame.x, y: y + row.labelHeight, width: frame.width, height: height)
      (row.field as? ListField)?.rows.keepsBarInside = overflow > 0
      row.field.arrange(in: look)
      y = row.field.frame.maxY + Form.gap
    }
  }

  func draw(on canvas: any Canvas, in state: BlockState) {
    canvas.clip(to: Path(viewport)) {
      for row in rows {
        let top = row.field.frame.y - row.labelHeight
        guard top < frame.maxY, row.field.frame.maxY > frame.y else { continue }
        if let label = row.label {
          let place = Rect(x: frame.x, y: top, width: frame.width, height: label.size.height)
          state.look.draw(label, in: place, color: state.look.theme.text, on: canvas)
        }
        row.field.draw(on: canvas, in: state)
      }
    }
    if overflow > 0 { bar.draw(at: offset / overflow, on: canvas, in: state.look) }
  }

  func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    guard overflow > 0 else { return .ignored }
    if case .scroll(_, let steps) = event {
      offset += steps * 60
    } else if let position = bar.drag(event, from: offset / overflow) {
      offset = position * overflow
    } else {
      return .ignored
    }
    arrange(in: state.look)
    return .redraw
  }

  /// Scrolls until `part` shows, with as much of its row as fits.
  func bringIntoView(_ part: any Block, in look: Look) {
    guard overflow > 0, let row = rows.first(where: { $0.field.parts.contains { $0 === part } })
    else { return }
    let top = row.field.frame.y - row.labelHeight
    let whole = Rect(x: frame.x, y: top, width: frame.width, height: row.field.frame.maxY - top)
    let distance = whole.scrollDistance(into: frame)
    offset += distance + part.keyArea.offsetBy(y: -distance).scrollDistance(into: frame)
    arrange(in: look)
  }

  /// The rows that share the spare height. A short list takes it only when it is the whole form.
  private var growers: [Int] {
    rows.indices.filter {
      rows[$0].height.grows || (rows.count == 1 && rows[$0].field is ListField)
    }
  }

  private func total(_ measure: KeyPath<BlockHeight, Double>) -> Double {
    rows.reduce(-Form.gap) {
      $0 + $1.labelHeight + $1.height[keyPath: measure].rounded(.up) + Form.gap
    }
  }
}
