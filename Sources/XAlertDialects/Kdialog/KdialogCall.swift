import XAlertCommand
import XAlertKit
import XAlertSupport

extension Dialect {
  package static let kdialog: Dialect = Dialect(
    name: "kdialog", links: ["kdialog"],
    summary: "take kdialog's flags, and answer as it does", usageStatus: 1,
    translate: KdialogCall.translate)
}

/// One call of kdialog. Its text is the value of the flag that names its kind.
@MainActor
struct KdialogCall {
  /// Of several kinds in one call, the first of these counts.
  enum Kind: String, CaseIterable {
    case yesno, yesnocancel, warningyesno, warningcontinuecancel, warningyesnocancel
    case sorry, detailedsorry, error, detailederror, msgbox
    case inputbox, password, newpassword, passivepopup, textbox, imgbox, imginputbox, textinputbox
    case combobox, menu, checklist, radiolist
    case getopenfilename, getopenurl, getsavefilename, getsaveurl, getexistingdirectory, geticon
    case progressbar, getcolor, slider, calendar

    /// The pickers have only further words.
    fileprivate var flag: String { rawValue + (rawValue.hasPrefix("get") ? " " : "= ") }
  }

  /// What kdialog returns when a kind's arguments will not do. No answer has this status.
  static let failure: Int32 = 255
  private static let kinds: FlagList = FlagList(stringLiteral: Kind.allCases.map(\.flag).joined())
  private static let options: FlagList = """
    title= caption= icon= ok-label= yes-label= no-label= cancel-label= continue-label= default=
    multiple separate-output format= dateformat= dontagain= print-winid attach= embed= geometry=
    name= display= help help-all version author license
    """
  /// Qt's own flags, which it also takes after one dash.
  private static let toolkit: FlagList = """
    style= stylesheet= session= platform= platformtheme= platformpluginpath= plugin= qmljsdebugger=
    qwindowgeometry= qwindowicon= qwindowtitle= reverse widgetcount
    """

  let kind: Kind
  let flags: Arguments

  static func translate(_ words: [SystemText], environment: Environment) throws(AlertError)
    -> Translation
  {
    var aliases = ["-h": "--help", "-v": "--version"]
    for name in toolkit.names + ["display", "geometry", "name", "title", "icon"] {
      aliases["-" + name] = "--" + name
    }
    let known = FlagList(joining: [kinds, options, toolkit, "desktopfile="])
    // `--slider` takes its text as the first further word. It once took it as a value, which may
    // look like a flag.
    let current = aliases.merging(["--slider": "--slider="]) { $1 }
    let flags =
      if let flags = try? known.read(words, aliases: current, environment: environment) {
        flags
      } else {
        try known.read(words, aliases: aliases, environment: environment)
      }
    if let text = information(for: flags) { return .exit(Exit(output: text)) }
    do throws(AlertError) {
      guard let kind = Kind.allCases.first(where: { flags.has($0.rawValue) }) else {
        throw .dialect(.noKdialogKind)
      }
      let call = KdialogCall(kind: kind, flags: flags)
      return .show(try call.job().failing { _ in failure }, display: flags["display"])
    } catch {
      return .exit(Exit(error).failing(with: failure))
    }
  }

  /// What the flags that show no dialog print.
  private static func information(for flags: Arguments) -> String? {
    let name = "This is xalert \(Program.version), taking kdialog's flags.\n"
    // Scripts tell by the version which statuses --slider and --calendar have.
    if flags.has("version") { return "kdialog 24.08.0\n" }
    if flags.has("author") { return name + "It is not the work of kdialog's authors.\n" }
    if flags.has("license") {
      return name + "It is a separate program, not under kdialog's licence.\n"
    }
    guard flags.has("help") || flags.has("help-all") else { return nil }
    return "Usage: kdialog --KIND TEXT [ARGUMENT...] [OPTION...]\n\n" + name + kinds.help("Kinds")
      + options.help("Options")
  }

  var value: String { flags[kind.rawValue] ?? "" }
  var title: String? { flags["title"] ?? flags["caption"] ?? flags["qwindowtitle"] }
  var icon: AlertIcon? { flags.icon("icon") }
  var text: StyledText { KdialogCall.styled(KdialogCall.unescape(value)) }

  var options: AlertOptions {
    var options = AlertOptions(flags.environment)
    // The two text boxes end with a width and a height.
    if let start = [Kind.textbox: 0, .textinputbox: 1][kind] {
      let size = flags.operands.dropFirst(start).map(\.leadingInteger)
      options.enlarge(width: size.first, height: size.dropFirst().first)
    }
    options.take(geometry: flags.first(of: "geometry", "qwindowgeometry"))
    options.parentWindow = flags.first(of: "attach", "embed").flatMap {
      ValueText.window($0, givenTo: "--attach")
    }
    options.window.isModal = options.parentWindow != nil && kind != .progressbar
    options.window.icon = flags.icon("qwindowicon", "icon")?.source
    options.window.instanceName = flags.first(of: "name")
    if flags.has("print-winid"), kind != .progressbar {
      options.window.onWindow = { Output.standard.write("winId: \($0)\n") }
    }
    return options
  }

  var okButton: AlertButton { button("ok", or: Phrase.ok) }
  var cancelButton: AlertButton { button("cancel", or: Phrase.cancel, role: .cancel) }

  /// The button that `--NAME-label` renames.
  func button(_ name: String, or stock: some Phrases, role: AlertButton.Role = .normal)
    -> AlertButton
  {
    AlertButton(given: flags.raw(name + "-label"), by: "&", or: stock, role: role)
  }

  static func styled(_ text: String) -> StyledText {
    StyledText.looksLikeHTML(text) ? StyledText(markup: text, syntax: .html) : StyledText(text)
  }

  /// kdialog knows only `\n` and `\\`.
  static func unescape(_ text: String) -> String {
    var (result, rest) = ("", text[...])
    while let character = rest.popFirst() {
      let isEscape = character == "\\" && (rest.first == "n" || rest.first == "\\")
      result.append(isEscape && rest.removeFirst() == "n" ? "\n" : character)
    }
    return result
  }

  private func job() throws(AlertError) -> any Job {
    switch kind {
    case .inputbox, .password: try input()
    case .textbox: try textBox()
    case .combobox: try comboBox()
    case .menu, .checklist, .radiolist: try choice()
    case .newpassword: try newPassword()
    case .textinputbox: try textInput()
    case .imgbox, .imginputbox: try image()
    case .getopenfilename, .getopenurl, .getsavefilename, .getsaveurl, .getexistingdirectory:
      fileSelection()
    case .getcolor: try colorSelection()
    case .calendar: try calendar()
    case .geticon: try iconChoice()
    case .progressbar: DetachedJob.running(try KdialogProgress(self).serve)
    case .slider: try slider()
    case .passivepopup: popup()
    case .yesno, .yesnocancel, .warningyesno, .warningcontinuecancel, .warningyesnocancel, .sorry,
      .detailedsorry, .error, .detailederror, .msgbox:
      try message()
    }
  }
}
