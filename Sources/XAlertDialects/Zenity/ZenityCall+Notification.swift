import XAlertCommand
import XAlertKit
import XAlertSupport

extension ZenityCall {
  func notification() -> any Job {
    let options = AlertOptions(flags.environment, level: .statusBar)
    let icon = icon ?? flags.icon("window-icon")
    if flags.has("listen") {
      return ClosureJob { listen(on: $0, icon: icon, toastOptions: options, finish: $1) }
    }
    var toast = toast(flags["text"] ?? "", icon: icon)
    if let timeout = self.options.timeout { toast.lifetime = .limited(timeout) }
    return DetachedJob.toast(of: "zenity", options: options) { [toast] in toast }.failing { _ in 1 }
  }

  /// The first line is the title, which no notification server reads as markup.
  private func toast(_ text: String, icon: AlertIcon?) -> Toast {
    let lines = text.unescaped.parts(separatedBy: "\n")
    var toast = Toast(lines[0], icon: icon ?? .info)
    toast.message = StyledText(markup: lines.dropFirst().joined(separator: "\n"), syntax: .inline)
    return toast
  }

  /// Shows a toast for each `message:` or `tooltip:` line of stdin, each in the last one's place.
  private func listen(
    on presenter: AlertPresenter, icon: AlertIcon?, toastOptions: AlertOptions,
    finish: @escaping Job.Finish
  ) {
    var (icon, hasEnded) = (icon, false)
    var toasts: ToastSeries?
    @MainActor func endIfDone() {
      if hasEnded, toasts?.isIdle == true, options.timeout == nil { finish(Exit()) }
    }
    toasts = ToastSeries(of: "zenity", options: toastOptions, on: presenter) { failure in
      if let failure { finish(failure) } else { endIfDone() }
    }
    let reader = LineReader { line in
      guard let colon = line.firstIndex(of: ":") else { return }
      let command = line[..<colon].trimmed.lowercased()
      let value = line[colon...].dropFirst().trimmed
      if command == "icon" { icon = AlertIcon(value) }
      guard ["message", "tooltip"].contains(command), !value.isEmpty else { return }
      toasts?.show(self.toast(value, icon: icon))
    }
    reader.start { failure in
      if let failure { return finish(Exit(failure)) }
      hasEnded = true
      endIfDone()
    }
    guard let timeout = options.timeout else { return }
    presenter.clock.schedule(after: timeout) { finish(exit(for: .dismissed(.timeout))) }
  }
}
