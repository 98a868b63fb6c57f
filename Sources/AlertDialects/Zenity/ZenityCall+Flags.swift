import AlertCommand
import AlertSupport
import XAlertKit

extension Dialect {
  package static let zenity: Dialect = Dialect(
    name: "zenity", links: ["zenity"], operands: "[ARGUMENT...]",
    summary: "take zenity's flags, and answer as it does", usageStatus: ZenityCall.failure
  ) { (words, environment) throws(AlertError) in
    try ZenityCall.translate(words, environment: environment)
  }
}

extension ZenityCall {
  private static let general: [String] = Flags.names(
    """
    title= text= width= height= timeout= ok-label= extra-button= icon= icon-name= window-icon=
    no-markup display= version
    """)
  /// Hints for a window manager or for GTK, and flags of the kinds that are handed over.
  private static let ignored: [String] = Flags.names(
    """
    modal attach= center class= name= screen= sync gtk-module= g-fatal-warnings gtk-debug=
    gtk-no-debug= gdk-debug= gdk-no-debug= confirm-overwrite
    """)
  private static let otherKinds: [String] = [
    "calendar", "file-selection", "color-selection", "about",
  ]
  private static let otherKindsFlags: [String] = Flags.names(
    "day= month= year= date-format= directory save file-filter= color= show-palette")
  /// Flags that change nothing with another kind, and that zenity so lets pass.
  private static let tolerated: [String] = Flags.names(
    """
    default-cancel switch value min-value max-value step print-partial hide-value checkbox html
    no-interaction url auto-scroll hint add-entry add-password add-list add-combo add-calendar
    add-multiline-entry
    """)

  static func translate(_ words: [String], environment: Environment) throws(AlertError)
    -> Translation
  {
    let options = words.prefix { $0 != "--" }
    let topics = options.filter { $0.hasPrefix("--help-") }.map { ($0, "--help") }
    let aliases = [("-h", "--help"), ("-?", "--help"), ("--warn", "--warning")] + topics
    let known =
      Kind.allCases.flatMap { [$0.rawValue] + $0.flags } + general + ignored + otherKinds
      + otherKindsFlags + ["help"]
    let flags: Flags
    do {
      flags = try Flags(words, known: known, aliases: Dictionary(aliases) { $1 })
    } catch {
      return try .handOver(words, ifNaming: otherKinds, else: error)
    }
    if flags.has("help") { return .exit(Exit(output: help)) }

    let named = (Kind.allCases.map(\.rawValue) + otherKinds + ["version"]).filter(flags.has)
    guard let name = named.first else {
      throw .invalid("no kind of dialog was given; add one, such as --info, or try --help")
    }
    guard named.count == 1 else {
      throw .invalid("both --\(name) and --\(named[1]) were given; keep one")
    }
    if name == "version" { return .exit(Exit(output: "3.44.0\n")) }
    guard let kind = Kind(rawValue: name) else { return .handOver(feature: "--" + name) }
    try check(flags, suit: kind)
    if let flag = kind.handedOver.first(where: flags.has) {
      return .handOver(feature: "--\(name) --\(flag)")
    }
    if kind == .notification, !flags.has("listen"), !flags.has("text") {
      return .exit(Exit(status: 1, complaint: "the notification has no text; add --text=TEXT"))
    }
    let call = try ZenityCall(kind, flags: flags, environment: environment)
    do {
      return .show(try call.job(), display: flags["display"])
    } catch {
      return .exit(call.exit(for: error))
    }
  }

  private static func check(_ flags: Flags, suit kind: Kind) throws(AlertError) {
    let own = ([kind.rawValue] + kind.flags + general + ignored).map(Flags.bare)
    for (name, _) in flags.given where !own.contains(name) {
      let complaint = "--\(name) does not go with --\(kind.rawValue); drop it"
      guard tolerated.contains(name) else { throw .invalid(complaint) }
      Output.complain("warning: " + complaint)
    }
  }

  private static var help: String {
    "Usage: zenity --KIND [OPTION...]\n\nThis is xalert, taking zenity's flags.\n"
      + Flags.help("With every kind", general)
      + Kind.allCases.map { Flags.help("--" + $0.rawValue, $0.flags) }.joined()
      + Flags.help("Handed to the real zenity", otherKinds)
  }
}

extension ZenityCall.Kind {
  fileprivate var flags: [String] {
    let list =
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
      }
    return Flags.names(list)
  }

  /// The flags that ask for a control which xalert does not have.
  fileprivate var handedOver: [String] {
    switch self {
    case .textInfo: ["url"]
    case .forms: ["add-calendar", "add-multiline-entry"]
    default: []
    }
  }
}
