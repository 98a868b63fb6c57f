import XAlertCommand
import XAlertKit
import XAlertSupport

extension ZenityCall {
  func notification() -> any Job {
    let options = AlertOptions(flags.environment, level: .statusBar)
    let icon = icon ?? flags.icon("window-icon")
    if flags.has("listen") {
      return NotificationListener(call: self, icon: icon, settings: options.settings)
    }
    var toast = toast(flags["text"] ?? "", icon: icon)
    if let timeout = self.options.timeout { toast.lifetime = .limited(timeout) }
    return DetachedToastJob({ [toast] in toast }, options: options, failureStatus: 1)
  }

  /// The first line is the title.
  fileprivate func toast(_ text: String, icon: AlertIcon?) -> Toast {
    let lines = text.unescaped.parts(separatedBy: "\n")
    var toast = Toast(StyledText(markup: lines[0]).string, icon: icon ?? .info)
    toast.message = StyledText(markup: lines.dropFirst().joined(separator: "\n"))
    return toast
  }
}

/// Shows a toast for each `message:` or `tooltip:` line of stdin, each in the last one's place.
private struct NotificationListener: Job {
  let call: ZenityCall
  let icon: AlertIcon?
  let settings: AlertSettings

  func start(_ presenter: AlertPresenter, finish: @escaping Finish) {
    var (icon, hasEnded) = (icon, false)
    var current: ToastHandle?
    @MainActor func endIfDone() {
      if hasEnded, current?.state == nil, call.options.timeout == nil { finish(Exit()) }
    }
    let reader = LineReader { line in
      guard let colon = line.firstIndex(of: ":") else { return }
      let command = line[..<colon].trimmed.lowercased()
      let value = line[colon...].dropFirst().trimmed
      if command == "icon" { icon = AlertIcon(value) }
      guard ["message", "tooltip"].contains(command), !value.isEmpty else { return }
      let toast = call.toast(value, icon: icon)
      guard current?.update(toast) != true else { return }
      current = presenter.notify(toast, settings: settings) { outcome in
        if case .failed(let error) = outcome { finish(call.exit(for: error)) } else { endIfDone() }
      }
    }
    reader.start { failure in
      if let failure { return finish(call.exit(for: failure)) }
      hasEnded = true
      endIfDone()
    }
    guard let timeout = call.options.timeout else { return }
    presenter.clock.schedule(after: timeout) { finish(call.exit(for: .dismissed(.timeout))) }
  }
}
