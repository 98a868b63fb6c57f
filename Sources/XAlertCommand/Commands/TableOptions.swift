import XAlertKit
import XAlertSupport

/// What `--table` and its options ask of a list, on a command line or in an alert file's field.
struct TableOptions {
  private static let table: Option = Option("table", help: "line up tab-separated cells in columns")
  private static let header: Option = Option(
    "header", help: "with --table, take the first line as the heading")
  private static let hide: Option = Option(
    "hide", "N", help: "with --table, hide this column, from 1; repeat it for more")
  private static let iconColumn: Option = Option(
    "icon-column", "N", help: "with --table, show this column as an icon")
  static let all: [Option] = [table, header, hide, iconColumn]

  let hasHeading: Bool
  private let isOn: Bool
  /// These two count from 1.
  private let hidden: [Int]
  private let icons: Int?
  private let name: (Option) -> String

  init(_ flags: Arguments) throws(AlertError) {
    try self.init(values: { flags.values($0.name) }, name: { $0.flag })
  }

  init(_ field: JSONObject) throws(AlertError) {
    try self.init(
      values: { (option) throws(AlertError) -> [String] in
        guard option.placeholder == nil else {
          return try field.words(field.each(option.name), in: option.name)
        }
        return try field.flag(option.name) == true ? [""] : []
      }, name: { field.name(of: $0.name) })
  }

  private init(values: (Option) throws(AlertError) -> [String], name: @escaping (Option) -> String)
    throws(AlertError)
  {
    let isOn = try !values(TableOptions.table).isEmpty
    for option in TableOptions.all where !isOn {
      guard try values(option).isEmpty else { throw .command(.needsTable).about(name(option)) }
    }
    (self.isOn, self.name) = (isOn, name)
    hasHeading = try !values(TableOptions.header).isEmpty
    let lists = try values(TableOptions.hide).flatMap {
      $0.split(separator: ",", omittingEmptySubsequences: false)
    }
    hidden = try TableOptions.numbers(in: lists.map(String.init), givenTo: name(TableOptions.hide))
    icons = try TableOptions.numbers(
      in: values(TableOptions.iconColumn), givenTo: name(TableOptions.iconColumn)
    ).last
  }

  /// Makes `list` a table, if one is asked for. `lines` are its rows so far.
  func apply(to list: inout AlertList, lines: [String], heading: String?) {
    guard isOn else { return }
    var table = TabbedTable()
    table.hidden = Set((hidden + [icons].compactMap { $0 }).map { $0 - 1 })
    // A blank heading keeps the room for one that has yet to arrive.
    if hasHeading { table.setHeading(heading ?? " ") }
    table.widen(for: lines)
    (list.table, list.iconColumn) = (table, icons.map { $0 - 1 })
  }

  /// What is wrong with the columns that are named, once `table` has seen every line.
  func fault(of table: TabbedTable?) -> AlertError? {
    guard let table else { return nil }
    for (option, number) in [(TableOptions.hide, hidden.max()), (TableOptions.iconColumn, icons)] {
      guard let number, number > table.width else { continue }
      return .command(.missingColumn(number, among: table.width)).about(name(option))
    }
    guard table.hidden.count == table.width else { return nil }
    return .command(.noColumnLeft).about(
      name(hidden.isEmpty ? TableOptions.iconColumn : TableOptions.hide))
  }

  private static func numbers(in words: [String], givenTo name: String) throws(AlertError) -> [Int]
  {
    try words.map { (word) throws(AlertError) in
      guard let number = Int(word.trimmed), number > 0 else {
        throw .command(.notAColumn(word)).about(name)
      }
      return number
    }
  }
}
