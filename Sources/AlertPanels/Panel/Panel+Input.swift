import AlertCore

extension Panel {
  /// Gives an event to the part that it is meant for.
  func route(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    switch event {
    case .key(let press):
      holdsReturn =
        press.key == .return && press.modifiers.isEmpty && state.isDeliberate(press)
        && awaitsPaste(in: state.context)
      return holdsReturn ? .handled : route(press, in: state)
    case .pasted, .wake:
      let reaction = focus.current?.handle(event, in: state) ?? .ignored
      guard holdsReturn, !awaitsPaste(in: state.context) else { return reaction }
      holdsReturn = false
      updateButtons()
      state.context.redraw()
      return state.context.isActive ? route(KeyPress(.return), in: state) : reaction
    case .pointerMoved(let point):
      let previous = hovered
      hovered = part(at: point).flatMap { $0.showsHover && (pressed ?? $0) === $0 ? $0 : nil }
      let reaction = (pressed ?? part(at: point))?.handle(event, in: state) ?? .ignored
      return reaction.isIgnored && hovered !== previous ? .redraw : reaction
    case .pointerDown(let press):
      guard pressed == nil, let target = part(at: press.location) else { return .ignored }
      if press.button == .primary { (pressed, hovered) = (target, target) }
      if let next = target.focusOnClick, press.button != .secondary, next !== focus.current {
        focus.current = next
        state.context.redraw()
      }
      return target.handle(event, in: state)
    case .pointerUp:
      defer { pressed = nil }
      return pressed?.handle(event, in: state) ?? .ignored
    case .pointerCancelled:
      guard pressed != nil || hovered != nil else { return .ignored }
      _ = pressed?.handle(event, in: state)
      (pressed, hovered) = (nil, nil)
      return .redraw
    case .scroll(let point, _):
      return firstReaction(of: [part(at: point)].compactMap { $0 } + parts) {
        $0.handle(event, in: state)
      }
    case .activate(let id), .setValue(let id, _):
      return firstReaction(of: parts.filter { $0.control?.id == id }) {
        $0.handle(event, in: state)
      }
    default:
      return focus.current?.handle(event, in: state) ?? .ignored
    }
  }

  private func route(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    var reaction = focus.current?.handle(.key(press), in: state) ?? .ignored
    if reaction.isIgnored {
      reaction = firstReaction(of: blocks) { $0.handleSpareKey(press, in: state) }
    } else {
      form.bringIntoView(focus.current, in: state.look)
    }
    if reaction.isIgnored { reaction = runShortcut(press, in: state) }
    return reaction.isIgnored ? moveFocus(press, in: state) : reaction
  }

  /// A clipboard answers in its own time, and never if it is empty. If one is still expected to,
  /// this also asks to be woken when the wait is over.
  private func awaitsPaste(in context: AlertContext) -> Bool {
    guard let deadline = (focus.current as? TextField)?.pasteDeadline, context.now < deadline else {
      return false
    }
    context.wake(after: deadline - context.now)
    return true
  }

  private func runShortcut(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    if press.isShortcut("c") {
      let pieces = [alert.title, alert.message.string, alert.details ?? ""]
      state.context.copy(pieces.filter { !$0.isEmpty }.joined(separator: "\n"))
      return .handled
    }
    guard press.modifiers == .alt else { return .ignored }
    // What the key types comes before what it would type in another layout.
    let typed = parts.first { $0.caption?.mnemonic.map(KeyPress.Key.character) == press.key }
    let part =
      typed ?? parts.first { $0.caption?.mnemonic.map { press.isShortcut($0, with: .alt) } == true }
    if let part, let id = part.control?.id, state.isDeliberate(press) {
      return part.handle(.activate(control: id), in: state)
    }
    defer { showsMnemonics = true }
    return showsMnemonics ? .handled : .relayout
  }

  private func moveFocus(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    guard press.modifiers.isSubset(of: .shift) else { return .ignored }
    var moved = focus
    if press.key == .tab {
      moved.move(by: press.modifiers.contains(.shift) ? -1 : 1, among: parts)
    } else if let step = buttons.step(for: press.key, in: state.look), focus.current is Button? {
      moved.move(by: step, among: buttons.parts)
    } else {
      return .ignored
    }
    // A Tab meant for another window must not leave Return pointing at a different button.
    if state.context.isGuarded, moved.current is Button { return .handled }
    focus = moved
    moved.current?.didGainFocus()
    form.bringIntoView(moved.current, in: state.look)
    return .redraw
  }

  private func part(at point: Point) -> (any Block)? {
    let scrolledAway = form.viewport.contains(point) ? [] : form.parts
    return parts.last { part in
      part.hitArea.contains(point) && !scrolledAway.contains { $0 === part }
    }
  }

  private func firstReaction(of blocks: [any Block], _ ask: (any Block) -> BlockReaction)
    -> BlockReaction
  {
    for block in blocks {
      let reaction = ask(block)
      if !reaction.isIgnored { return reaction }
    }
    return .ignored
  }
}
