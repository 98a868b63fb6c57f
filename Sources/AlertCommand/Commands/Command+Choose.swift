import AlertSupport
import XAlertKit

extension Command {
  private static let multiple: Option = Option("multiple", help: "allow several items")
  private static let select: Option = Option(
    "select", "ITEM", help: "start with this item chosen; repeat it with --multiple")
  private static let text: Option = Option("text", "TEXT", help: "the text below the title")

  static let choose: Command = Command(
    "choose", "TITLE [ITEM...]",
    summary: "offer a list, by default of stdin's lines, and print the choice",
    options: [multiple, select, text, .ok, .cancel], groups: OptionGroup.dialog
  ) { (arguments) throws(AlertError) in
    var arguments = arguments
    let given = Array(arguments.operands.dropFirst())
    arguments.operands = [arguments.operands[0]] + (arguments[text].map { [$0] } ?? [])
    if given.isEmpty { try arguments.claimStandardInput(for: "the items") }
    if given.contains(where: { $0.utf8.contains(UInt8(ascii: "\n")) }) {
      throw .command(.lineBreakInItem)
    }
    let items =
      given.isEmpty ? try InputLines.read(limit: AlertList.rowLimit, keepsBlank: false) : given
    guard !items.isEmpty else { throw .command(.noItems) }
    let selected = try rows(of: arguments.values(select.name), among: items)
    let list =
      arguments.has(multiple)
      ? AlertList(items, style: .check, selected: selected, hasFilter: true)
      : AlertList(items, selected: selected.suffix(1), hasFilter: true)
    return try arguments.prompt(for: .list("items", list, isRequired: true))
  }

  /// The first row of each name.
  private static func rows(of names: [String], among items: [String]) throws(AlertError) -> [Int] {
    guard !names.isEmpty else { return [] }
    // By bytes first, since two files' names may differ only in how an accent is written.
    let exact = Dictionary(zip(items.lazy.map { Array($0.utf8) }, 0...)) { first, _ in first }
    var shown: [String: Int]?
    return try names.map { (name) throws(AlertError) in
      if let row = exact[Array(name.utf8)] { return row }
      shown =
        shown ?? Dictionary(zip(items.lazy.map(\.withoutByteMarks), 0...)) { first, _ in first }
      if let row = shown?[name] { return row }
      throw .command(.unknownItem(name))
    }
  }
}
