import AlertCommand
import AlertSupport
import XAlertKit

extension Dialect {
  package static let kdialog: Dialect = Dialect(
    name: "kdialog", links: ["kdialog"], operands: "[ARGUMENT...]",
    summary: "take kdialog's flags, and answer as it does", usageStatus: 1
  ) { (words, environment) throws(AlertError) in
    try KdialogCall.translate(words, environment: environment)
  }
}

/// One call of kdialog. Its text is the value of the flag that names its kind.
@MainActor
struct KdialogCall {
  /// Of several kinds in one call, the first of these counts.
  enum Kind: String, CaseIterable {
    case yesno, yesnocancel, warningyesno, warningcontinuecancel, warningyesnocancel
    case sorry, detailedsorry, error, detailederror, msgbox
    case inputbox, password, passivepopup, textbox, combobox, menu, checklist, radiolist, slider
  }

  /// What kdialog returns when a kind's arguments will not do. No answer has this status.
  static let failure: Int32 = 255
  private static let kinds: [String] = Kind.allCases.map { $0.rawValue + "=" }
  private static let options: [String] = Flags.names(
    """
    title= caption= icon= ok-label= yes-label= no-label= cancel-label= continue-label= default=
    separate-output geometry= display= help help-all version
    """)
  private static let ignored: [String] = Flags.names(
    """
    attach= embed= desktopfile= format= dateformat= multiple name= style= stylesheet= session=
    platform= platformtheme= platformpluginpath= plugin= qmljsdebugger= qwindowgeometry=
    qwindowicon= qwindowtitle= reverse
    """)
  private static let handedOver: [String] = Flags.names(
    """
    getopenfilename getsavefilename getexistingdirectory getopenurl getsaveurl geticon getcolor
    calendar= progressbar= imgbox= imginputbox= newpassword= textinputbox= dontagain= print-winid
    author license
    """)

  let kind: Kind
  let flags: Flags
  let environment: Environment

  static func translate(_ words: [String], environment: Environment) throws(AlertError)
    -> Translation
  {
    var aliases = ["-h": "--help", "-v": "--version"]
    for name in ["display", "geometry", "name", "style", "title", "icon", "reverse"] {
      aliases["-" + name] = "--" + name
    }
    let flags: Flags
    do {
      flags = try Flags(words, known: kinds + options + ignored + handedOver, aliases: aliases)
    } catch {
      return try .handOver(words, ifNaming: handedOver, else: error)
    }
    if flags.has("version") { return .exit(Exit(output: "kdialog 22.12.3\n")) }
    if flags.has("help") || flags.has("help-all") { return .exit(Exit(output: help)) }
    if let name = handedOver.map(Flags.bare).first(where: flags.has) {
      return .handOver(feature: "--" + name)
    }
    guard let kind = Kind.allCases.first(where: { flags.has($0.rawValue) }) else {
      return .exit(
        Exit(
          status: failure, complaint: "no kind of dialog was given; add one, such as --msgbox TEXT")
      )
    }
    do {
      let job = try KdialogCall(kind: kind, flags: flags, environment: environment).job()
      return .show(job, display: flags["display"])
    } catch {
      return .exit(Exit(status: failure, complaint: error.description))
    }
  }

  private static var help: String {
    "Usage: kdialog --KIND TEXT [ARGUMENT...] [OPTION...]\n\nThis is xalert, taking kdialog's flags.\n"
      + Flags.help("Kinds", kinds) + Flags.help("Options", options)
      + Flags.help("Handed to the real kdialog", handedOver)
  }

  var value: String { flags[kind.rawValue] ?? "" }
  var title: String? { flags["title"] ?? flags["caption"] ?? flags["qwindowtitle"] }
  var icon: AlertIcon? { flags["icon"].map(AlertIcon.init) }

  var text: StyledText {
    let text = KdialogCall.unescape(value)
    return StyledText.looksLikeHTML(text)
      ? StyledText(markup: text, syntax: .html) : StyledText(text)
  }

  var options: AlertOptions {
    var options = AlertOptions(environment)
    options.widen(toGeometry: flags["geometry"])
    return options
  }

  /// The button that `--NAME-label` renames.
  func button(_ name: String, _ label: String, role: AlertButton.Role = .normal) -> AlertButton {
    AlertButton(marked: flags[name + "-label"] ?? label, by: "&", role: role)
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
    case .combobox, .menu, .checklist, .radiolist: try choice()
    case .slider: try slider()
    case .passivepopup: popup()
    default: try message()
    }
  }
}
