import XAlertCommand
import XAlertKit
import XAlertSupport

extension ZenityCall {
  func forms() throws(AlertError) -> any Job {
    var (combos, lists) = (
      flags.rawValues("combo-values")[...], flags.rawValues("list-values")[...]
    )
    var headers = flags.values("column-values")[...]
    var (comboIDs, dateIDs): (Set<String>, Set<String>) = ([], [])
    var alert = alert("")
    var cells: [String: [SystemText]] = [:]
    for (name, value) in flags.options {
      let (id, label) = (String(alert.fields.count + 1), value.text)
      func take(from lists: inout ArraySlice<SystemText>) -> [String] {
        cells[id] = lists.popFirst().map { $0.cut(into: $0.text.parts(separatedBy: "|")) }
        return cells[id]?.map(\.text) ?? []
      }
      switch name {
      case "add-entry": alert.fields.append(.text(id, label: label))
      case "add-password": alert.fields.append(.password(id, label: label))
      case "add-multiline-entry": alert.fields.append(.lines(id, label: label, rows: 4))
      case "add-calendar":
        dateIDs.insert(id)
        alert.fields.append(.date(id, label: label, value: .today))
      case "add-combo":
        let labels = take(from: &combos)
        let items = zip(labels, cells[id] ?? []).map { AlertItem($0, value: $1.scriptName) }
        comboIDs.insert(id)
        alert.fields.append(
          .dropdown(id, label: label, items: items, selected: items.first?.value))
      case "add-list":
        // A list with no columns of its own has those of the first.
        let header = headers.popFirst() ?? flags.values("column-values").first
        var list = AlertList(
          take(from: &lists),
          columns: header?.parts(separatedBy: "|") ?? [])
        list.keepBytes(of: cells[id] ?? [])
        // zenity highlights a first row only in the list that opens with the focus.
        list.startsUnchosen = !alert.fields.isEmpty
        list.showsHeader = flags.has("show-header")
        alert.fields.append(.list(id, label: label, list))
      default: break
      }
    }
    // Scripts cut up zenity's output with its oddities: a space for an empty combo box, and a
    // comma after each of a list's cells unless it is the last field.
    func printed(_ field: AlertField, in values: FormValues) -> SystemText {
      let value = values[field.id]
      if dateIDs.contains(field.id) {
        return printedDate(value, as: "forms-date-format")
      }
      guard let selection = value?.selection else { return values.text(of: field.id) }
      let (all, row) = (cells[field.id] ?? [], selection.rows.first)
      if comboIDs.contains(field.id) { return row.map { all[$0] } ?? " " }
      let width = selection.cells.first?.count ?? 0
      let places = (0..<width).map { (row ?? 0) * width + $0 }
      let comma = field.id == alert.fields.last?.id ? "" : ","
      return places.map { ($0 < all.count ? all[$0] : "").appending(comma) }.joined(separator: "")
    }
    return try job(alert) { values in
      alert.fields.map { printed($0, in: values) }
        .joined(separator: flags.raw("separator") ?? "|").appending("\n")
    }
  }
}
