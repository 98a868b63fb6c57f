import XAlertCore

/// The line that Ctrl-F opens, which searches all the text that a panel shows.
final class FindBar: Block {
  /// Its field. The keys that it gets press no button.
  final class Input: TextField {
    fileprivate var status: String?

    override var statusLine: String? { status }
  }

  private typealias Findings = (block: DocumentBlock, matches: [Outline.Passage.Match])

  private static let statusStyle: TextStyle = TextStyle(size: 12, lineLimit: 1)

  /// `nil` while it is closed.
  private var input: Input?
  private weak var host: BlockHost?
  private weak var earlierFocus: Block?
  private var indexes: [DocumentIndex] = []
  private var findings: [Findings] = []
  /// The place of the match that shows, among all of them.
  private var current: Int = 0

  override var spacing: Double { 12 }
  override var staysInSight: Bool { true }
  override var parts: [Block] { input.map { [$0] } ?? [] }
  private var count: Int { findings.reduce(0) { $0 + $1.matches.count } }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    BlockHeight(input == nil ? 0 : env.fieldHeight - 6)
  }

  override func arrange(in env: BlockEnvironment) {
    input?.arrange(at: env.mirrored(frame.trimmed(trailing: statusWidth), in: frame), in: env)
  }

  override func draw(with pen: Pen) {
    input?.draw(with: pen)
    guard let status = input?.status else { return }
    let place = pen.env.mirrored(frame.trailing(statusWidth - 12), in: frame)
    let color = count == 0 ? pen.theme.warning : pen.theme.secondaryText
    pen.draw(status, style: FindBar.statusStyle, in: place, color: color)
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    guard var line = input?.input(in: state) else { return [] }
    line.note = input?.status
    let field = Outline.Field(
      id: line.control.id, label: "", help: "", error: nil, isMissing: false, items: [.input(line)])
    return [.field(field)]
  }

  override func handleUnusedKey(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    if input != nil, press.key == .escape { return close(in: state.host) }
    if input != nil,
      press.functionNumber == 3 || press.isShortcut("g")
        || press.isShortcut("g", with: [.control, .shift])
    {
      return step(press.modifiers.contains(.shift) ? -1 : 1)
    }
    guard press.isShortcut("f"), input != nil || state.host.documents.contains(where: \.isLong)
    else { return .ignored }
    let field = input ?? makeInput()
    if state.host.focus !== field { earlierFocus = state.host.focus }
    (input, host) = (field, state.host)
    state.host.navigate(to: field, in: state)
    return .relayout
  }

  private var statusWidth: Double { min(130, (frame.width * 0.4).rounded()) }

  private func makeInput() -> Input {
    let field = Input(TextKind(placeholder: DocumentPhrase.find.text()), id: Outline.findID)
    field.label = DocumentPhrase.find.text()
    field.onChange = { [weak self] _ in self?.search(keepsPlace: false) }
    field.intercept = { [weak self] press, _ in
      guard let self, [.return, .up, .down].contains(press.key) else { return .ignored }
      return step(press.key == .up || press.modifiers == .shift ? -1 : 1)
    }
    return field
  }

  private func close(in host: BlockHost) -> BlockReaction {
    if host.focus === input { host.focus = earlierFocus }
    for (block, _) in findings { block.search = nil }
    (input, indexes, findings) = (nil, [], [])
    host.forgetRemovedParts()
    return .relayout
  }

  private func step(_ way: Int) -> BlockReaction {
    // A log may have grown, or details been opened.
    search(keepsPlace: true)
    if count > 0 { show((current + way + count) % count) }
    return .redraw
  }

  /// Without `keepsPlace`, it goes to the first match from where the user is reading.
  private func search(keepsPlace: Bool) {
    guard let host, let input else { return }
    let query = Array(SearchText.fold(String(input.editor.text.prefix(256))).dropLast())
    let blocks = host.root.parts.compactMap { $0 as? DocumentBlock }
    indexes = blocks.map { block in
      indexes.first { $0.isOf(block.document) } ?? DocumentIndex(block.document)
    }
    findings = zip(blocks, indexes).map { ($0, $1.matches(of: query)) }
    for block in blocks { block.search = query.isEmpty ? nil : DocumentSearch(query: query) }
    input.status = query.isEmpty ? nil : Phrase.noMatches.text()
    guard count > 0, !keepsPlace else { return }
    var passed = 0
    if let reader = host.documents.first, reader.document.isPrepared,
      reader.top > reader.document.start
    {
      for (block, matches) in findings {
        let top = block === reader ? reader.top.piece : .max
        passed += matches.indices.firstPlace { matches[$0].piece >= top }
        if block === reader { break }
      }
    }
    show(passed % count)
  }

  private func show(_ place: Int) {
    current = place
    input?.status = DocumentPhrase.matchOf.text(String(place + 1), String(count))
    var rest = place
    for (block, matches) in findings {
      defer { rest -= matches.count }
      guard matches.indices.contains(rest), case let match = matches[rest] else { continue }
      block.search?.current = match
      host?.noteUse(of: block)
      if block.document.shown(match.piece, forward: false) != match.piece {
        block.setFold(at: match.piece, isOpen: true)
      }
      guard let shape = block.document.shaped(match.piece),
        let found = block.search?.matches(in: shape.text, of: match.piece).first(where: \.isCurrent)
      else { continue }
      block.reveal(shape.caret(at: found.range.lowerBound), of: match.piece, centres: true)
      if let env = host?.env { host?.root.bringIntoView(block, in: env) }
    }
  }
}
