import XAlertCore

/// The rows of an alert's fields. Those of other pages, and the hidden ones, keep what they hold.
final class Form: Stack {
  private static let labelGap: Double = 20
  /// A form with this many fields, or with pages, asks for the width to put labels beside them.
  private static let manyFields: Int = 5
  private static let wideWidth: Double = 552

  private(set) var rows: [FormRow] = []
  private var hasPages: Bool = false
  private var prefersWide: Bool = false

  /// A field with the id and the type of an earlier one is the same block.
  func update(to alert: Alert) {
    (hasPages, prefersWide) = (!alert.pages.isEmpty, alert.prefersWide)
    show(alert.allFields.map { View($0.id, FormRow.self, ($0, followsField: true)) })
    rows = children.compactMap { $0 as? FormRow }
    let reserved = alert.reservedFields
    for row in rows {
      (row.isAmongOthers, row.isReserved) = (rows.count > 1, reserved.contains(row.model.id))
    }
  }

  func show(_ face: FormFace) {
    for row in rows {
      (row.isHidden, row.error) = (!face.shown.contains(row.viewID), face.errors[row.viewID])
    }
  }

  var shown: [FormRow] { rows.filter { !$0.isHidden } }

  func row(_ id: String) -> FormRow? { self[id] }

  func row(holding part: Block?) -> FormRow? { shown.first { $0.parts.includes(part) } }

  override func handleUnusedKey(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    guard press.isPaste || (!press.text.isEmpty && press.key != .space),
      let box = focusReason(in: state.host)
    else { return super.handleUnusedKey(press, in: state) }
    state.host.root.bringIntoView(box, in: state.env)
    return box.handle(.key(press), in: state)
  }

  /// Text that comes where none is taken goes to a reason, which does not start with the focus.
  /// Otherwise it would be lost, and the Return after it would go ahead.
  @discardableResult
  func focusReason(in host: BlockHost) -> Block? {
    guard host.focus is Button? || host.focus is Toggle || host.focus is DocumentBlock,
      shown.allSatisfy(\.isReserved), let box = parts.first(where: { $0 is TextField })
    else { return nil }
    host.focus = box
    return box
  }

  /// Whether the hint's line may ever have to ask for a value, or to speak for a field.
  var mayLackValue: Bool {
    rows.contains { row in
      let asks = row.model.isRequired && !row.field.explainsEmptiness
      return row.field.usesHint || (asks && (rows.count > 1 || row.field.growsAlone))
    }
  }

  override var fillsWidth: Bool { rows.contains(where: \.fillsWidth) }
  override var scrollsWithPanel: Bool { rows.count > 1 }

  /// Hidden fields count too, so that the panel keeps its width.
  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    let isLarge = hasPages || rows.count >= (prefersWide ? 1 : Form.manyFields)
    return rows.map { $0.field.preferredWidth(standard: standard, in: env) }
      .reduce(isLarge ? Form.wideWidth : standard, max)
  }

  override func prepare(forWidth width: Double, in env: BlockEnvironment) {
    if hasPages || prefersWide || rows.count > 1, width >= Metrics.leastWideWidth {
      (env.hasLabelColumn, env.isWide, env.isCentred) = (true, true, false)
    }
    super.prepare(forWidth: width, in: env)
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    alignLabels(of: rows, forWidth: width, in: env)
    return super.height(forWidth: width, in: env)
  }

  /// Puts the labels of `aligned` beside their fields, if there is room, and all others above.
  func alignLabels(of aligned: [FormRow], forWidth width: Double, in env: BlockEnvironment) {
    let widths =
      env.hasLabelColumn ? aligned.map { $0.labelWidth(within: width * 0.35, in: env) } : []
    let widest = widths.max() ?? 0
    for row in rows { row.indent = 0 }
    for row in aligned where widest > 0 && row.model.kind.holdsValue {
      row.indent = widest + Form.labelGap
    }
  }

  /// Drops these fields with all that they hold, so that the next update makes them afresh.
  func forget(_ ids: [String]) {
    for row in rows where ids.contains(row.viewID) {
      row.field.wipe()
      (row.viewID, row.field.isEdited) = ("", false)
    }
  }
}
