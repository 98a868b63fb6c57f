import XAlertCore

/// One field with its label, above or beside it, and its help or error below.
final class FormRow: Block, ViewBlock {
  /// The field, and whether it keeps the gap that there is between two fields.
  typealias Model = (field: AlertField, followsField: Bool)

  private static let labelStyle: TextStyle = TextStyle(size: 13, weight: .medium, lineLimit: 4)
  private static let noteStyle: TextStyle = TextStyle(size: 12, lineLimit: 4)
  private static let gap: Double = 6

  private(set) var model: AlertField
  let field: Field
  override var error: String? { didSet { field.error = error } }
  /// The room for the label beside the field. With none, the label is above it.
  var indent: Double = 0
  var isAmongOthers: Bool = false
  /// Whether it belongs to the buttons that use it.
  var isReserved: Bool = false
  private lazy var veil: Veil = Veil(over: field)
  private var followsField: Bool = false
  private var label: (any TextLayout)?
  private var note: (any TextLayout)?
  /// The field's height, if it has no use for more.
  private var fixedHeight: Double?

  init(_ new: Model) {
    (model, field) = (new.field, new.field.kind.makeField(id: new.field.id))
  }

  func update(to new: Model) -> Bool {
    guard field.update(to: new.field) else { return false }
    (model, followsField) = new
    return true
  }

  override var spacing: Double { followsField ? field.gapAbove : 20 }
  override var blocks: [Block] { [field] }
  override var parts: [Block] { model.isDisabled ? [veil] : field.parts }
  override var fillsWidth: Bool { !field.drawsLabel }

  func labelWidth(within most: Double, in env: BlockEnvironment) -> Double {
    label = hasLabel ? env.layout(model.label, FormRow.labelStyle, width: most) : nil
    return label.map { $0.size.width.rounded(.up) + 1 } ?? 0
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    let (text, room) = (error ?? model.help, width - indent - noteInset)
    // The label that was measured for the column serves, unless its width decides how it lies.
    if indent == 0 || label?.lineCount != 1 || label?.isRightToLeft == true {
      let room = indent > 0 ? indent - 16 : width
      label = hasLabel ? env.layout(model.label, FormRow.labelStyle, width: room) : nil
    }
    note = text.isEmpty ? nil : env.layout(text, FormRow.noteStyle, width: room)
    let wish = field.height(forWidth: width - indent, in: env)
    fixedHeight = wish.grows || field.growsAlone ? nil : wish.ideal.rounded(.up)
    let least = indent > 0 ? label.map { $0.size.height + labelDrop(in: env) } ?? 0 : 0
    let ideal = max(least, above + wish.ideal + below)
    // A short list takes spare height, or gives some up, only when it is the whole form.
    guard wish.grows || !isAmongOthers else { return BlockHeight(ideal) }
    let compact = max(least, above + wish.compact + below)
    return BlockHeight(ideal, compact: compact, grows: fixedHeight == nil)
  }

  override func arrange(in env: BlockEnvironment) {
    var place = frame.trimmed(leading: indent, top: above, bottom: below)
    if isAmongOthers, let most = field.usefulWidth(in: env) { place.width = min(place.width, most) }
    if let fixedHeight { place.height = min(place.height, fixedHeight) }
    field.arrange(at: env.mirrored(place, in: frame), in: env)
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    if model.isDisabled { return veil.outline(in: state) }
    guard model.kind.holdsValue else { return field.outline(in: state) }
    let whole = Outline.Field(
      id: model.id, label: hasLabel ? model.label : "", help: model.help, error: error,
      isMissing: model.isRequired && !field.isFilled, numberRules: field.numberRules,
      items: field.outline(in: state))
    return [.field(whole)]
  }

  override func draw(with pen: Pen) {
    let (env, theme) = (pen.env, pen.theme)
    if let label {
      var place = frame.top(label.size.height)
      if indent > 0 { place = place.leading(indent - 16).offsetBy(y: labelDrop(in: env)) }
      pen.draw(label, in: env.mirrored(place, in: frame), color: theme.text)
    }
    field.draw(with: pen)
    if model.isDisabled { pen.dim(frame.inset(by: -1)) }
    guard let note else { return }
    var place = frame.trimmed(leading: indent + noteInset)
    (place.y, place.height) = (field.frame.maxY + FormRow.gap, note.size.height)
    let color = error == nil ? theme.secondaryText : theme.error
    pen.draw(note, in: env.mirrored(place, in: frame), color: color)
  }

  override func handleUnusedKey(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    model.isDisabled ? .ignored : super.handleUnusedKey(press, in: state)
  }

  /// The label and the message come along, unless the part is a row of a long list.
  override func bringIntoView(_ part: Block, in env: BlockEnvironment) -> Rect? {
    field.bringIntoView(part, in: env).map {
      frame.height < env.panelSize.height / 2 ? frame : $0
    }
  }

  private var hasLabel: Bool { !model.label.isEmpty && !field.drawsLabel }
  private var above: Double { indent > 0 ? 0 : extent(of: label) }
  private var below: Double { extent(of: note) }
  /// A note lines up with the words of a checkbox.
  private var noteInset: Double { field is Toggle ? Toggle.textInset : 0 }

  private func extent(of text: (any TextLayout)?) -> Double {
    text.map { $0.size.height.rounded(.up) + FormRow.gap } ?? 0
  }

  /// How far down a label goes to line up with the field's first line.
  private func labelDrop(in env: BlockEnvironment) -> Double {
    max(0, (field.firstLineHeight(in: env) - (label?.lineHeight ?? 0)) / 2).rounded()
  }
}
