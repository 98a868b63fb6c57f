import XAlertCommand
import XAlertKit
import XAlertSupport

extension Dialect {
  package static let xmessage: Dialect = Dialect(
    name: "xmessage", links: ["xmessage"],
    summary: "take xmessage's flags, and answer as it does", usageStatus: 1
  ) { (words, environment) throws(AlertError) in
    let call = try XmessageCall(words, environment: environment)
    if call.words == ["-help"] || call.words == ["--help"] {
      return .exit(Exit(output: XmessageCall.help))
    }
    return .show(try call.job(), display: call["display"])
  }
}

extension XmessageCall {
  fileprivate static let help: String = """
    Usage: xmessage [FLAG...] [WORD...]

    This is xalert, taking xmessage's flags and those of the X toolkit.

      -file FILE       show a file, or stdin with -
      -buttons LIST    LABEL:STATUS,LABEL,... where STATUS is 100 plus the place if left out
      -default LABEL   the button that Return presses
      -print           print the label of the button that was pressed
      -timeout N       exit with status 0 after N seconds

    """

  @MainActor
  fileprivate func job() throws(AlertError) -> any Job {
    let buttons = buttons
    var alert = Alert(self["title"] ?? self["name"] ?? "", message: try text())
    alert.windowName = "xmessage"
    alert.buttons = buttons.map { AlertButton($0.label.trimmed) }
    let labels = (raw("buttons") ?? "").cut(into: buttons.map(\.label))
    if let name = raw("defaultButton"), let chosen = labels.firstIndex(where: name.isSameName) {
      alert.buttons[chosen].isDefault = true
    }
    if let color = colors.text {
      alert.message.spans = [
        StyledText.Span(.color(color), range: 0..<alert.message.string.utf8.count)
      ]
    }
    alert.impliesDefaultButton = false
    alert.isMonospaced = true
    return try AlertJob(form: alert, options: options, failureStatus: 1) { outcome, _ in
      guard let index = outcome.response?.index else {
        return Exit(
          status: [.dismissed(.timeout), .dismissed(.waitedTooLong)].contains(outcome) ? 0 : 1)
      }
      return Exit(status: buttons[index].status, lines: isOn("printValue") ? [labels[index]] : [])
    }
  }

  private func text() throws(AlertError) -> String {
    guard let path = raw("file") else {
      guard !words.isEmpty else { throw .dialect(.noMessage) }
      return words.joined(separator: " ")
    }
    guard words.isEmpty else {
      throw .command(.both("-file", "the words '\(words.joined(separator: " "))'"))
    }
    var text = try Files.readText(path, limit: Alert.textLimit)
    while text.last?.isNewline == true { text.removeLast() }
    return text
  }

  private var options: AlertOptions {
    var options = AlertOptions(arguments.environment)
    options.limit(toSeconds: self["timeout"]?.leadingInteger ?? 0)
    if isOn("nearMouse") { options.window.position = .pointer }
    options.take(geometry: self["geometry"])
    if isOn("center") { options.window.position = nil }
    options.window.instanceName = self["name"]
    options.settings.font = self["font"] ?? options.settings.font
    options.settings.theme = theme.map(AlertSettings.ThemeChoice.fixed) ?? options.settings.theme
    return options
  }

  private var colors: (text: Color?, panel: Color?) {
    let (text, panel) = (
      self["foreground"].flatMap { Color($0) }, self["background"].flatMap { Color($0) }
    )
    return isOn("reverseVideo") ? (panel ?? .white, text ?? .black) : (text, panel)
  }

  /// The light or dark theme that suits the call's colours, with its background.
  private var theme: Theme? {
    let (text, panel) = colors
    guard let wantsDark = panel?.isDark ?? text.map({ !$0.isDark }) else { return nil }
    var theme: Theme = wantsDark ? .dark : .light
    theme.panel = panel ?? theme.panel
    return theme
  }
}
