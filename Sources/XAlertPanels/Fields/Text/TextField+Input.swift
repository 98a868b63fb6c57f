import XAlertCore

extension TextField {
  /// `place` tells where in the text a point of the panel is.
  func edit(by event: AlertEvent, in state: BlockState, place: (Point) -> Int) -> BlockReaction {
    if case .key(let press) = event {
      let reaction = intercept(press, state)
      if !reaction.isIgnored { return reaction }
    }
    let (text, selection, marks) = (editor.text, editor.selection, markBytes)
    guard apply(event, in: state, place: place) else { return .ignored }
    // A secret's text is always empty, but its first edit makes it longer.
    if isSecret, editor.count > 0 { isEdited = true }
    if !editor.text.hasSameBytes(as: text) || markBytes != marks {
      isEdited = true
      onChange(editor.text)
    } else if editor.selection != selection {
      copySelection(to: .primary, in: state)
    }
    return .redraw
  }

  /// Returns whether the event meant anything.
  private func apply(_ event: AlertEvent, in state: BlockState, place: (Point) -> Int) -> Bool {
    switch event {
    case .key(let press) where !press.text.isEmpty:
      didOverflow = !editor.insert(press.text, markBytes: state.context.markBytes)
    case .key(let press):
      guard move(press, in: state.env) || delete(press) || runShortcut(press, in: state) else {
        return false
      }
      didOverflow = false
    case .composing(let new) where !isSecret:
      composition = new
    case .committed(let text) where !isSecret:
      (composition, didOverflow) = (nil, !editor.insert(text))
    case .pasted(let text):
      didOverflow = !editor.insert(text, markBytes: state.context.markBytes)
    case .setValue(_, let values):
      guard values.count == 1 else { return false }
      editor.select(0..<editor.count)
      guard editor.insert(values[0], markBytes: state.context.markBytes) else { return false }
      editor.delete(to: editor.caret)
    case .selectText(_, let range):
      editor.select(range)
    case .pointerDown(let press) where press.button == .middle:
      editor.move(to: place(press.location))
      state.host.paste(from: .primary, into: self, in: state.context)
    case .pointerDown(let press) where press.button == .primary:
      let place = place(press.location)
      isDragging = press.clickCount == 1
      if isDragging {
        editor.move(to: place, extends: press.modifiers.contains(.shift))
      } else {
        editor.select(press.clickCount == 2 ? editor.word(at: place) : 0..<editor.count)
      }
    case .pointerMoved(let point) where isDragging:
      editor.move(to: place(point), extends: true)
    case .pointerUp, .pointerCancelled:
      isDragging = false
    default:
      return false
    }
    return true
  }

  private func move(_ press: KeyPress, in env: BlockEnvironment) -> Bool {
    guard press.modifiers.isSubset(of: [.shift, .control]) else { return false }
    let extends = press.modifiers.contains(.shift)
    switch press.key {
    case .home: editor.move(to: 0, extends: extends)
    case .end: editor.move(to: editor.count, extends: extends)
    case .left, .right:
      let line = env.isTextOnly ? nil : shape(in: env)
      let forward = (press.key == .right) != (line?.layout.isRightToLeft == true)
      if press.modifiers.contains(.control) {
        editor.move(to: editor.wordEdge(forward: forward), extends: extends)
      } else if !extends, !editor.selection.isEmpty {
        editor.move(to: forward ? editor.selection.upperBound : editor.selection.lowerBound)
      } else {
        let place = line?.place(beside: editor.caret, toTheRight: press.key == .right)
        editor.move(to: place ?? editor.caret + (forward ? 1 : -1), extends: extends)
      }
    default: return false
    }
    return true
  }

  private func delete(_ press: KeyPress) -> Bool {
    let forward = press.key == .delete
    if press.isShortcut("u") {
      editor.delete(to: 0)
    } else if press.isShortcut("k") {
      editor.delete(to: editor.count)
    } else if press.isShortcut("w") {
      editor.delete(to: editor.wordEdge(forward: false))
    } else if press.key == .backspace || (forward && press.modifiers != .shift) {
      let isWord = press.modifiers.contains(.control)
      editor.delete(
        to: isWord ? editor.wordEdge(forward: forward) : editor.caret + (forward ? 1 : -1))
    } else {
      return false
    }
    return true
  }

  private func runShortcut(_ press: KeyPress, in state: BlockState) -> Bool {
    func has(_ key: KeyPress.Key, _ modifiers: KeyModifiers) -> Bool {
      press.key == key && press.modifiers == modifiers
    }
    let hasSelection = !editor.selection.isEmpty
    if press.isShortcut("a") {
      editor.select(0..<editor.count)
      copySelection(to: .primary, in: state)
    } else if hasSelection, press.isShortcut("c") || has(.insert, .control) {
      copySelection(to: .standard, in: state)
    } else if hasSelection, !isSecret, press.isShortcut("x") || has(.delete, .shift) {
      copySelection(to: .standard, in: state)
      editor.delete(to: editor.caret)
    } else if press.isPaste {
      state.host.paste(from: .standard, into: self, in: state.context)
    } else if press.isShortcut("z") {
      editor.undo()
    } else if press.isShortcut("y") || press.isShortcut("z", with: [.control, .shift]) {
      editor.redo()
    } else if press.isShortcut("r"), let reveal, state.context.isDeliberate {
      reveal.isOn.toggle()
    } else {
      return false
    }
    return true
  }

  private func copySelection(to clipboard: Clipboard, in state: BlockState) {
    guard !isSecret, !editor.selection.isEmpty else { return }
    state.context.copy(String(editor.characters[editor.selection]), to: clipboard)
  }
}

extension KeyPress {
  var isPaste: Bool {
    isShortcut("v") || isShortcut("v", with: [.control, .shift])
      || (key == .insert && modifiers == .shift)
  }
}
