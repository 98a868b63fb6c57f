import XAlertCore

extension ListRows {
  /// `nil` for an event that any table takes alike.
  func react(to event: AlertEvent, in block: BlockState) -> BlockReaction? {
    switch event {
    case .key(let press):
      let reaction = steer(by: press, in: block)
      guard reaction.isIgnored else { return reaction }
      return filter?.handle(event, in: block) ?? jump(by: press, in: block)
    case .composing, .committed: return filter?.handle(event, in: block) ?? .ignored
    case .setValue(_, let items):
      // An item that may yet arrive is not new.
      guard state.choose(items, addsMissing: list.allowsNew && !isReading) else { return .ignored }
      filter?.editor = TextEditor()
      showCursor()
    case .activateChild(_, let place) where (0..<state.count).contains(place):
      go(to: place, modifiers: .control)
      if list.style != .single { state.toggle() }
    default: return nil
    }
    return .redraw
  }

  /// Takes the keys that move the cursor and mark rows, also while the filter has the focus.
  func steer(by press: KeyPress, in block: BlockState) -> BlockReaction {
    let isTyping = !block.isFocused(self) && (filter?.editor.count ?? 0) > 0
    switch command(for: press, isTyping: isTyping, isSteered: isSteering) {
    case .step(let step):
      // With no row highlighted yet, Down goes to the first.
      let isFirstStep = step == 1 && state.awaitsSelection && list.style == .single
      go(to: state.cursor + (isFirstStep ? 0 : step), modifiers: press.modifiers)
    case .jump(let place): go(to: place, modifiers: press.modifiers)
    case .toggle where list.style != .single || state.isUnchosen:
      guard block.context.isDeliberate else { return .handled }
      state.toggle()
    case .toggleAll where list.allowsSeveral:
      guard block.context.isDeliberate else { return .handled }
      state.toggleAll()
    default:
      guard press.key == .return, press.modifiers == .shift, let place = state.typedPlace else {
        return .ignored
      }
      guard block.context.isDeliberate else { return .handled }
      go(to: place, modifiers: [])
      if !state.isChosen(at: place) { state.toggle() }
      return .answer(.submit)
    }
    return .redraw
  }

  func go(to place: Int, modifiers: KeyModifiers) {
    state.move(to: place, modifiers: modifiers)
    isSteering = true
    showCursor()
  }

  func isJumping(at now: Duration) -> Bool { !typed.text.isEmpty && now - typed.time < .seconds(1) }

  /// Goes to the first row that starts with what was typed in the last second.
  private func jump(by press: KeyPress, in block: BlockState) -> BlockReaction {
    guard !press.text.isEmpty, block.context.isMeant else { return .ignored }
    let now = block.context.now
    typed = ((isJumping(at: now) ? typed.text : "") + press.text, now)
    guard let row = state.firstRow(startingWith: typed.text) else { return .ignored }
    go(to: row, modifiers: [])
    return .redraw
  }
}
