import XAlertCore

/// Routes the keys and the pointer among the blocks of a dialog or a toast, and holds their popup.
@MainActor
final class BlockHost {
  let root: Block
  /// The part that takes the keys.
  var focus: Block?
  /// If set, no other part takes input, and none takes keys.
  var usableParts: [Block]?
  /// Whether two parts may have the same id, as views that a caller composes do.
  var mayShareIDs: Bool = false
  /// `nil` until the first layout.
  private(set) var env: BlockEnvironment?
  /// Whether the keys have moved the focus, after which its ring always shows.
  private(set) var isNavigating: Bool = false
  /// A part that the next layout scrolls into view.
  var wantsView: Block?
  private(set) var hovered: Block?
  private(set) var pointer: Point?
  /// The part that the pointer went down on, which keeps it until it comes up.
  private(set) var pressed: (part: Block, isClick: Bool, start: Point)?
  private(set) var popup: Popup?
  /// Content that has the whole panel until it answers or is dismissed.
  private(set) var sheet: (any AlertContent<Void>)?
  /// For a field to call when its value has changed with no event.
  var onLateChange: () -> Void = {}
  /// The second half of a double click must not land on what a popup has just shown or uncovered.
  private var didTogglePopup: Bool = false
  private var paste: PendingPaste?
  /// The part that shows a composition. It gets the outcome, wherever an update moves the focus.
  private var composer: Block?
  /// The text that the user last worked with. No other has a selection.
  private(set) weak var lastDocument: DocumentBlock?

  init(_ root: Block) {
    self.root = root
  }

  var parts: [Block] { root.parts + (popup?.content.parts ?? []) }

  /// Its texts, in the order in which they get unused keys: the last one used, then the tallest.
  var documents: [DocumentBlock] {
    let all = root.parts.compactMap { $0 as? DocumentBlock }
    return all.filter { $0 === lastDocument }
      + all.filter { $0 !== lastDocument }.sorted { $0.frame.height > $1.frame.height }
  }

  /// Whether Escape closes something, and so is not for the buttons.
  var takesEscape: Bool { popup != nil || root.parts.contains { $0 is FindBar.Input } }

  func noteUse(of document: DocumentBlock?) {
    if document !== lastDocument { lastDocument?.deselect() }
    lastDocument = document
  }

  /// The part that a key reaches first.
  private var keyTaker: Block? { popup?.focus ?? focus }

  var names: ControlNames? { mayShareIDs ? ControlNames(parts) : nil }

  /// What the parts offer. Only one of them can have the focus, if `showsFocus`.
  func controls(showsFocus: Bool) -> [Control] {
    let names = names
    return parts.flatMap { part in
      let controls = part.controls
      return controls.map { control in
        var control = control
        control.isFocused =
          showsFocus && part === keyTaker && (controls.count == 1 || control.isFocused)
        control.error = part.error ?? control.error
        control.id = names?.name(of: control.id, in: part) ?? control.id
        return control
      }
    }
  }

  /// Whether the panel's one scroll bar is that of `block`: a popup's, the panel's own, or else
  /// that of what the user is working with.
  func showsBar(of block: Block) -> Bool {
    if let popup, popup.content.scrolls { return block.frame == popup.content.frame }
    guard !root.scrolls else { return block === root }
    let scrollers = root.parts.filter(\.scrolls)
    let owner =
      scrollers.first { $0 === pressed?.part }
      ?? scrollers.first { pointer.map($0.hitArea.contains) == true }
      ?? scrollers.first { focus != nil && ($0.focusOnClick ?? $0) === focus }
      ?? (scrollers.first is DocumentBlock ? documents.first(where: \.scrolls) : scrollers.first)
    return owner?.frame.contains(block.frame.center) ?? false
  }

  /// Runs `place` with the environment for `space`, mirrored if `text` reads from right to left.
  func layOut(in space: LayoutSpace, text: String, _ place: (BlockEnvironment) -> Size) -> Size {
    let env = BlockEnvironment(space, text: text, showsMnemonics: env?.showsMnemonics ?? false)
    self.env = env
    guard !env.isTextOnly else { return .zero }
    env.panelSize = place(env)
    if let part = wantsView { root.bringIntoView(part, in: env) }
    wantsView = nil
    popup?.stretchPanel(in: env)
    popup?.place(in: env)
    return env.panelSize
  }

  /// Lets go of the parts that an update has taken away.
  func forgetRemovedParts() {
    if let popup, !root.parts.includes(popup.owner) { closePopup() }
    let parts = parts + [root]
    if !parts.includes(focus) { focus = nil }
    if !parts.includes(composer) { composer = nil }
    if !parts.includes(hovered) { hovered = nil }
    if !parts.includes(pressed?.part) { pressed = nil }
  }

  func draw(on canvas: any Canvas, in context: AlertContext) {
    guard let env else { return }
    let state = BlockState(env: env, context: context, host: self, showsFocus: context.hasKeyboard)
    // A cast that fails would search all of the program's conformances.
    if env.isTextOnly, let canvas = canvas as? any OutlineCanvas {
      if let focus, !isOffered(focus, in: state) {
        self.focus = parts.drop { $0 !== focus }.first {
          $0.acceptsFocus && isOffered($0, in: state)
        }
      }
      return canvas.take(Outline(root.outline(in: state), in: context))
    }
    let pen = Pen(canvas: canvas, state: state)
    root.draw(with: pen)
    popup?.draw(with: pen)
    context.textCaret = (composer ?? keyTaker)?.textCaret(in: state)
  }

  /// Gives an event to the part that it is meant for.
  func handle(_ event: AlertEvent, in context: AlertContext) -> BlockReaction {
    guard let env else { return .ignored }
    let state = BlockState(env: env, context: context, host: self, showsFocus: usableParts == nil)
    if let part = pressed?.part, !isUsable(part) { _ = release(.pointerCancelled, in: state) }
    switch event {
    case .pointerMoved(let point):
      let (previous, part) = (hovered, part(at: point))
      pointer = point
      hovered = part.flatMap { $0.showsHover && (pressed?.part ?? $0) === $0 ? $0 : nil }
      let reaction = (pressed?.part ?? part)?.handle(event, in: state) ?? .ignored
      return reaction.or(hovered === previous ? .ignored : .redraw)
    case .pointerDown(let press): return push(press, in: state)
    case .pointerUp: return release(event, in: state)
    case .pointerCancelled:
      defer { (hovered, pointer) = (nil, nil) }
      return release(event, in: state).isIgnored && hovered == nil ? .ignored : .redraw
    case .scroll(let point, let steps):
      // What is under the pointer scrolls first, then a panel that is too small, then anything.
      let (under, layer) = (part(at: point).map { [$0] } ?? [], popup?.content ?? root)
      let order = under.filter { $0.canScroll(by: steps) } + [layer] + under + layer.parts
      return order.firstReaction { $0.handle(event, in: state) }
    case .activate(let id), .setValue(let id, _), .activateChild(let id, _), .selectText(let id, _):
      let (owners, own) = parts(showing: id)
      return owners.firstReaction { $0.handle(event.addressed(to: own), in: state) }
    case .focus(let id):
      let (owners, own) = parts(showing: id)
      guard let part = owners.first,
        let next = part.acceptsFocus ? part : part.focusOnClick
      else { return .ignored }
      if let popup, popup.content.parts.includes(next) {
        popup.noteClick(on: part)
        return .redraw
      }
      let closing = popup != nil && next !== keyTaker ? closePopup() : .redraw
      (focus, isNavigating) = (next, true)
      root.bringIntoView(next, in: env)
      // An accessory has a focus of its own.
      _ = part.handle(event.addressed(to: own), in: state)
      return closing
    case .composing, .committed:
      guard let part = composer ?? focus else { return .ignored }
      composer = if case .composing(.some) = event { part } else { nil }
      defer { root.bringIntoView(part, in: env) }
      return part.handle(event, in: state)
    case _ where usableParts != nil: return .ignored
    case .key(let press):
      let waits =
        paste?.isAwaited(at: context.now) == true && mayAnswer(press) && state.context.isDeliberate
      paste?.heldKey = waits ? (press, context.pendingAnswer) : nil
      return waits ? .handled : route(press, in: state)
    case .pasted(""):
      paste = nil
      return .ignored
    case .pasted:
      guard let request = paste else { return focus?.handle(event, in: state) ?? .ignored }
      paste = PendingPaste(field: request.field)
      // The key answers only the question that it was pressed for.
      let press = request.heldKey.flatMap { context.conclude($0.answer) == .taken ? $0.press : nil }
      let reaction = request.field.handle(event, in: state)
      guard let press, request.isAwaited(at: context.now), context.isActive,
        !request.field.didOverflow
      else { return reaction }
      context.redraw()
      return route(press, in: state)
    default: return .ignored
    }
  }

  /// Shows `content` beside `owner`, above everything else.
  func openPopup(_ content: Block, from owner: Block) {
    (popup, didTogglePopup) = (Popup(content: content, owner: owner), true)
    if let env, !env.isTextOnly { popup?.place(in: env) }
  }

  @discardableResult
  func closePopup() -> BlockReaction {
    defer { (popup, hovered, didTogglePopup) = (nil, nil, true) }
    return popup?.stretchesPanel == true ? .relayout : .redraw
  }

  func openSheet(_ content: any AlertContent<Void>, in context: AlertContext) {
    sheet = content
    _ = content.handle(.attached, in: context)
    context.restartGuard()
  }

  /// Gives an event to the sheet, or returns `nil` if there is none. Its answer only closes it.
  func handleInSheet<Answer>(_ event: AlertEvent, in context: AlertContext)
    -> AlertReaction<Answer>?
  {
    guard let sheet else { return nil }
    switch sheet.handle(event, in: context) {
    case .answer: sheet.didFinish(with: .answered(()))
    case .dismiss(let reason): sheet.didFinish(with: .dismissed(reason))
    case let other: return other.flatMap { .handled }
    }
    self.sheet = nil
    _ = handle(.pointerCancelled, in: context)
    onLateChange()
    context.restartGuard()
    return .relayout
  }

  /// Asks a clipboard for text, on behalf of a field.
  func paste(from clipboard: Clipboard, into field: TextField, in context: AlertContext) {
    paste = PendingPaste(field: field, deadline: context.now + PendingPaste.patience)
    context.paste(from: clipboard)
  }

  /// Moves to the next or previous of `parts` that accepts the focus, and wraps around.
  func moveFocus(by step: Int, among parts: [Block], in state: BlockState) -> BlockReaction {
    let stops = parts.filter { ($0.acceptsFocus && isOffered($0, in: state)) || $0 === focus }
    guard !stops.isEmpty else { return .handled }
    let start = stops.firstIndex { $0 === focus } ?? (step > 0 ? -1 : 0)
    let next = stops[((start + step) % stops.count + stops.count) % stops.count]
    // A Tab meant for another window must not leave Return pointing at a different button.
    if !state.context.isMeant, next is Button { return .handled }
    (next as? DocumentBlock)?.enter(backwards: step < 0)
    navigate(to: next, in: state)
    return .redraw
  }

  /// Gives `part` the focus, as a key does.
  func navigate(to part: Block, in state: BlockState) {
    (focus, isNavigating) = (part, true)
    part.didGainFocus()
    root.bringIntoView(part, in: state.env)
  }

  private func push(_ press: PointerPress, in state: BlockState) -> BlockReaction {
    paste?.heldKey = nil
    if let popup, !popup.frame.contains(press.location) { return closePopup() }
    didTogglePopup = didTogglePopup && press.clickCount > 1
    guard pressed == nil, !didTogglePopup, let part = part(at: press.location) else {
      return .ignored
    }
    if press.button == .primary {
      (pressed, hovered) = ((part, part.isClickable, press.location), part)
    }
    popup?.noteClick(on: part)
    if press.button == .primary, part !== root { noteUse(of: part as? DocumentBlock) }
    if let next = part.focusOnClick, popup == nil, press.button != .secondary, next !== focus {
      focus = next
      state.context.redraw()
    }
    return part.handle(.pointerDown(press), in: state).or(part.isClickable ? .redraw : .ignored)
  }

  /// A click counts only if it is pressed and released on the same part.
  private func release(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    guard let (held, isClick, _) = pressed else { return .ignored }
    pressed = nil
    guard isClick, case .pointerUp(let point) = event, part(at: point) === held else {
      return held.handle(event, in: state).or(.redraw)
    }
    state.context.redraw()
    return held.activate(in: state)
  }

  private func route(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    if let popup { return popup.handle(press, in: state) ?? closePopup() }
    if let button = button(pressedBy: press) {
      // Text that presses nothing is stray, as any other is.
      return button.isEnabled || press.text.isEmpty ? button.activate(in: state) : .ignored
    }
    if lastDocument?.copySelection(on: press, in: state.context) == true { return .handled }
    if let focus, case let reaction = focus.handle(.key(press), in: state), !reaction.isIgnored {
      if focus is Field { lastDocument?.deselect() }
      root.bringIntoView(focus, in: state.env)
      return reaction
    }
    return root.handleUnusedKey(press, in: state).or(navigate(by: press, in: state))
  }

  private func navigate(by press: KeyPress, in state: BlockState) -> BlockReaction {
    if press.key == .tab, press.modifiers.isSubset(of: .shift) {
      return moveFocus(by: press.modifiers.isEmpty ? 1 : -1, among: parts, in: state)
    }
    guard press.modifiers == .alt else { return .ignored }
    // What the key types comes before what it would type in another layout.
    let letters = parts.compactMap { part in part.mnemonicLabel?.mnemonic.map { (part, $0) } }
    let match =
      letters.first { press.key == .character($1) }
      ?? letters.first { press.isShortcut($1, with: .alt) }
    if let (part, _) = match, state.context.isDeliberate { return part.activate(in: state) }
    defer { state.env.showsMnemonics = true }
    return state.env.showsMnemonics ? .handled : .relayout
  }

  /// The button that Return presses from a field. In one that buttons use, it is one of those, and
  /// it never goes ahead from a reason for backing out.
  var returnButton: Button? {
    let users = focusUsers
    guard !users.isEmpty else { return buttons.first(where: \.isDefault) }
    guard !users.contains(where: \.backsOut) else { return users.count == 1 ? users[0] : nil }
    return users.first(where: \.isDefault) ?? users.first { $0.model.role == .normal }
  }

  private var buttons: [Button] { root.parts.compactMap { $0 as? Button } }
  private var focusUsers: [Button] {
    buttons.filter { $0.usedFields.contains { $0.parts.includes(focus) } }
  }

  /// The button that has this key. From a field, Ctrl-Return is that of a default that is harmless.
  private func button(pressedBy press: KeyPress) -> Button? {
    guard !(focus is FindBar.Input) else { return nil }
    let users = press.key == .return ? focusUsers : []
    let rivals =
      users.isEmpty ? buttons : users.contains(where: \.backsOut) ? users.filter(\.backsOut) : users
    if let owner = KeyChord.owner(of: press, among: rivals, chords: { $0.keys }) { return owner }
    guard press.key == .return, press.modifiers == .control, !(focus is Button?) else { return nil }
    return returnButton.flatMap {
      $0.model.role == .normal || ($0.backsOut && !users.isEmpty) ? $0 : nil
    }
  }

  private func mayAnswer(_ press: KeyPress) -> Bool {
    if button(pressedBy: press) != nil { return true }
    if case .character = press.key { return press.modifiers == .alt }
    return press.isPlain(.return) || (press.isPlain(.space) && focus is Button)
  }

  /// With the id that they know the control by.
  private func parts(showing id: String) -> (parts: [Block], id: String) {
    if let owner = names?.owner(of: id) { return ([owner.part].filter(isUsable), owner.id) }
    return (parts.filter { $0.controls.contains { $0.id == id } && isUsable($0) }, id)
  }

  private func isOffered(_ part: Block, in state: BlockState) -> Bool {
    !state.env.isTextOnly || !part.outline(in: state).isEmpty
  }

  private func isUsable(_ part: Block) -> Bool { usableParts?.includes(part) ?? true }

  private func part(at point: Point) -> Block? {
    (popup?.content ?? root).part(at: point).flatMap { isUsable($0) ? $0 : nil }
  }
}
