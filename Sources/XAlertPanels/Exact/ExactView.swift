import XAlertCore

/// The text inside an ``ExactBlock``.
final class ExactView: DocumentBlock {
  /// The rows of code that stay in sight, however little room there is for the rest of the panel.
  private static let keptRows: Double = 6
  private static let narrowestDiff: Double = 480

  let source: ExactText
  let role: Control.Role
  let name: String
  let warnings: [String]
  private let text: ExactDocument
  /// Its height when a file was folded, which a later layout keeps.
  private var heldHeight: Double = 0
  private(set) lazy var wholeText: String = text.source.shown

  init(_ model: ExactBlock.Model) {
    let rows = model.isDiff ? DiffReader.read(model.text.bytes) : ExactRows(code: model.text.bytes)
    (source, role, name) = (model.text, model.isDiff ? .diff : .code, model.id)
    text = ExactDocument(rows)
    warnings =
      (rows.hasMarks ? [DocumentPhrase.hasMarks.text()] : [])
      + (rows.isDoubtful ? [DocumentPhrase.notADiff.text()] : [])
    super.init(text)
  }

  override var fades: Bool { role == .code }
  override var hasTargets: Bool { !text.source.files.isEmpty }

  /// Its error is what it warns of.
  override var control: Control? {
    let label = (role == .diff ? DocumentPhrase.diff : .code).text()
    let value = role == .diff ? summary(in: .english).string : wholeText
    var control = Control(role, id: name, label: label, frame: hitArea, value: value)
    control.error = warnings.isEmpty ? nil : warnings.joined(separator: ". ")
    return control
  }

  /// Such as `2 files, +14 -3`.
  var summary: Tally { summary(in: .current) }

  /// What a screen reader says along with the question.
  var spokenText: String {
    (warnings + [role == .diff ? summary.string : wholeText]).joined(separator: "\n")
  }

  var outOfView: String? {
    text.outOfView(
      visible.map { piece, top, shape in
        (piece, (min(top + shape.height, frame.height) - max(top, 0)) / max(1, shape.height))
      })
  }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    max(standard, role == .diff ? ExactView.narrowestDiff : 0, text.naturalWidth(in: env))
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    step = env.lineHeight(ExactLayout.style(in: env))
    text.prepare(width: max(1, width), in: env)
    let limit = (env.space.windowSize?.height ?? env.space.maximumSize.height).rounded(.down)
    fullHeight = text.height(upTo: limit)
    // A diff's box has no padding, and its last row needs a little.
    let ideal = role == .diff && fullHeight > 0 ? fullHeight + 4 : fullHeight
    return BlockHeight(
      min(max(ideal, heldHeight), limit), compact: ExactView.keptRows * step,
      minimum: role == .diff ? 3 * step : step)
  }

  override func setFold(at piece: Int, isOpen: Bool) {
    heldHeight = max(heldHeight, frame.height)
    super.setFold(at: piece, isOpen: isOpen)
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    var passage = passage(as: role == .diff ? .diff : .code)
    passage.outOfView = { [text] in text.outOfView($0) }
    passage.headings = text.source.files.map(\.rows.lowerBound)
    return text.numbers.isEmpty ? [] : [.passage(passage)]
  }

  private func summary(in language: Language) -> Tally {
    let rows = text.source
    return Tally(
      words: DocumentPhrase.files.text(count: rows.files.count, in: language) + ",",
      added: "+\(rows.added)", removed: "-\(rows.removed)")
  }
}
