/// All that a screen reader may know of an alert at one moment.
package struct ReaderView {
  package let summary: AlertSummary
  package var mode: AlertSettings.Mode = .overlay
  package var size: Size = .zero
  package var isInView: Bool = true
  package var hasKeyboard: Bool = true
  /// What is left of a countdown.
  package var timeLeft: Duration?
  /// How many notices the foot of the panel has given, and what it says now.
  package var notice: (count: Int, text: String) = (0, "")

  package init(_ summary: AlertSummary) {
    self.summary = summary.forReaders
  }
}

/// What a screen reader can do to a control.
package enum ReaderAction: Hashable, Sendable {
  case focus, activate
  case activateChild(Int)
  case setValue(String)
  /// Places count characters.
  case selectText(Range<Int>)
}

extension AssistedAlert {
  /// `nil` once the alert has its outcome, and while a session's host has a guest on show.
  package var readerView: ReaderView? {
    guard let presentation, isOpen else { return nil }
    if presentation.options.loan?.part == .host, presentation.window?.canPaint != true {
      return nil
    }
    var view = ReaderView(presentation.summary)
    (view.mode, view.size) = (mode, presentation.painter.size)
    (view.isInView, view.hasKeyboard) = (isActive, hasKeyboard)
    view.timeLeft = context.countdown?.remaining
    view.notice = (presentation.attention.noticeCount, presentation.notice ?? "")
    return view
  }

  package func setReader(isListening: Bool) {
    presentation?.attention.hasReader = isListening
    presentation?.window?.setReader(isListening: isListening)
  }

  /// A key has gone down, which the reader may keep for itself.
  package func noteKeyForReader() {
    guard let presentation, isOpen, context.countdown != nil else { return }
    presentation.input.noteAnyKey()
    presentation.requestRedraw(after: .zero)
  }

  /// Returns whether the action was taken. Any program can pose as a reader, so it gets no more
  /// trust than a script's request.
  package func perform(_ action: ReaderAction, on id: String) -> Bool {
    guard let presentation, isActive, case let summary = presentation.summary, !summary.isSensitive,
      let control = summary.controls.first(where: { $0.id == id }), control.isEnabled
    else { return false }
    // The question may have changed since the last paint.
    presentation.read(summary)
    guard presentation.state == .ready else {
      if action == .activate {
        presentation.attention.noteHeldBackAnswer(at: context.now)
        presentation.update()
      }
      return false
    }
    defer { presentation.remote.showAtOnce() }
    func send(_ event: AlertEvent) -> Bool { presentation.referee.send(event) != .ignored }
    switch action {
    case .focus: return send(.focus(control: id))
    case .activate:
      presentation.remote.press(control)
      return true
    case .activateChild(let index):
      guard control.children.indices.contains(index), control.children[index].isEnabled else {
        return false
      }
      return send(.activateChild(control: id, index: index))
        || send(.setValue(control: id, values: [control.children[index].label]))
    case .setValue(let text): return send(.setValue(control: id, values: [text]))
    case .selectText(let range): return send(.selectText(control: id, range: range))
    }
  }
}
