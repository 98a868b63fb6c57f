import AlertCore

extension Panel {
  /// Gives an event to the part that it is meant for.
  func route(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    if awaitsKeyboard {
      if let held = pressed, !(held is Button) {
        _ = held.handle(.pointerCancelled, in: state)
        pressed = nil
      }
      guard passesWithoutKeyboard(event) else { return .ignored }
    }
    switch event {
    case .key(let press):
      let waits =
        paste?.isAwaited(at: state.context.now) == true && mayAnswer(press)
        && state.isDeliberate(press)
      paste?.heldKey = waits ? press : nil
      return waits ? .handled : route(press, in: state)
    case .pasted:
      guard let request = paste else { return focus.current?.handle(event, in: state) ?? .ignored }
      paste = PendingPaste(field: request.field)
      let reaction = request.field.handle(event, in: state)
      guard let press = request.heldKey, request.isAwaited(at: state.context.now),
        state.context.isActive, !request.field.didOverflow
      else { return reaction }
      updateButtons()
      state.context.redraw()
      return route(press, in: state)
    case .pointerMoved(let point):
      let previous = hovered
      hovered = part(at: point).flatMap { $0.showsHover && (pressed ?? $0) === $0 ? $0 : nil }
      let reaction = (pressed ?? part(at: point))?.handle(event, in: state) ?? .ignored
      return reaction.isIgnored && hovered !== previous ? .redraw : reaction
    case .pointerDown(let press):
      paste?.heldKey = nil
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
    case .scroll(let point, let steps):
      return firstReaction(of: column.wheelOrder(over: part(at: point), steps: steps)) {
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
      reaction = firstReaction(of: [column] + blocks) { $0.handleSpareKey(press, in: state) }
    } else {
      column.bringIntoView(focus.current, in: state.look)
    }
    if reaction.isIgnored { reaction = runShortcut(press, in: state) }
    return reaction.isIgnored ? moveFocus(press, in: state) : reaction
  }

  private func mayAnswer(_ press: KeyPress) -> Bool {
    switch press.key {
    case .return: press.modifiers.isEmpty
    case .space: press.modifiers.isEmpty && focus.current is Button
    case .character: press.modifiers == .alt
    default: false
    }
  }

  /// Without the keyboard, the user may still read the alert and cancel it.
  private func passesWithoutKeyboard(_ event: AlertEvent) -> Bool {
    switch event {
    case .pointerDown, .pointerMoved, .pointerUp, .pointerCancelled, .scroll: true
    case .activate(let id): buttons.buttons.contains { $0.control?.id == id }
    default: false
    }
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
    column.bringIntoView(moved.current, in: state.look)
    return .redraw
  }

  private func part(at point: Point) -> (any Block)? {
    if column.hitArea.contains(point) { return column }
    let parts = parts.filter { column.shows($0, at: point) }
    if awaitsKeyboard { return buttons.parts.last { $0.hitArea.contains(point) } }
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
