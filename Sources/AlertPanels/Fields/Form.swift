import AlertCore

/// An alert's fields, each below its label. It scrolls if the screen is too small for them.
final class Form: Block {
  @MainActor
  struct Entry {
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

  private(set) var entries: [Entry] = []
  private var bar: ScrollBar = ScrollBar()
  private var offset: Double = 0
  /// How much of the content does not fit.
  private var overflow: Double = 0

  /// A field with the id and the type of an earlier one is the same block.
  func update(to models: [AlertField]) {
    var old = entries
    entries = models.map { model in
      let known = old.firstIndex { $0.model.id == model.id }.map { old.remove(at: $0).field }
      if let known, known.update(to: model) { return Entry(model: model, field: known) }
      let field = model.kind.makeField(id: model.id)
      _ = field.update(to: model)
      return Entry(model: model, field: field)
    }
  }

  /// Whether the hint's line may ever have to ask for a value.
  var mayLackValue: Bool {
    entries.contains { $0.model.isRequired && !$0.field.traits.explainsEmptiness }
  }

  /// What to say of the first required field that is empty.
  var missing: String? {
    entries.first { $0.model.isRequired && !$0.field.isFilled }.map {
      $0.model.label.isEmpty
        ? $0.field.traits.request.text() : Phrase.namedRequired.text($0.model.label)
    }
  }

  /// The form itself takes the scroll bar and the wheel.
  override var parts: [Block] { [self] + entries.flatMap(\.field.parts) }
  override var hitArea: Rect { overflow > 0 ? bar.hitArea : .zero }
  override var fillsWidth: Bool { entries.contains { !$0.field.traits.isInline } }
  /// Where its fields can be seen.
  private var viewport: Rect {
    frame.inset(by: -Form.ringRoom).trimmed(leading: -Metrics.padding, trailing: -Metrics.padding)
  }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    entries.map { $0.field.preferredWidth(standard: standard, in: env) }.max() ?? standard
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    guard !entries.isEmpty else { return BlockHeight(0) }
    for (index, entry) in entries.enumerated() {
      let hasLabel = !entry.model.label.isEmpty && !entry.field.traits.isInline
      entries[index].label =
        hasLabel ? env.layout(entry.model.label, Form.labelStyle, width: width) : nil
      entries[index].height = entry.field.height(forWidth: width, in: env)
      // A short list takes the spare height only when it is the whole form.
      if entries.count == 1, entry.field.traits.growsAlone { entries[index].height.grows = true }
    }
    return BlockHeight(
      total(\.ideal), compact: total(\.compact), minimum: 80,
      grows: entries.contains { $0.height.grows })
  }

  override func arrange(in env: BlockEnvironment) {
    guard !entries.isEmpty else { return }
    overflow = max(0, total(\.compact) - frame.height)
    offset = max(0, min(offset, overflow)).rounded()
    bar.place(beside: frame, share: frame.height / (frame.height + overflow), in: env)
    var fit = ColumnHeights(
      entries.map(\.height), spacings: entries.map { _ in Form.gap }, padding: 0)
    fit.shrink(to: frame.height - labelsHeight, floor: \.compact)
    fit.grow(to: frame.height - labelsHeight)
    var y = frame.y - offset
    for (entry, height) in zip(entries, fit.heights) {
      entry.field.frame = Rect(
        x: frame.x, y: y + entry.labelHeight, width: frame.width, height: height)
      entry.field.keepBarInside(overflow > 0)
      entry.field.arrange(in: env)
      y = entry.field.frame.maxY + Form.gap
    }
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    canvas.clip(to: Path(viewport)) {
      for entry in entries {
        let top = entry.field.frame.y - entry.labelHeight
        guard top < frame.maxY, entry.field.frame.maxY > frame.y else { continue }
        if let label = entry.label {
          let place = Rect(x: frame.x, y: top, width: frame.width, height: label.size.height)
          state.env.draw(label, in: place, color: state.env.theme.text, on: canvas)
        }
        entry.field.draw(on: canvas, in: state)
      }
    }
    if overflow > 0 { bar.draw(at: offset / overflow, on: canvas, in: state.env) }
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    guard overflow > 0 else { return .ignored }
    if case .scroll(_, let steps) = event {
      offset += steps * 60
    } else if let position = bar.drag(event, from: offset / overflow) {
      offset = position * overflow
    } else {
      return .ignored
    }
    arrange(in: state.env)
    return .redraw
  }

  override func part(at point: Point) -> Block? {
    viewport.contains(point) ? parts.last { $0.hitArea.contains(point) } : nil
  }

  /// Shows as much of the part's field and label as fits.
  override func bringIntoView(_ part: Block, in env: BlockEnvironment) -> Rect? {
    guard let entry = entries.first(where: { $0.field.parts.includes(part) }),
      let area = entry.field.bringIntoView(part, in: env)
    else { return nil }
    guard overflow > 0 else { return area }
    let top = entry.field.frame.y - entry.labelHeight
    let whole = Rect(x: frame.x, y: top, width: frame.width, height: entry.field.frame.maxY - top)
    let distance = whole.scrollDistance(into: frame)
    offset += distance + area.offsetBy(y: -distance).scrollDistance(into: frame)
    arrange(in: env)
    return entry.field.bringIntoView(part, in: env)
  }

  private var labelsHeight: Double { entries.map(\.labelHeight).reduce(0, +) }

  private func total(_ measure: KeyPath<BlockHeight, Double>) -> Double {
    entries.reduce(labelsHeight - Form.gap) {
      $0 + $1.height[keyPath: measure].rounded(.up) + Form.gap
    }
  }
}
