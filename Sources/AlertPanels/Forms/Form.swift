import AlertCore

/// The rows of an alert's fields. Those of other pages, and the hidden ones, keep what they hold.
final class Form: Block {
  private static let gap: Double = 14
  private static let labelGap: Double = 20
  /// A form with this many fields, or with pages, asks for the width to put labels beside them.
  private static let manyFields: Int = 5
  private static let wideWidth: Double = 552

  private(set) var rows: [FormRow] = []
  private(set) var shown: [FormRow] = []
  private var hasPages: Bool = false
  private var prefersWide: Bool = false
  private var heights: [BlockHeight] = []

  /// A field with the id and the type of an earlier one is the same block.
  func update(to alert: Alert) {
    prefersWide = alert.prefersWide
    let old = rows
    rows = alert.allFields.map { model in
      FormRow.showing(model, in: old.first { $0.model.id == model.id })
    }
    hasPages = !alert.pages.isEmpty
  }

  /// Returns whether other fields or messages show than before.
  func follow(_ state: FormState) -> Bool {
    let before = (shown.map(ObjectIdentifier.init), shown.map(\.error))
    shown = state.fields.compactMap { row($0.id) }
    for row in shown { row.error = state.message(for: row.model) }
    return before != (shown.map(ObjectIdentifier.init), shown.map(\.error))
  }

  func row(_ id: String) -> FormRow? { rows.first { $0.model.id == id } }

  func row(holding part: Block?) -> FormRow? { shown.first { $0.parts.includes(part) } }

  /// Whether the hint's line may ever have to ask for a value.
  var mayLackValue: Bool {
    rows.contains { $0.model.isRequired && !$0.field.traits.explainsEmptiness }
  }

  override var parts: [Block] { shown.flatMap(\.parts) }
  override var fillsWidth: Bool { rows.contains { !$0.field.traits.isInline } }
  override var scrollsWithPanel: Bool { rows.count > 1 }

  /// Hidden fields count too, so that the panel keeps its width.
  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    let isLarge = hasPages || rows.count >= Form.manyFields
    return rows.map { $0.field.preferredWidth(standard: standard, in: env) }
      .reduce(isLarge ? Form.wideWidth : standard, max)
  }

  override func prepare(forWidth width: Double, in env: BlockEnvironment) {
    if hasPages || prefersWide || rows.count > 1, width >= Metrics.leastWideWidth {
      (env.hasLabelColumn, env.isWide, env.isCentred) = (true, true, false)
    }
    for row in shown { row.field.prepare(forWidth: width, in: env) }
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    guard !shown.isEmpty else { return BlockHeight(0) }
    let widest =
      env.hasLabelColumn ? rows.map { $0.labelWidth(within: width * 0.35, in: env) }.max() ?? 0 : 0
    heights = shown.map { row in
      row.indent = widest > 0 ? widest + Form.labelGap : 0
      let wish = row.height(forWidth: width, in: env)
      // A short list takes spare height, or gives some up, only when it is the whole form.
      guard rows.count == 1 else { return wish.grows ? wish : BlockHeight(wish.ideal) }
      return BlockHeight(
        wish.ideal, compact: wish.compact, grows: wish.grows || row.field.traits.growsAlone)
    }
    return BlockHeight(
      total(\.ideal), compact: total(\.compact), grows: heights.contains { $0.grows })
  }

  override func arrange(in env: BlockEnvironment) {
    guard !shown.isEmpty else { return }
    var fit = ColumnHeights(heights, spacings: heights.map { _ in Form.gap }, padding: 0)
    fit.shrink(to: frame.height, floor: \.compact)
    fit.grow(to: frame.height)
    var y = frame.y
    for (row, height) in zip(shown, fit.heights) {
      row.frame = Rect(x: frame.x, y: y, width: frame.width, height: height)
      row.arrange(in: env)
      y += height + Form.gap
    }
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    shown.flatMap { $0.outline(in: state) }
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    for row in shown where row.frame.maxY > 0 && row.frame.y < state.env.panelSize.height {
      row.draw(on: canvas, in: state)
    }
  }

  override func handleUnusedKey(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    shown.map { $0.field }.firstReaction { $0.handleUnusedKey(press, in: state) }
  }

  override func bringIntoView(_ part: Block, in env: BlockEnvironment) -> Rect? {
    row(holding: part)?.bringIntoView(part, in: env)
  }

  private func total(_ measure: KeyPath<BlockHeight, Double>) -> Double {
    heights.reduce(-Form.gap) { $0 + $1[keyPath: measure].rounded(.up) + Form.gap }
  }
}
