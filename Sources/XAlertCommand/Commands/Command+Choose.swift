import XAlertKit
import XAlertSupport

extension Command {
  private static let multiple: Option = Option("multiple", help: "allow several items")
  private static let select: Option = Option(
    "select", "ITEM", help: "start with this item chosen; repeat it with --multiple")
  private static let text: Option = Option("text", "TEXT", help: "the text below the title")
  private static let fuzzy: Option = Option(
    "fuzzy", help: "match letters that are apart, and put the best first")
  private static let allowNew: Option = Option("allow-new", help: "also accept what is typed")
  private static let index: Option = Option(
    "index", help: "print positions in the input, from 0, in place of items")
  private static let fieldID: String = "items"

  static let choose: Command = Command(
    "choose", "TITLE [ITEM...]",
    summary: "offer a list, by default of stdin's lines, and print the choice",
    options: [multiple, select, fuzzy, allowNew, index, text, .ok, .cancel],
    groups: OptionGroup.dialog
  ) { (arguments) throws(AlertError) in
    var arguments = arguments
    let given = Array(arguments.rawOperands.dropFirst())
    arguments.operands = [arguments.operands[0]] + (arguments[text].map { [$0] } ?? [])
    if given.isEmpty { try arguments.claimStandardInput(for: "the items") }
    if given.contains(where: { $0.text.utf8.contains(UInt8(ascii: "\n")) }) {
      throw .command(.lineBreakInItem)
    }
    return try offer(ListInput(given), as: arguments)
  }

  @MainActor
  private static func offer(_ input: ListInput, as arguments: Arguments) throws(AlertError)
    -> Action
  {
    let rendering = try Rendering(arguments)
    let items = try input.readStart(waitsForEnd: rendering != nil)
    let isSeveral = arguments.has(multiple)
    let wanted = WantedItems(arguments.rawValues(select.name), allowsSeveral: isSeveral, in: input)
    func checkWhole() -> AlertError? {
      if input.count == 0, !arguments.has(allowNew) { return .command(.noItems) }
      return wanted.missing.first.map { .command(.unknownItem($0.text)) }
    }
    var list = AlertList(
      items, style: isSeveral ? .check : .single, selected: wanted.rows(among: items),
      hasFilter: true)
    (list.isFuzzy, list.allowsNew) = (arguments.has(fuzzy), arguments.has(allowNew))
    if input.hasEnded, let error = checkWhole() { throw error }
    let feed = ListFeed(isComplete: input.hasEnded, awaitsSelection: wanted.isAwaited)
    (list.feed, feed.rawCell) = (feed, { input.cell(at: $0, showing: $2) })
    let alert = try arguments.alert(
      buttons: arguments.cancelAndOK, fields: [.list(fieldID, list, isRequired: true)])
    let dialog = arguments.job(try Panel(alert), options: try arguments.alertOptions()) {
      reply(to: $0, input: input, as: arguments)
    }
    let job = input.job(dialog, feeding: feed, checkWhole: checkWhole) {
      feed.append($0)
      feed.select(wanted.rows(among: $0), awaitsMore: wanted.isAwaited)
    }
    return try rendering?.draw(dialog) ?? .show(job)
  }

  /// A typed item has the position -1. As a line, its text follows that after a tab.
  @MainActor
  private static func reply(to answer: AlertAnswer, input: ListInput, as arguments: Arguments)
    -> Reply
  {
    guard answer.isAccepted, let chosen = answer.fields[fieldID]?.selection else {
      return Reply(answer)
    }
    let items = JSON.Member(fieldID, .array(chosen.items.map(JSON.string)))
    let new = chosen.newItems.map { chosen.restoring(SystemText($0)) }
    guard arguments.has(index) else {
      let lines = zip(chosen.rows, chosen.items).map(input.cell) + new
      return Reply(answer, values: [items], lines: lines)
    }
    let positions = chosen.rows.map(input.line)
    let numbers = (positions + chosen.newItems.map { _ in -1 }).map { JSON.number(Double($0)) }
    return Reply(
      answer, values: [items, JSON.Member("indexes", .array(numbers))],
      lines: positions.map { SystemText("\($0)") } + new.map { SystemText("-1\t").appending($0) })
  }
}
