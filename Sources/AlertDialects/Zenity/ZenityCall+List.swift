import AlertCommand
import AlertSupport
import XAlertKit

extension ZenityCall {
  func list() throws(AlertError) -> any Job {
    let titles = flags.values("column")
    guard !titles.isEmpty else { throw .dialect(.noColumns) }
    let marks = ["checklist", "radiolist", "imagelist"].filter(flags.has)
    guard marks.count < 2 else { throw .command(.both("--" + marks[0], "--" + marks[1])) }
    // The first column of these holds each row's state, and is not one of the table's.
    let skipped = flags.has("checklist") || flags.has("radiolist") ? 1 : 0
    let limit = AlertList.rowLimit * titles.count
    let table = AlertList(
      flags.operands.isEmpty ? try InputLines.read(limit: limit, keepsBlank: true) : flags.operands,
      columns: titles)
    var list = AlertList([], columns: Array(titles.dropFirst(skipped)), style: style)
    for row in 0..<table.rowCount {
      list.cells += (skipped..<max(titles.count, skipped + 1)).map {
        $0 < titles.count ? table.cell(row: row, column: $0) : ""
      }
      if skipped > 0, table.cell(row: row, column: 0).trimmed.lowercased() == "true" {
        list.selected.append(row)
      }
    }
    if list.style == .radio { list.selected = list.selected.suffix(1) }
    let hidden = columns(in: flags["hide-column"] ?? "") + (flags.has("imagelist") ? [0] : [])
    list.hiddenColumns = Set(hidden.map { $0 - skipped }.filter(list.columns.indices.contains))
    list.showsHeader = !flags.has("hide-header") && list.columns.contains { !$0.trimmed.isEmpty }
    list.hasFilter = flags.has("mid-search") || table.rowCount > 12
    list.isEditable = flags.has("editable")
    if flags.has("imagelist") {
      list.images = (0..<table.rowCount).map { .file(table.cell(row: $0, column: 0)) }
    }

    let choice = flags["print-column"] ?? String(skipped + 1)
    let all = skipped..<titles.count
    let printed =
      choice.lowercased() == "all" ? Array(all) : columns(in: choice).filter(all.contains)
    var alert = alert(flags.has("text") ? "" : DialectPhrase.chooseFromList.text())
    alert.fields = [.list("items", list)]
    return try job(alert) { values in
      let cells = (values["items"]?.selection?.cells ?? []).flatMap { row in
        printed.map { row[$0 - skipped] }
      }
      return cells.isEmpty
        ? "" : cells.joined(separator: (flags["separator"] ?? "|").unescaped) + "\n"
    }
  }

  private var style: AlertList.Style {
    if flags.has("checklist") { return .check }
    return flags.has("radiolist") ? .radio : flags.has("multiple") ? .multiple : .single
  }

  /// The places from 0 of the columns in a list such as `1,3`.
  private func columns(in list: String) -> [Int] {
    list.parts(separatedBy: ",").map(\.leadingInteger).filter { $0 > 0 }.map { $0 - 1 }
  }
}
