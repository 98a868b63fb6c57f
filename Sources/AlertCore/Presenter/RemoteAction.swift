/// What a script or a test can do to an alert in place of a user.
package enum RemoteAction: Hashable, Sendable {
  case press(label: String)
  /// Sets the field with this id or label, or the first field.
  case fill(field: String?, text: String)
  /// Selects items in the list with this id or label, or in the first list.
  case pick(field: String?, items: [String])
  /// Changes the alert, in whatever state it is.
  case update(AlertChange)
  case dismiss
  /// Stops what blinks and brings the screen up to date, ahead of a screenshot.
  case holdStill
}

/// Why a remote action was not carried out.
package enum RemoteRefusal: Error, Hashable, Sendable {
  /// The alert has gone, or is not `ready`. It is worth waiting and trying again.
  case notReady
  /// One line that names the cause and the fix.
  case refused(String)
}

/// Resources that can render a whole panel at their scale.
@MainActor
package protocol RenderingResources: Resources {
  func png(of panel: PanelDrawing, mode: AlertSettings.Mode) -> [UInt8]
}

extension Presentation {
  /// Carries out `action`. One from another process cannot answer a sensitive alert.
  func perform(_ action: RemoteAction, isTrusted: Bool) throws(RemoteRefusal) {
    guard delivery == nil else { throw .notReady }
    if action == .dismiss { return dismiss(.withdrawn) }
    let summary = summary
    if summary.isSensitive, !isTrusted, action != .holdStill {
      throw .refused("a password prompt takes only real input; type into it, or dismiss it")
    }
    if case .update(let change) = action { return try apply(change) }
    guard state == .ready else { throw .notReady }
    defer { showAtOnce() }
    switch action {
    case .press(let label):
      press(try find(label, in: summary, roles: [.button, .checkbox, .disclosure], noun: "button"))
    case .fill(let field, let text):
      let roles: [Control.Role] = [.text, .password, .slider, .checkbox, .dropdown]
      try set(find(field, in: summary, roles: roles, noun: "field"), to: [text])
    case .pick(let field, let items):
      try set(find(field, in: summary, roles: [.list, .dropdown], noun: "list"), to: items)
    case .holdStill:
      context.isStill = true
      window?.comeToRest()
      painter.requestPaint(at: clock.now)
    case .update, .dismiss: break
    }
  }

  func picture() throws(RemoteRefusal) -> [UInt8] {
    try perform(.holdStill, isTrusted: false)
    // What unmasks a password is a checkbox.
    let summary = summary
    if summary.isSensitive,
      summary.controls.contains(where: { $0.role == .checkbox && $0.value == "true" })
    {
      throw .refused("this prompt may be showing a password; hide it, and untick its checkboxes")
    }
    guard !painter.isResizing, let drawing = painter.drawing,
      let resources = window?.screen.resources as? any RenderingResources
    else { throw .notReady }
    return resources.png(of: drawing, mode: mode)
  }

  func press(_ control: Control) {
    guard send(.activate(control: control.id)) == .ignored else { return }
    send(.pointerDown(PointerPress(at: control.frame.center)))
    send(.pointerUp(control.frame.center))
    cancelPointer()
  }

  private func apply(_ change: AlertChange) throws(RemoteRefusal) {
    guard let content = request.content as? any ChangeableContent else {
      throw .refused("this alert has content of its program's own, which takes no update")
    }
    do { try content.apply(change) } catch { throw .refused(error.description) }
    painter.needsLayout = true
    read(summary)
    update()
  }

  /// The caller's next step may be a screenshot, so the paint cannot wait for its frame.
  func showAtOnce() {
    read(summary, isUsersDoing: true)
    if let window, delivery == nil { painter.paintIfDue(self, on: window, isUrgent: true) }
    if delivery == nil { update() }
  }

  private func set(_ control: Control, to values: [String]) throws(RemoteRefusal) {
    guard send(.setValue(control: control.id, values: values)) == .ignored else { return }
    if context.isLoading, control.role == .list { throw .notReady }
    let given = values.map { "'\($0)'" }.joined(separator: ", ")
    throw .refused(
      "the \(control.role.rawValue) '\(control.id)' does not take \(given); give a value that it offers"
    )
  }

  private func find(
    _ name: String?, in summary: AlertSummary, roles: [Control.Role], noun: String
  ) throws(RemoteRefusal) -> Control {
    let controls = roles.flatMap { role in summary.controls.filter { $0.role == role } }
    let match =
      controls.first { name == nil || $0.label == name } ?? controls.first { $0.id == name }
    if context.isBusy, match?.isEnabled != true { throw .notReady }
    if context.isLoading, match?.isEnabled == false { throw .notReady }
    guard let match else {
      let names = controls.map { "'\($0.label.isEmpty ? $0.id : $0.label)'" }.joined(
        separator: ", ")
      guard let name, !controls.isEmpty else {
        throw .refused("this alert has no \(noun); 'xalert list --json' shows what it has")
      }
      throw .refused("this alert has no \(noun) '\(name)'; use one of \(names)")
    }
    guard match.isEnabled else {
      throw .refused(
        "'\(match.label)' is disabled; fill in what the alert asks for, or wait out its delay")
    }
    return match
  }
}
