import AlertCommand
import AlertSupport
import XAlertKit

extension ZenityCall {
  func forms() throws(AlertError) -> any Job {
    var (combos, lists) = (flags.values("combo-values")[...], flags.values("list-values")[...])
    var headers = flags.values("column-values")[...]
    var (comboIDs, dateIDs): (Set<String>, Set<String>) = ([], [])
    var alert = alert("")
    for (name, label) in flags.options {
      let id = String(alert.fields.count + 1)
      switch name {
      case "add-entry": alert.fields.append(.text(id, label: label))
      case "add-password": alert.fields.append(.password(id, label: label))
      case "add-multiline-entry": alert.fields.append(.lines(id, label: label, rows: 4))
      case "add-calendar":
        dateIDs.insert(id)
        alert.fields.append(.date(id, label: label, value: .today))
      case "add-combo":
        let items = combos.popFirst()?.parts(separatedBy: "|") ?? []
        comboIDs.insert(id)
        alert.fields.append(
          .dropdown(id, label: label, items: items.map { AlertItem($0) }, selected: items.first))
      case "add-list":
        var list = AlertList(
          lists.popFirst()?.parts(separatedBy: "|") ?? [],
          columns: headers.popFirst()?.parts(separatedBy: "|") ?? [])
        list.showsHeader = flags.has("show-header")
        alert.fields.append(.list(id, label: label, list))
      default: break
      }
    }
    // Scripts cut up zenity's output with its oddities: a space for an empty combo box, and a
    // comma after each of a list's cells unless it is the last field.
    func printed(_ field: AlertField, _ value: FieldValue?) -> String {
      if dateIDs.contains(field.id) { return printedDate(value, as: "forms-date-format") }
      guard let selection = value?.selection else { return ZenityCall.typed(value) }
      if comboIDs.contains(field.id) { return selection.items.first ?? " " }
      let comma = field.id == alert.fields.last?.id ? "" : ","
      return (selection.cells.first ?? []).map { $0 + comma }.joined()
    }
    return try job(alert) { values in
      alert.fields.map { printed($0, values[$0.id]) }.joined(separator: flags["separator"] ?? "|")
        + "\n"
    }
  }
}
