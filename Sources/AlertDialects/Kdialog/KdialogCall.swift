import AlertCommand
import AlertSupport
import XAlertKit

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
    case inputbox, password, passivepopup, textbox, combobox, menu, checklist, radiolist, slider
  }

  /// What kdialog returns when a kind's arguments will not do. No answer has this status.
  static let failure: Int32 = 255
  private static let kinds: FlagList = FlagList(
    stringLiteral: Kind.allCases.map { $0.rawValue + "= " }.joined())
  private static let options: FlagList = """
    title= caption= icon= ok-label= yes-label= no-label= cancel-label= continue-label= default=
    separate-output geometry= display= help help-all version
    """
  private static let ignored: FlagList = """
    attach= embed= desktopfile= format= dateformat= multiple name= style= stylesheet= session=
    platform= platformtheme= platformpluginpath= plugin= qmljsdebugger= qwindowgeometry=
    qwindowicon= qwindowtitle= reverse
    """
  private static let handedOver: FlagList = """
    getopenfilename getsavefilename getexistingdirectory getopenurl getsaveurl geticon getcolor
    calendar= progressbar= imgbox= imginputbox= newpassword= textinputbox= dontagain= print-winid
    author license
    """

  let kind: Kind
  let flags: Arguments

  static func translate(_ words: [String], environment: Environment) throws(AlertError)
    -> Translation
  {
    var aliases = ["-h": "--help", "-v": "--version"]
    for name in ["display", "geometry", "name", "style", "title", "icon", "reverse"] {
      aliases["-" + name] = "--" + name
    }
    let flags: Arguments
    do {
      flags = try FlagList(joining: [kinds, options, ignored, handedOver])
        .read(words, aliases: aliases, environment: environment)
    } catch {
      return try .handOver(words, ifNaming: handedOver, else: error)
    }
    if flags.has("version") { return .exit(Exit(output: "kdialog 22.12.3\n")) }
    if flags.has("help") || flags.has("help-all") { return .exit(Exit(output: help)) }
    if let name = handedOver.names.first(where: flags.has) {
      return .handOver(feature: "--" + name)
    }
    do throws(AlertError) {
      guard let kind = Kind.allCases.first(where: { flags.has($0.rawValue) }) else {
        throw .dialect(.noKdialogKind)
      }
      return .show(try KdialogCall(kind: kind, flags: flags).job(), display: flags["display"])
    } catch {
      return .exit(Exit(error).failing(with: failure))
    }
  }

  private static var help: String {
    "Usage: kdialog --KIND TEXT [ARGUMENT...] [OPTION...]\n\nThis is xalert, taking kdialog's flags.\n"
      + kinds.help("Kinds") + options.help("Options")
      + handedOver.help("Handed to the real kdialog")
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
    var options = AlertOptions(flags.environment)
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
