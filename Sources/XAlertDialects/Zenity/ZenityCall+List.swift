import XAlertCommand
import XAlertKit
import XAlertSupport

extension ZenityCall {
  func list() throws(AlertError) -> any Job {
    let titles = flags.values("column")
    guard !titles.isEmpty else { throw .dialect(.noColumns) }
    let marks = ["checklist", "radiolist", "imagelist"].filter(flags.has)
    guard marks.count < 2 else { throw .command(.both("--" + marks[0], "--" + marks[1])) }
    let rows = Rows(
      width: titles.count, skipped: flags.has("checklist") || flags.has("radiolist") ? 1 : 0)
    guard rows.width > rows.skipped else { throw .dialect(.onlyMarkColumn(kind: marks[0])) }
    let input = ListInput(flags.rawOperands, columnCount: titles.count, keepsBlank: true)
    var pictures: [Int: SystemText] = [:]
    func given(_ place: Int, _ text: String) -> SystemText {
      pictures[place] ?? input.cell(at: place, showing: text).edited(to: text)
    }
    /// The cells from the place `start` on, with each picture's path in the form that finds its file.
    func naming(_ cells: [String], from start: Int) -> [String] {
      guard flags.has("imagelist") else { return cells }
      return zip(start..., cells).map { place, text in
        if place.isMultiple(of: rows.width) { pictures[place] = given(place, text) }
        return pictures[place]?.reference ?? text
      }
    }
    let cells = naming(try input.readStart(), from: 0)
    let feed = ListFeed(isComplete: input.hasEnded)
    var list = table(of: cells, titles: titles, rows: rows)
    (list.feed, feed.rawCell) = (feed, { given($0 * rows.width + rows.skipped + $1, $2) })
    if !input.hasEnded { list.hasFilter = true }
    let dialog = try job(prompt(DialectPhrase.chooseFromList, for: .list("items", list))) {
      output(of: $0["items"], rows: rows, given: given)
    }
    var count = list.rowCount
    return input.job(dialog, feeding: feed) { cells in
      feed.append(rows.shown(of: naming(cells, from: count * rows.width)))
      feed.tick(rows.ticked(in: cells).map { $0 + count })
      count += cells.count / rows.width
    }
  }

  /// How the cells of a call make rows.
  private struct Rows {
    let width: Int
    /// 1 if the first column holds each row's state, and so is not one of the table's.
    let skipped: Int

    func shown(of cells: [String]) -> [String] {
      guard skipped > 0 else { return cells }
      return stride(from: 0, to: cells.count, by: width).flatMap { start in
        (start + 1..<start + width).map { $0 < cells.count ? cells[$0] : "" }
      }
    }

    func ticked(in cells: [String]) -> [Int] {
      guard skipped > 0 else { return [] }
      return stride(from: 0, to: cells.count, by: width)
        .filter { cells[$0].trimmed.lowercased() == "true" }.map { $0 / width }
    }
  }

  private func table(of cells: [String], titles: [String], rows: Rows) -> AlertList {
    let ticked = rows.ticked(in: cells)
    var list = AlertList(
      rows.shown(of: cells), columns: Array(titles.dropFirst(rows.skipped)), style: style,
      selected: style == .radio ? ticked.suffix(1) : ticked)
    list.iconColumn = flags.has("imagelist") ? 0 : nil
    let hidden = columns(in: flags["hide-column"] ?? "")
    list.hiddenColumns = Set(hidden.map { $0 - rows.skipped }.filter(list.columns.indices.contains))
    list.showsHeader = !flags.has("hide-header") && list.columns.contains { !$0.trimmed.isEmpty }
    list.hasFilter = flags.has("mid-search") || list.rowCount > 12
    (list.isEditable, list.startsUnchosen) = (flags.has("editable"), true)
    return list
  }

  private func output(of value: FieldValue?, rows: Rows, given: (Int, String) -> SystemText)
    -> SystemText
  {
    let (choice, all) = (
      flags["print-column"] ?? String(rows.skipped + 1), rows.skipped..<rows.width
    )
    let printed =
      choice.lowercased() == "all" ? Array(all) : columns(in: choice).filter { $0 < rows.width }
    guard let selection = value?.selection else { return "" }
    let cells = zip(selection.rows, selection.cells).flatMap { row, shown in
      printed.map { column -> SystemText in
        guard all.contains(column) else { return "TRUE" }
        let own = column - rows.skipped
        return selection.restoring(
          given(row * rows.width + column, shown[own]), row: row, column: own)
      }
    }
    return cells.isEmpty
      ? "" : cells.joined(separator: (flags.raw("separator") ?? "|").unescaped).appending("\n")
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
