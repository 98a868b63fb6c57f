import XAlertCore

/// Shows a ``Document``, and lets the user scroll, select, copy and follow its links. Keys that
/// nothing else takes reach it without the focus.
class DocumentBlock: Block {
  private static let fadeHeight: Double = 14

  final var document: Document {
    didSet {
      (selection, cursor, search) = (nil, nil, search.map { DocumentSearch(query: $0.query) })
    }
  }
  final var viewport: Viewport = Viewport()
  /// How far an arrow key scrolls.
  final var step: Double = 20
  /// The box that it lies in, if any.
  final var box: Rect?
  /// Its part of what the find bar looks for.
  final var search: DocumentSearch?
  /// The height of the whole, or some height past that of any view.
  final var fullHeight: Double = 0
  private var bar: ScrollBar = ScrollBar()
  private var click: LinkClick = LinkClick()
  private var selection: TextSelection?
  private var isSelecting: Bool = false
  private var cursor: TargetCursor?

  init(_ document: Document) { self.document = document }

  /// Whether there is enough of it to search or select as a whole.
  var isLong: Bool { true }
  var hasTargets: Bool { false }
  /// Whether it fades out at an edge past which it goes on.
  var fades: Bool { true }
  override var scrolls: Bool { fullHeight > frame.height + 0.5 }
  override var acceptsFocus: Bool { frame.height > 0 && (scrolls || hasTargets) }
  override var showsHover: Bool { false }
  /// A click leaves Return with the button or the field that had it.
  override var focusOnClick: Block? { nil }
  override var hitArea: Rect { box ?? frame.trimmed(leading: -frame.x, trailing: -Metrics.padding) }

  final var top: TextAnchor { viewport.top(in: document) }
  final var visible: [Document.Shown] { document.visible(from: top, height: frame.height) }
  private var end: TextAnchor { document.end(showing: viewport.height) }

  /// Its own, and one for each link and fold in view.
  override var controls: [Control] {
    var own = control
    own?.isFocused = cursor == nil
    return (own.map { [$0] } ?? [])
      + targetsInView.map { place, target, origin in
        var control = target.control(id: name(of: place), origin: origin)
        control.isFocused = place == cursor
        return control
      }
  }

  func textColor(in theme: Theme) -> Color { theme.text }

  override func arrange(in env: BlockEnvironment) { viewport.height = frame.height }

  /// The document for a screen that has only text.
  final func passage(as role: Outline.Passage.Role) -> Outline.Passage {
    var passage = Outline.Passage(
      role: role, pieces: document.numbers, followsEnd: viewport.followsEnd
    ) { [document, search] number in
      var piece = document.outline(of: number)
      for (range, isCurrent) in search?.matches(in: piece.text.string, of: number) ?? [] {
        piece.marks.append((range, isCurrent ? .currentMatch : .match))
      }
      return piece
    }
    passage.match = search?.current
    return passage
  }

  // MARK: Drawing

  override func draw(with pen: Pen) {
    // Accents and descenders may reach past the lines, so only scrolling text is cut to its frame.
    let strip = Rect(x: hitArea.x, y: frame.y, width: hitArea.width, height: frame.height)
    let shown = visible
    pen.canvas.clip(to: Path(scrolls ? strip : strip.inset(by: -Metrics.padding))) {
      for piece in shown { draw(piece, with: pen) }
    }
    if scrolls { drawEdges(after: shown.last, with: pen) }
    if pen.state.isFocused(self) { drawFocus(with: pen) }
  }

  private func draw(_ shown: Document.Shown, with pen: Pen) {
    let (origin, shape) = (frame.origin.offsetBy(y: shown.top), shown.shape)
    func fill(_ range: Range<Int>, with color: Color, isOutlined: Bool = false) {
      for rect in shape.rects(for: range).map({ $0.offsetBy(x: origin.x, y: origin.y) }) {
        pen.fill(rect, with: color)
        if isOutlined {
          pen.outline(rect.inset(by: -1), radius: 3, with: pen.theme.accent, width: 2)
        }
      }
    }
    for ornament in shape.ornaments { ornament(pen, origin) }
    if let range = selection?.part(of: shown.piece) {
      fill(range, with: pen.theme.accent.opacity(0.3))
    }
    for (range, isCurrent) in search?.matches(in: shape.text, of: shown.piece) ?? [] {
      fill(
        range, with: Color(hex: 0xFACC15, alpha: pen.theme.panel.isDark ? 0.3 : 0.5),
        isOutlined: isCurrent)
    }
    for run in shape.runs {
      let color = run.color ?? textColor(in: pen.theme)
      pen.canvas.draw(run.layout, at: run.origin.offsetBy(x: origin.x, y: origin.y), color: color)
    }
  }

  private func drawEdges(after last: Document.Shown?, with pen: Pen) {
    guard let last else { return }
    let goesOn =
      last.top + last.shape.height > frame.height + 0.5
      || document.numbers.contains(document.shown(last.piece + 1, forward: true))
    if fades {
      let ground = box == nil ? pen.theme.panel : pen.env.boxColor
      func fade(_ strip: Rect, _ colors: [Color]) {
        let area = strip.trimmed(sides: -6)
        pen.canvas.fill(
          Path(area), blending: colors, from: area.origin, to: Point(x: area.x, y: area.maxY))
      }
      let height = min(DocumentBlock.fadeHeight, frame.height / 4)
      if top > document.start { fade(frame.top(height), [ground, ground.opacity(0)]) }
      if goesOn { fade(frame.bottom(height), [ground.opacity(0), ground]) }
    }
    guard pen.state.host.showsBar(of: self) else { return }
    placeBar(in: pen.env)
    bar.draw(at: position, for: self, with: pen)
  }

  private func drawFocus(with pen: Pen) {
    guard let (_, target, origin) = targetsInView.first(where: { $0.place == cursor }) else {
      return pen.drawFocusRing(
        around: box ?? frame.trimmed(leading: -4, trailing: -2),
        radius: box == nil ? 4 : pen.env.radius)
    }
    for area in target.areas {
      let ring = area.offsetBy(x: origin.x, y: origin.y).trimmed(sides: -3)
      pen.outline(ring, radius: 5, with: pen.theme.accent, width: 2)
    }
  }

  // MARK: Scrolling

  /// The bar's position, from 0 to 1.
  private var position: Double {
    top == document.start ? 0 : document.distance(to: top) / max(document.distance(to: end), 1e-9)
  }

  private func placeBar(in env: BlockEnvironment) {
    guard let last = document.numbers.last.map(document.span) else { return }
    let seen =
      document.distance(to: document.move(top, by: frame.height)) - document.distance(to: top)
    let track = frame.height == box?.height ? frame.trimmed(top: 6, bottom: 6) : frame
    bar.place(beside: track, share: seen / (last.start + last.length), in: env)
  }

  override func canScroll(by steps: Double) -> Bool {
    scrolls && (steps < 0 ? top > document.start : top < end)
  }

  /// Scrolls as little as shows `area` of a piece, or if `centres` puts it well inside the view.
  final func reveal(_ area: Rect, of piece: Int, centres: Bool = false) {
    guard scrolls else { return }
    func tops(margin: Double) -> (lowest: TextAnchor, highest: TextAnchor) {
      let line = TextAnchor(piece: piece, offset: area.y)
      let lowest = document.move(line, by: area.height + margin - viewport.height)
      return (lowest, document.move(line, by: -margin))
    }
    let near = tops(margin: min(DocumentBlock.fadeHeight, viewport.height / 4))
    guard top < near.lowest || top > near.highest else { return }
    let place =
      centres
      ? tops(margin: (viewport.height / 3).rounded()).highest
      : min(near.highest, max(top, near.lowest))
    viewport.scroll(to: place, in: document)
  }

  /// The panel keeps its size, so that nothing else comes to lie under the pointer.
  func setFold(at piece: Int, isOpen: Bool) {
    let before = top
    document.setFold(at: piece, isOpen: isOpen)
    fullHeight = document.height(upTo: frame.height)
    let shown = document.shown(before.piece, forward: false)
    viewport.scroll(to: shown == before.piece ? before : TextAnchor(piece: shown), in: document)
  }

  // MARK: Input

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    switch event {
    case .key(let press): return handleFocused(press, in: state)
    case .scroll(_, let steps):
      guard scrolls else { return .ignored }
      viewport.scroll(by: steps * 3 * step, in: document)
      return .redraw
    case .focus(let id):
      cursor = targetsInView.first { name(of: $0.place) == id }?.place
      return .redraw
    case .activate(let id):
      guard let found = targetsInView.first(where: { name(of: $0.place) == id }) else {
        return .ignored
      }
      return work(found.place, in: state)
    case .pointerDown, .pointerMoved, .pointerUp, .pointerCancelled:
      return handlePointer(event, in: state)
    default: return .ignored
    }
  }

  override func handleUnusedKey(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    state.host.documents.lazy.map { $0.take(press, in: state) }.first { !$0.isIgnored } ?? .ignored
  }

  /// Takes a key that scrolls, selects or copies.
  func take(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    guard !state.env.isTextOnly else { return .ignored }
    if copySelection(on: press, in: state.context) { return .handled }
    if press.isShortcut("a"), isLong || state.host.lastDocument === self {
      state.host.noteUse(of: self)
      select(TextSelection(document.everything), in: state.context)
      return .redraw
    }
    guard scrolls, let distance = press.scrollDistance(line: step, height: viewport.height) else {
      return .ignored
    }
    viewport.scroll(by: distance, in: document)
    if !targetsInView.contains(where: { $0.place == cursor }) { cursor = nil }
    return .redraw
  }

  /// Returns whether the key asks for a copy, and there was something selected.
  final func copySelection(on press: KeyPress, in context: AlertContext) -> Bool {
    guard press.isShortcut("c") || (press.key == .insert && press.modifiers == .control),
      let range = selection?.range, !range.isEmpty
    else { return false }
    context.copy(document.copy(range))
    return true
  }

  final func deselect() { selection = nil }

  /// Called as Tab brings the focus. A text that scrolls is a stop itself, before its links.
  final func enter(backwards: Bool) {
    let edge = backwards ? document.numbers.upperBound - 1 : document.numbers.lowerBound
    cursor = scrolls ? nil : TargetCursor.first(from: edge, backwards: backwards, in: document)
  }

  private func handleFocused(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    state.host.noteUse(of: self)
    if press.key == .tab, press.modifiers.isSubset(of: .shift) {
      return moveCursor(backwards: !press.modifiers.isEmpty)
    }
    if press.isPlain(.return, .space), let cursor {
      return state.context.isDeliberate ? work(cursor, in: state) : .handled
    }
    // Whoever has tabbed here may think that the focus is on the next button.
    if press.isPlain(.return) { return .handled }
    if press.isPlain(.space) { return take(KeyPress(.pageDown), in: state).or(.handled) }
    if press.modifiers == .shift {
      let start = document.position(x: 0, at: document.move(top, by: 1))
      var longer = selection ?? TextSelection(start..<start)
      if longer.extend(by: press.key, in: document, page: viewport.height) {
        select(longer, in: state.context)
        let piece = document.shown(longer.caret.piece, forward: false)
        document.shaped(piece).map { reveal($0.caret(at: longer.caret.offset), of: piece) }
        return .redraw
      }
    }
    guard press.isShortcut("c"), selection?.range.isEmpty != false else {
      return take(press, in: state)
    }
    state.context.copy(cursor?.target(in: document)?.link ?? document.copy(document.everything))
    return .handled
  }

  private func moveCursor(backwards: Bool) -> BlockReaction {
    guard hasTargets, cursor != nil || !backwards else { return .ignored }
    if let current = cursor {
      cursor = current.next(backwards: backwards, in: document)
    } else {
      let after = visible.last.map { $0.piece + 1 } ?? 0
      cursor =
        targetsInView.first?.place
        ?? TargetCursor.first(from: after, backwards: false, in: document)
    }
    guard let cursor, let area = cursor.target(in: document)?.areas.first else {
      return backwards && scrolls ? .redraw : .ignored
    }
    reveal(area, of: cursor.piece)
    return .redraw
  }

  private func work(_ place: TargetCursor, in state: BlockState) -> BlockReaction {
    switch place.target(in: document)?.kind {
    case .link(let address): state.context.open(link: address)
    case .fold(let isOpen): setFold(at: place.piece, isOpen: !isOpen)
    case nil: break
    }
    return .redraw
  }

  private func handlePointer(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    if scrolls, !isSelecting {
      if case .pointerDown = event { placeBar(in: state.env) }
      if let dragged = bar.drag(event, from: position) {
        let distance = dragged * document.distance(to: end)
        viewport.scroll(to: dragged < 1 ? document.anchor(atDistance: distance) : end, in: document)
        return .redraw
      }
    }
    if click.take(event, in: state.context, link: { target(at: $0)?.target.link }) {
      return .handled
    }
    switch event {
    case .pointerDown(let press) where press.button == .primary:
      if let fold = target(at: press.location) { return work(fold.place, in: state) }
      let place = position(at: press.location)
      if press.modifiers == .shift, selection != nil {
        selection?.extend(to: place)
      } else {
        selection = TextSelection(at: place, clicks: press.clickCount, in: document)
      }
      isSelecting = press.clickCount == 1
    case .pointerMoved(let point) where isSelecting:
      let beyond = point.y - point.y.clamped(frame.y, frame.maxY)
      if scrolls, beyond != 0 { viewport.scroll(by: beyond, in: document) }
      selection?.extend(to: position(at: point.offsetBy(y: -beyond)))
    case .pointerUp, .pointerCancelled:
      isSelecting = false
      if case .pointerUp = event, let selection { select(selection, in: state.context) }
      return .ignored
    default: return .ignored
    }
    return .redraw
  }

  private func select(_ new: TextSelection, in context: AlertContext) {
    selection = new
    if !new.range.isEmpty { context.copy(document.copy(new.range), to: .primary) }
  }

  private func position(at point: Point) -> TextPosition {
    document.position(x: point.x - frame.x, at: document.move(top, by: point.y - frame.y))
  }

  // MARK: Links and folds

  private typealias Found = (place: TargetCursor, target: ShapedPiece.Target, origin: Point)

  private var targetsInView: [Found] {
    guard hasTargets else { return [] }
    return visible.flatMap { piece, top, shape in
      shape.targets.enumerated().compactMap { index, target -> Found? in
        let shows = target.areas.contains { $0.maxY + top > 0 && $0.y + top < frame.height }
        return shows
          ? (TargetCursor(piece: piece, index: index), target, frame.origin.offsetBy(y: top)) : nil
      }
    }
  }

  private func target(at point: Point) -> Found? {
    guard point.y >= frame.y, point.y < frame.maxY else { return nil }
    return targetsInView.first { _, target, origin in
      target.areas.contains { $0.offsetBy(x: origin.x, y: origin.y).contains(point) }
    }
  }

  private func name(of place: TargetCursor) -> String {
    "\(control?.id ?? viewID)-\(place.piece + 1).\(place.index + 1)"
  }
}
