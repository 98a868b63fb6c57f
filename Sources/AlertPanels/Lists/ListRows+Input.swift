import AlertCore

extension ListRows {
  func react(to event: AlertEvent, in block: BlockState) -> BlockReaction {
    if lastTop > 0, let position = bar.drag(event, from: Double(top) / Double(lastTop)) {
      scroll(to: Int((position * Double(lastTop)).rounded()), in: block.env)
      return .redraw
    }
    switch event {
    case .key(let press):
      let reaction = steer(by: press, in: block)
      guard reaction.isIgnored else { return reaction }
      return filter?.handle(event, in: block) ?? jump(by: press, in: block)
    case .composing, .committed: return filter?.handle(event, in: block) ?? .ignored
    case .scroll(_, let steps) where lastTop > 0:
      scroll(to: top + Int((steps * 3).rounded(.awayFromZero)), in: block.env)
      hovered = nil
    case .pointerMoved(let point):
      guard hovered != place(at: point) else { return .ignored }
      hovered = place(at: point)
    case .pointerDown(let press) where press.button == .primary:
      pressed = place(at: press.location).map { ($0, press) }
    case .pointerUp(let point):
      defer { pressed = nil }
      guard let pressed, pressed.place == place(at: point) else { return .handled }
      return click(pressed.place, pressed.press, in: block.env)
    case .pointerCancelled:
      pressed = nil
    case .setValue(_, let items):
      // An item that may yet arrive is not new.
      guard state.choose(items, addsMissing: list.allowsNew && !isReading) else { return .ignored }
      filter?.editor = TextEditor()
      showCursor(in: block.env)
    case .activateChild(_, let place) where (0..<state.count).contains(place):
      go(to: place, modifiers: .control, in: block.env)
      if list.style != .single { state.toggle() }
    default:
      return .ignored
    }
    return .redraw
  }

  /// Takes the keys that move the cursor and mark rows, also while the filter has the focus.
  func steer(by press: KeyPress, in block: BlockState) -> BlockReaction {
    let ownsKeys = block.isFocused(self) || (filter?.editor.count ?? 0) == 0
    let steps: [KeyPress.Key: Int] = [.up: -1, .down: 1, .pageUp: -pageSize, .pageDown: pageSize]
    let ends: [KeyPress.Key: Int] = ownsKeys ? [.home: -state.count, .end: state.count] : [:]
    let emacs = press.isShortcut("n") ? 1 : press.isShortcut("p") ? -1 : nil
    if let step = steps[press.key] ?? ends[press.key] ?? emacs {
      // With no row highlighted yet, Down goes to the first.
      let isFirstStep = step == 1 && state.awaitsSelection && list.style == .single
      go(to: state.cursor + (isFirstStep ? 0 : step), modifiers: press.modifiers, in: block.env)
    } else if press.key == .return, press.modifiers == .shift, let place = state.typedPlace {
      guard block.isDeliberate(press) else { return .handled }
      go(to: place, modifiers: [], in: block.env)
      if !state.isChosen(at: place) { state.toggle() }
      return .answer(.submit)
    } else if press.key == .space, list.style != .single || state.isUnchosen,
      ownsKeys || isSteering || press.modifiers == .control
    {
      guard block.isDeliberate(press) else { return .handled }
      state.toggle()
      anchor = state.cursor
    } else if press.isShortcut("a"), list.allowsSeveral, ownsKeys || isSteering {
      guard block.isDeliberate(press) else { return .handled }
      state.toggleAll()
    } else {
      return .ignored
    }
    return .redraw
  }

  private func go(to place: Int, modifiers: KeyModifiers, in env: BlockEnvironment) {
    state.move(to: place)
    isSteering = true
    let extends = modifiers.contains(.shift) && list.allowsSeveral
    if !extends { anchor = state.cursor }
    let keeps = modifiers.contains(.control) || list.style != .multiple
    if extends || !keeps { state.mark(from: anchor, to: state.cursor, adds: keeps) }
    showCursor(in: env)
  }

  private func click(_ place: Int, _ press: PointerPress, in env: BlockEnvironment) -> BlockReaction
  {
    let isSecond = press.clickCount == 2 && place == state.cursor && press.modifiers.isEmpty
    if isSecond, list.style != .check { return .answer(.submit) }
    go(to: place, modifiers: press.modifiers, in: env)
    let isRange = press.modifiers.contains(.shift) && list.allowsSeveral
    if !isRange, list.style != .multiple || press.modifiers.contains(.control) { state.toggle() }
    return .redraw
  }

  func isJumping(at now: Duration) -> Bool { !typed.text.isEmpty && now - typed.time < .seconds(1) }

  /// Goes to the first row that starts with what was typed in the last second.
  private func jump(by press: KeyPress, in block: BlockState) -> BlockReaction {
    guard !press.text.isEmpty, !block.context.isGuarded else { return .ignored }
    let now = block.context.now
    typed = ((isJumping(at: now) ? typed.text : "") + press.text, now)
    guard let row = state.firstRow(startingWith: typed.text) else { return .ignored }
    go(to: row, modifiers: [], in: block.env)
    return .redraw
  }
}
