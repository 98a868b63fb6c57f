import XAlertCore

/// Lays out the views of a composed alert, in the place of its ``Form``. The form and the
/// ``ButtonGroup`` still own the fields and the buttons, which so keep their state as views move.
final class BodyBlock: Stack {
  private let form: Form
  private let group: ButtonGroup
  private(set) var guests: [AccessoryBlock] = []
  /// The words of the row that a button stands in, which tell it from others of its name.
  private(set) var captions: [(button: Button, words: String)] = []
  /// Embedded content may change its words at any time.
  private var wordings: [() -> String] = []
  /// The fields whose labels may stand in a column.
  private var alignedRows: [FormRow] = []
  private var isFlush: Bool = false
  private var page: Int = 0

  init(form: Form, group: ButtonGroup) {
    (self.form, self.group) = (form, group)
  }

  /// What its texts say, from the top down.
  var words: [String] { wordings.map { $0() }.filter { !$0.isEmpty } }

  func show(_ views: [BodyView], page: Int) {
    var former = exchange(&guests, with: [])
    (wordings, captions, alignedRows, isFlush, self.page) = ([], [], [], false, page)
    show(boxes(of: views, isInRow: false, isShown: true, former: &former))
    for guest in former { guest.finish() }
  }

  override var spacing: Double { 16 }
  override var scrollsWithPanel: Bool { true }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    max(
      super.preferredWidth(standard: standard, in: env),
      form.preferredWidth(standard: standard, in: env))
  }

  override func prepare(forWidth width: Double, in env: BlockEnvironment) {
    if isFlush { env.isCentred = false }
    form.prepare(forWidth: width, in: env)
    super.prepare(forWidth: width, in: env)
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    form.alignLabels(of: alignedRows, forWidth: width, in: env)
    return super.height(forWidth: width, in: env)
  }

  override func part(at point: Point) -> Block? { blocks.compactMap { $0.part(at: point) }.last }

  private func boxes(
    of views: [BodyView], isInRow: Bool, isShown: Bool, former: inout [AccessoryBlock]
  ) -> [View] {
    var previous: Box.Shape?
    return views.map { view in
      var shows = isShown && view.shows
      if case .page(let number, _) = view.kind, number != page { shows = false }
      let (name, shape, inside) = content(
        of: view, isInRow: isInRow || view.width != nil, isShown: shows, former: &former)
      let model = Box.Model(
        shape: shape, views: inside, gap: shape.gap(after: previous), width: view.width)
      if shows { previous = shape }
      return View(name, Box.self, model, isHidden: !shows || inside.isEmpty)
    }
  }

  private func content(
    of view: BodyView, isInRow: Bool, isShown: Bool, former: inout [AccessoryBlock]
  ) -> (name: String, shape: Box.Shape, views: [View]) {
    switch view.kind {
    case .row(let alignment, let views):
      isFlush = true
      if isShown { addCaptions(in: views) }
      return (
        "row", .row(alignment), boxes(of: views, isInRow: true, isShown: isShown, former: &former)
      )
    case .column(let views), .page(_, let views):
      return (
        "column", .column, boxes(of: views, isInRow: isInRow, isShown: isShown, former: &former)
      )
    case .field(let id):
      guard let row = form.row(id) else { return ("field", .field, []) }
      if !isInRow { alignedRows.append(row) }
      return ("field", .field, row.isHidden ? [] : [View(id, row)])
    case .button(let slot):
      return ("button", .button, group.button(in: slot).map { [View($0.viewID, $0)] } ?? [])
    case .guest(let guest):
      if isShown {
        wordings.append { [content = guest.content] in
          let summary = content.summary
          return [summary.title, summary.text].filter { !$0.isEmpty }.joined(separator: "\n")
        }
      }
      return ("guest", .guest, [View("guest", block(for: guest, former: &former))])
    case .leaf(let leaf, let shape, let text):
      if isShown { wordings.append { text } }
      if shape.isText { isFlush = true }
      return (leaf.id, shape, [leaf])
    }
  }

  private func addCaptions(in row: [BodyView]) {
    func leaves(of view: BodyView) -> [BodyView] {
      view.isHidden ? [] : view.children.isEmpty ? [view] : view.children.flatMap(leaves)
    }
    var (words, buttons): ([String], [Button]) = ([], [])
    for view in row.flatMap(leaves) {
      switch view.kind {
      case .leaf(_, _, let text): words.append(String(text.prefix(200)))
      case .field(let id): words.append(form.row(id)?.model.label ?? "")
      case .button(let slot): buttons += group.button(in: slot).map { [$0] } ?? []
      default: break
      }
    }
    let caption = words.filter { !$0.isEmpty }.joined(separator: ", ")
    if !caption.isEmpty { captions += buttons.map { ($0, caption) } }
  }

  private func block(for guest: Guest, former: inout [AccessoryBlock]) -> AccessoryBlock {
    let place = former.firstIndex { $0.model === guest.content }
    let block = place.map { former.remove(at: $0) } ?? AccessoryBlock(guest.content)
    block.isDisabled = guest.isDisabled
    block.onAnswer = guest.onAnswer.map { take in
      { [weak group] response, context in
        // An earlier answer may be with the validator.
        guard !context.isBusy, guest.slot != nil || context.isDeliberate else { return .handled }
        take(response)
        let button = guest.slot.flatMap { group?.button(in: $0) }
        return button.map { .answer(.button($0.index)) } ?? .redraw
      }
    }
    guests.append(block)
    return block
  }
}
