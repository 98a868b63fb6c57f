import AlertCommand
import AlertSupport
import XAlertKit

extension ZenityCall {
  func notification() -> Job {
    var options = AlertOptions(environment)
    options.level = .statusBar
    let icon = icon ?? flags["window-icon"].map(AlertIcon.init)
    if flags.has("listen") { return listener(icon: icon, options: options) }
    var toast = toast(flags["text"] ?? "", icon: icon)
    if let timeout = self.options.timeout { toast.lifetime = .limited(timeout) }
    return Job(detachedToast: { [toast] in toast }, options: options).failing(with: 1)
  }

  /// The first line is the title.
  private func toast(_ text: String, icon: AlertIcon?) -> Toast {
    let lines = text.unescaped.parts(separatedBy: "\n")
    var toast = Toast(StyledText(markup: lines[0]).string, icon: icon ?? .info)
    toast.message = StyledText(markup: lines.dropFirst().joined(separator: "\n"))
    return toast
  }

  /// Shows a toast for each `message:` or `tooltip:` line of stdin, each in the last one's place.
  private func listener(icon: AlertIcon?, options: AlertOptions) -> Job {
    var job = Job(Toast(""), options: options) { _, _ in Exit() }
    job.start = { presenter, finish in
      var (icon, hasEnded) = (icon, false)
      var current: ToastHandle?
      @MainActor func endIfDone() {
        if hasEnded, current?.state == nil, self.options.timeout == nil { finish(Exit()) }
      }
      let reader = LineReader { line in
        guard let colon = line.firstIndex(of: ":") else { return }
        let (command, value) = (
          line[..<colon].trimmed.lowercased(), line[colon...].dropFirst().trimmed
        )
        if command == "icon" { icon = AlertIcon(value) }
        guard ["message", "tooltip"].contains(command), !value.isEmpty else { return }
        let toast = toast(value, icon: icon)
        guard current?.update(toast) != true else { return }
        current = presenter.notify(toast, settings: options.settings) { outcome in
          if case .failed(let error) = outcome { finish(exit(for: error)) } else { endIfDone() }
        }
      }
      reader.start { failure in
        if let failure { return finish(exit(for: failure)) }
        hasEnded = true
        endIfDone()
      }
      guard let timeout = self.options.timeout else { return }
      _ = presenter.clock.schedule(after: timeout) { finish(Exit(status: 5)) }
    }
    return job
  }
}
