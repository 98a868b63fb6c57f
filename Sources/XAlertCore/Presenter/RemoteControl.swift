/// Drives one alert for a script, a test or a screen reader, and tells its caller how it changes.
final class RemoteControl: PresentationPart {
  /// Who is told of changes, and what they last knew.
  var observer: (tell: @MainActor (AlertSummary.Change) -> Void, known: AlertSummary)?

  func observe(_ tell: @escaping @MainActor (AlertSummary.Change) -> Void) {
    observer = (tell, presentation.summary.forScripts)
  }

  func report(_ summary: AlertSummary) {
    guard let (tell, known) = observer, case let new = summary.forScripts else { return }
    observer?.known = new
    new.changes(since: known).forEach(tell)
  }

  /// Carries out `action`. One from another process cannot answer a sensitive alert.
  func perform(_ action: RemoteAction, isTrusted: Bool) throws(RemoteRefusal) {
    guard presentation.delivery == nil else { throw .notReady }
    if action == .dismiss { return presentation.dismiss(.withdrawn) }
    if action == .open { return presentation.leaveCard() }
    let question = presentation.request.content.summary
    if question.isSensitive, !isTrusted {
      throw .refused(
        question.isApproval
          ? "an approval takes only real input; answer it yourself, or dismiss it"
          : "a password prompt takes only real input; type into it, or dismiss it")
    }
    if case .update(let change) = action { return try apply(change) }
    let summary = presentation.quiet?.card.summary ?? question
    if presentation.quiet != nil,
      !summary.controls.contains(where: {
        [$0.label, $0.alias ?? $0.label].map(RemoteAction.press).contains(action)
      })
    {
      throw .refused("a quiet alert takes no answer as a card; run 'xalert open' first")
    }
    guard presentation.state == .ready else { throw .notReady }
    defer { showAtOnce() }
    presentation.context.isScripted = !isTrusted
    defer { presentation.context.isScripted = false }
    switch action {
    case .press(let label):
      press(try find(label, in: summary, roles: [.button, .checkbox, .disclosure], noun: "button"))
    case .fill(let field, let text, let markBytes):
      presentation.context.markBytes = markBytes
      defer { presentation.context.markBytes = [:] }
      let roles: [Control.Role] = [.text, .password, .slider, .checkbox, .dropdown]
      try set(find(field, in: summary, roles: roles, noun: "field"), to: [text])
    case .pick(let field, let items):
      try set(find(field, in: summary, roles: [.list, .dropdown], noun: "list"), to: items)
    case .update, .dismiss, .open: break
    }
  }

  /// Stops what blinks, and puts on the screen just what the summary says. Returns the font files
  /// that drew it.
  func holdStill() throws(RemoteRefusal) -> [String] {
    presentation.update()
    guard presentation.state == .ready, let window = presentation.window else { throw .notReady }
    presentation.context.isStill = true
    window.comeToRest()
    let fonts = window.screen.resources.fonts { presentation.paintAtOnce(on: window) }
    guard presentation.state == .ready else { throw .notReady }
    return fonts
  }

  /// The panel as last painted.
  func picture() throws(RemoteRefusal) -> [UInt8] {
    // What unmasks a password is a checkbox.
    let summary = presentation.summary
    if summary.isSecret,
      summary.controls.contains(where: { $0.role == .checkbox && $0.value == "true" })
    {
      throw .refused("this prompt may be showing a password; hide it, and untick its checkboxes")
    }
    guard let drawing = presentation.painter.drawing,
      let png = presentation.window?.screen.resources.png(of: drawing, mode: presentation.mode)
    else { throw .notReady }
    return png
  }

  func press(_ control: Control) {
    guard referee.send(.activate(control: control.id)) == .ignored else { return }
    referee.send(.pointerDown(PointerPress(at: control.frame.center)))
    referee.send(.pointerUp(control.frame.center))
    presentation.input.cancelPointer()
  }

  private func apply(_ change: AlertChange) throws(RemoteRefusal) {
    guard let apply = presentation.request.content.presentationTraits.apply else {
      throw .refused("this alert has content of its program's own, which takes no update")
    }
    do { try apply(change) } catch { throw .refused(error.description) }
    presentation.quiet?.followQuestion()
    presentation.painter.needsLayout = true
    presentation.reread()
    presentation.update()
  }

  /// The caller's next step may read the screen, so the paint cannot wait for its frame.
  func showAtOnce() {
    presentation.reread(isUsersDoing: true)
    guard presentation.delivery == nil else { return }
    if let window = presentation.window {
      presentation.painter.paintIfDue(presentation, on: window, isUrgent: true)
    }
    presentation.update()
  }

  private func set(_ control: Control, to values: [String]) throws(RemoteRefusal) {
    guard referee.send(.setValue(control: control.id, values: values)) == .ignored
    else { return }
    if presentation.context.isLoading, control.role == .list { throw .notReady }
    if let name = values.first(where: \.hasReplacementMark) {
      throw .refused(
        "'\(name)' has invalid bytes, and is not exactly one item of '\(control.id)'; give that item's own bytes"
      )
    }
    let given = values.map { "'\($0)'" }.joined(separator: ", ")
    throw .refused(
      "the \(control.role.rawValue) '\(control.id)' does not take \(given); give a value that it offers"
    )
  }

  private func find(
    _ name: String?, in summary: AlertSummary, roles: [Control.Role], noun: String
  ) throws(RemoteRefusal) -> Control {
    let controls = roles.flatMap { role in summary.controls.filter { $0.role == role } }
    // A label that has lost bytes does not say which they were, and then the id does.
    let names = controls.map { $0.id.hasReplacementMark ? $0.id : $0.label }
    if let name, name.isVague(among: names) {
      let ids = controls.filter { $0.label == name }.map(\.id).joined(separator: ", ")
      throw .refused(
        "'\(name)' has invalid bytes, and fits more than one \(noun); use one of \(ids)")
    }
    let match =
      zip(controls, names).first { name == nil || $1 == name }?.0
      ?? controls.first { $0.id == name } ?? controls.first { $0.alias == name }
    if presentation.context.isBusy, match?.isEnabled != true { throw .notReady }
    if presentation.context.isLoading, match?.isEnabled == false { throw .notReady }
    guard let match else {
      let known = zip(controls, names).map { "'\($1.isEmpty ? $0.id : $1)'" }.joined(
        separator: ", ")
      guard let name, !controls.isEmpty else {
        throw .refused("this alert has no \(noun); 'xalert list --json' shows what it has")
      }
      throw .refused("this alert has no \(noun) '\(name)'; use one of \(known)")
    }
    guard match.isEnabled else {
      throw .refused(
        "'\(match.label)' is disabled; fill in what the alert asks for, or wait out its delay")
    }
    return match
  }
}
