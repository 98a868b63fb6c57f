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

  let arguments: Arguments
  /// What `-xrm` sets, which a flag overrides.
  private let general: [String: SystemText]

  /// A flag may be cut short, as long as no other starts the same.
  init(_ words: [SystemText], environment: Environment) throws(AlertError) {
    arguments = try Arguments(words, environment: environment) { token in
      let matches = XmessageCall.flags.filter { $0.flag.hasPrefix(token.text) }
      guard let match = matches.first(where: { matches.count == 1 || $0.flag == token.text })
      else { return .operand }
      return match.value.map { .flag(match.resource, value: SystemText($0)) }
        ?? .flagBeforeValue(match.resource)
    }
    general = Dictionary(arguments.rawValues("xrm").compactMap(XmessageCall.resource)) { $1 }
  }

  /// The words that are not flags. Unknown flags are among them.
  var words: [String] { arguments.operands }

  subscript(resource: String) -> String? { raw(resource)?.text }
  func raw(_ resource: String) -> SystemText? { arguments.raw(resource) ?? general[resource] }

  func isOn(_ resource: String) -> Bool {
    ["on", "true", "yes", "1"].contains(self[resource]?.trimmed.lowercased())
  }

  /// The buttons of `label:status,label`. A backslash makes the next character part of a label.
  var buttons: [(label: String, status: Int32)] {
    var items: [[String]] = [[""]]
    var rest = (self["buttons"] ?? "okay:0")[...]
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
  private static func resource(in given: SystemText) -> (String, SystemText)? {
    let line = given.text
    guard let colon = line.firstIndex(of: ":") else { return nil }
    let path = line[..<colon].trimmed.split { $0 == "." || $0 == "*" }
    guard let name = path.last, path.dropLast().allSatisfy({ $0.lowercased() == "xmessage" })
    else { return nil }
    let value = given.cut(into: [line[colon...].dropFirst().trimmed])[0]
    return (name.prefix(1).lowercased() + name.dropFirst(), value)
  }
}
