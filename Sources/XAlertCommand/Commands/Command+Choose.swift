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
  private static let button: Option = Option(
    "button", "LABEL", help: "add a button that accepts too; the first exits 10, the second 11")
  private static let null: Option = Option(
    "null", help: "items end with a zero byte, in and out, and may have several lines")
  private static let fieldID: String = "items"
  private static let firstButtonStatus: Int32 = 10

  static let choose: Command = Command(
    "choose", "TITLE [ITEM...]",
    summary: "offer a list, by default of stdin's lines, and print the choice",
    options: [multiple, select, fuzzy, allowNew, index, null] + TableOptions.all + [
      text, .ok, .cancel, button,
    ],
    groups: OptionGroup.dialog
  ) { (arguments) throws(AlertError) in
    var arguments = arguments
    let given = Array(arguments.rawOperands.dropFirst())
    arguments.operands = [arguments.operands[0]] + (arguments[text].map { [$0] } ?? [])
    if given.isEmpty { try arguments.claimStandardInput(for: "the items") }
    if !arguments.has(null), given.contains(where: { $0.text.utf8.contains(UInt8(ascii: "\n")) }) {
      throw .command(.lineBreakInItem)
    }
    let table = try TableOptions(arguments)
    let input = ListInput(given, hasHeading: table.hasHeading, endsAtZero: arguments.has(null))
    return try offer(input, in: table, as: arguments)
  }

  @MainActor
  private static func offer(_ input: ListInput, in table: TableOptions, as arguments: Arguments)
    throws(AlertError)
    -> Action
  {
    let rendering = try Rendering(arguments)
    let items = try input.readStart(waitsForEnd: rendering != nil || arguments.has(.remember))
    let isSeveral = arguments.has(multiple)
    let wanted = WantedItems(arguments.rawValues(select.name), allowsSeveral: isSeveral, in: input)
    var list = AlertList(
      items, style: isSeveral ? .check : .single, selected: wanted.rows(among: items),
      hasFilter: true)
    (list.isFuzzy, list.allowsNew) = (arguments.has(fuzzy), arguments.has(allowNew))
    table.apply(to: &list, lines: items, heading: input.heading)
    var columns = list.table
    func checkWhole() -> AlertError? {
      if input.count == 0, !arguments.has(allowNew) { return .command(.noItems) }
      if input.count > 0, let error = table.fault(of: columns) { return error }
      return wanted.missing.first.map { .command(.unknownItem($0.text)) }
    }
    if input.hasEnded, let error = checkWhole() { throw error }
    let feed = ListFeed(isComplete: input.hasEnded, awaitsSelection: wanted.isAwaited)
    (list.feed, feed.rawCell) = (feed, { input.cell(at: $0, showing: $2) })
    var alert = try arguments.alert(
      buttons: buttons(for: arguments), fields: [.list(fieldID, list, isRequired: true)])
    if list.allowsNew, !arguments.has(.json) { alert.fields[0].requireCharacters(of: .current) }
    // Stacked buttons would take the room of the rows.
    alert.prefersWide = arguments.has(button)
    let dialog = arguments.job(try Panel(alert), options: try arguments.alertOptions()) { answer in
      var result = reply(to: answer, input: input, as: arguments)
      if arguments.has(null) { result.lineEnd = "\0" }
      if answer.isAccepted, answer.index < arguments.rawValues(button).count {
        result.status = firstButtonStatus + Int32(answer.index)
      }
      return result
    }
    var awaitsHeading = table.hasHeading && input.heading == nil
    let job = input.job(dialog, feeding: feed, checkWhole: checkWhole) {
      if awaitsHeading, let heading = input.heading {
        awaitsHeading = false
        columns?.setHeading(heading)
        feed.setHeading(heading)
      }
      columns?.widen(for: $0)
      feed.append($0)
      feed.select(wanted.rows(among: $0), awaitsMore: wanted.isAwaited)
    }
    return try rendering?.draw(dialog) ?? .show(job)
  }

  /// Those of `--button` come first, so that Cancel and OK stay where every other prompt has them.
  private static func buttons(for arguments: Arguments) -> [AlertButton] {
    let extras = arguments.rawValues(button).map { label in
      var extra = AlertButton("")
      extra.rawLabel = label
      return extra
    }
    var all = extras + arguments.cancelAndOK
    all[all.count - 1].isDefault = !extras.isEmpty
    for place in all.indices { all[place].needsFields = all[place].role != .cancel }
    return all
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
