import XAlertCommand
import XAlertKit
import XAlertSupport

extension Dialect {
  package static let zenity: Dialect = Dialect(
    name: "zenity", links: ["zenity"],
    summary: "take zenity's flags, and answer as it does", usageStatus: ZenityCall.failure,
    translate: ZenityCall.translate)
}

extension ZenityCall {
  private static let general: FlagList = """
    title= text= width= height= timeout= ok-label= extra-button= icon= icon-name= window-icon=
    no-markup modal attach= class= name= app-id= display= version
    """
  /// GTK's own flags, and those that later versions keep only so as not to refuse them.
  private static let ignored: FlagList = """
    center screen= sync gtk-module= g-fatal-warnings gtk-debug= gtk-no-debug= gdk-debug=
    gdk-no-debug= confirm-overwrite
    """
  /// Flags that change nothing with another kind, and that zenity so lets pass.
  private static let tolerated: FlagList = """
    default-cancel switch value min-value max-value step print-partial hide-value checkbox html
    no-interaction url auto-scroll hint add-entry add-password add-list add-combo add-calendar
    add-multiline-entry show-palette
    """

  static func translate(_ words: [SystemText], environment: Environment) throws(AlertError)
    -> Translation
  {
    let options = words.prefix { $0 != "--" }.map(\.text)
    let topics = options.filter { $0.hasPrefix("--help-") }.map { ($0, "--help") }
    let aliases = [("-h", "--help"), ("-?", "--help"), ("--warn", "--warning")] + topics
    let kinds = Kind.allCases.flatMap { [FlagList(stringLiteral: $0.rawValue), $0.flags] }
    let flags = try FlagList(joining: kinds + [general, ignored, "help"]).read(
      words, aliases: Dictionary(aliases) { $1 }, dropsValues: true, environment: environment)
    if flags.has("help") { return .exit(Exit(output: help)) }

    let named = (Kind.allCases.map(\.rawValue) + ["version"]).filter(flags.has)
    guard let name = named.first else { throw .dialect(.noZenityKind) }
    guard named.count == 1 else { throw .command(.both("--" + name, "--" + named[1])) }
    guard let kind = Kind(rawValue: name) else { return .exit(Exit(output: "3.44.0\n")) }
    try check(flags, suit: kind)
    if kind == .textInfo, flags.has("url") { return .handOver(feature: "--text-info --url") }
    if kind == .notification, !flags.has("listen"), !flags.has("text") {
      return .exit(Exit(.dialect(.noNotificationText)).failing(with: 1))
    }
    let call = try ZenityCall(kind, flags: flags)
    do {
      return .show(try call.job().failing(with: call.status(ofFailure:)), display: flags["display"])
    } catch {
      return .exit(Exit(error).failing(with: call.status(ofFailure: Exit(error))))
    }
  }

  private static func check(_ flags: Arguments, suit kind: Kind) throws(AlertError) {
    let own = [kind.rawValue] + FlagList(joining: [kind.flags, general, ignored]).names
    for (name, _) in flags.options where !own.contains(name) {
      let error = AlertError.dialect(.foreignOption(name, kind: kind.rawValue))
      guard tolerated.names.contains(name) else { throw error }
      Output.warn(error)
    }
  }

  private static var help: String {
    "Usage: zenity --KIND [OPTION...]\n\nThis is xalert, taking zenity's flags.\n"
      + general.help("With every kind")
      + Kind.allCases.map { $0.flags.help("--" + $0.rawValue) }.joined()
  }
}

extension ZenityCall.Kind {
  fileprivate var flags: FlagList {
    switch self {
    case .info, .warning, .error: "no-wrap ellipsize"
    case .question: "cancel-label= no-wrap ellipsize default-cancel switch"
    case .entry: "cancel-label= entry-text= hide-text"
    case .password: "cancel-label= username"
    case .list:
      """
      cancel-label= column= checklist radiolist imagelist separator= multiple editable
      print-column= hide-column= hide-header mid-search
      """
    case .progress:
      "cancel-label= percentage= pulsate auto-close auto-kill no-cancel time-remaining"
    case .textInfo:
      """
      cancel-label= filename= editable font= checkbox= html no-interaction url= auto-scroll
      no-wrap
      """
    case .forms:
      """
      cancel-label= add-entry= add-password= add-list= list-values= column-values= add-combo=
      combo-values= show-header separator= add-calendar= forms-date-format= add-multiline-entry=
      """
    case .scale: "cancel-label= value= min-value= max-value= step= print-partial hide-value"
    case .notification: "cancel-label= listen hint="
    case .fileSelection: "cancel-label= filename= multiple directory save separator= file-filter="
    case .colorSelection: "cancel-label= color= show-palette"
    case .calendar: "cancel-label= day= month= year= date-format="
    case .about: ""
    }
  }
}
