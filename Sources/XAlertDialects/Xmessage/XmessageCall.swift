import XAlertCommand
import XAlertKit
import XAlertSupport

/// xmessage's command line, read as the X toolkit reads one: into resources and other words.
struct XmessageCall {
  /// Each flag, the resource that it sets, and its value unless the next word is that.
  private static let flags: [(flag: String, resource: String, value: String?)] = [
    ("-file", "file", nil), ("-buttons", "buttons", nil), ("-default", "defaultButton", nil),
    ("-print", "printValue", "on"), ("-center", "center", "on"), ("-nearmouse", "nearMouse", "on"),
    ("-timeout", "timeout", nil), ("-title", "title", nil), ("-name", "name", nil),
    ("-display", "display", nil), ("-geometry", "geometry", nil), ("-xrm", "xrm", nil),
    ("-background", "background", nil), ("-bg", "background", nil),
    ("-foreground", "foreground", nil), ("-fg", "foreground", nil), ("-font", "font", nil),
    ("-fn", "font", nil), ("-bordercolor", "borderColor", nil), ("-bd", "borderColor", nil),
    ("-borderwidth", "borderWidth", nil), ("-bw", "borderWidth", nil),
    ("-reverse", "reverseVideo", "on"), ("-rv", "reverseVideo", "on"),
    ("+rv", "reverseVideo", "off"), ("-iconic", "iconic", "on"),
    ("-synchronous", "synchronous", "on"), ("+synchronous", "synchronous", "off"),
    ("-selectionTimeout", "selectionTimeout", nil), ("-xnllanguage", "xnlLanguage", nil),
    ("-xtsessionID", "sessionID", nil),
  ]

  private(set) var arguments: Arguments

  /// A flag may be cut short, as long as no other starts the same.
  init(_ words: [SystemText], environment: Environment) throws(AlertError) {
    arguments = try Arguments(words, environment: environment) { token in
      let matches = XmessageCall.flags.filter { $0.flag.hasPrefix(token.text) }
      guard let match = matches.first(where: { matches.count == 1 || $0.flag == token.text })
      else { return .operand }
      return match.value.map { .flag(match.resource, value: SystemText($0)) }
        ?? .flagBeforeValue(match.resource)
    }
    // What `-xrm` sets comes first, so that a flag overrides it.
    arguments.options =
      arguments.rawValues("xrm").compactMap(XmessageCall.resource) + arguments.options
  }

  /// The words that are not flags. Unknown flags are among them.
  var words: [String] { arguments.operands }

  private func isOn(_ resource: String) -> Bool {
    ["on", "true", "yes", "1"].contains(arguments[resource]?.trimmed.lowercased())
  }

  /// The buttons of `label:status,label`. A backslash makes the next character part of a label.
  private var buttons: [(label: String, status: Int32)] {
    var items: [[String]] = [[""]]
    var rest = (arguments["buttons"] ?? "okay:0")[...]
    while let character = rest.popFirst() {
      let last = items.count - 1
      switch character {
      case ",": items.append([""])
      case ":": items[last].append("")
      case "\\": items[last][items[last].count - 1] += rest.popFirst().map(String.init) ?? ""
      default: items[last][items[last].count - 1].append(character)
      }
    }
    return items.enumerated().filter { $1 != [""] }.map { index, item in
      guard item.count > 1, let status = item.last else { return (item[0], Int32(101 + index)) }
      return (item.dropLast().joined(separator: ":"), Int32(status.leadingInteger & 0xFF))
    }
  }

  /// The name and value of a line such as `*buttons: Yes,No`, if it is for the whole program.
  private static func resource(in given: SystemText) -> (name: String, value: SystemText)? {
    let line = given.text
    guard let colon = line.firstIndex(of: ":") else { return nil }
    let path = line[..<colon].trimmed.split { $0 == "." || $0 == "*" }
    guard let name = path.last, path.dropLast().allSatisfy({ $0.lowercased() == "xmessage" })
    else { return nil }
    let value = given.cut(into: [line[colon...].dropFirst().trimmed])[0]
    return (name.prefix(1).lowercased() + name.dropFirst(), value)
  }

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
    var alert = Alert(arguments["title"] ?? arguments["name"] ?? "", message: try text())
    alert.windowName = "xmessage"
    alert.buttons = buttons.map { AlertButton($0.label.trimmed) }
    let labels = (arguments.raw("buttons") ?? "").cut(into: buttons.map(\.label))
    for (index, label) in labels.enumerated() {
      alert.buttons[index].rawLabel = label.cut(into: [label.text.trimmed])[0]
    }
    if let name = arguments.raw("defaultButton"),
      let chosen = labels.lastIndex(where: name.isSameName)
    {
      alert.buttons[chosen].isDefault = true
    }
    if let color = colors.text {
      alert.message.spans = [
        StyledText.Span(.color(color), range: 0..<alert.message.string.utf8.count)
      ]
    }
    alert.impliesDefaultButton = false
    alert.isMonospaced = true
    return try AlertJob(form: alert, options: options) { outcome, _ in
      guard let index = outcome.response?.index else {
        return Exit(
          status: [.dismissed(.timeout), .dismissed(.waitedTooLong)].contains(outcome) ? 0 : 1)
      }
      return Exit(status: buttons[index].status, lines: isOn("printValue") ? [labels[index]] : [])
    }
  }

  private func text() throws(AlertError) -> String {
    guard let path = arguments.raw("file") else {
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
    options.limit(toSeconds: arguments["timeout"]?.leadingInteger ?? 0)
    if isOn("nearMouse") { options.window.position = .pointer }
    options.take(geometry: arguments["geometry"])
    if isOn("center") { options.window.position = nil }
    options.window.instanceName = arguments["name"]
    options.settings.font = arguments["font"] ?? options.settings.font
    options.settings.theme = theme.map(AlertSettings.ThemeChoice.fixed) ?? options.settings.theme
    return options
  }

  private var colors: (text: Color?, panel: Color?) {
    let (text, panel) = (
      arguments["foreground"].flatMap { Color($0) }, arguments["background"].flatMap { Color($0) }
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

extension Dialect {
  package static let xmessage: Dialect = Dialect(
    name: "xmessage", links: ["xmessage"],
    summary: "take xmessage's flags, and answer as it does", usageStatus: 1
  ) { (words, environment) throws(AlertError) in
    let call = try XmessageCall(words, environment: environment)
    if call.words == ["-help"] || call.words == ["--help"] {
      return .exit(Exit(output: XmessageCall.help))
    }
    return .show(try call.job().failing { _ in 1 }, display: call.arguments["display"])
  }
}
