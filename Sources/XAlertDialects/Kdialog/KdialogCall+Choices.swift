import XAlertCairo
import XAlertCommand
import XAlertKit
import XAlertSupport

extension KdialogCall {
  func comboBox() throws(AlertError) -> any Job {
    let items = flags.rawOperands
    guard !items.isEmpty else { throw .dialect(.noRows(kind: kind.rawValue, shape: "ITEM")) }
    let field = AlertField.dropdown(
      "items", items: items.map { AlertItem($0.text, value: $0.scriptName) },
      selected: items.first(where: isDefault)?.scriptName)
    return try job(alert(with: field), cancelled: KdialogCall.emptyLine) {
      Exit(lines: [$0?.selection?.rows.first.map { items[$0] } ?? ""])
    }
  }

  /// The kinds that list their arguments. Each row is a label, with a tag before it that is
  /// printed in its place, and perhaps a state after it.
  func choice() throws(AlertError) -> any Job {
    let (shape, width) = kind == .menu ? ("TAG ITEM", 2) : ("TAG ITEM on|off", 3)
    let words = flags.rawOperands
    let rows = (0..<words.count / width).map { Array(words[($0 * width)...].prefix(width)) }
    guard !rows.isEmpty else { throw .dialect(.noRows(kind: kind.rawValue, shape: shape)) }
    let labels = rows.map { $0[1].text }
    let chosen = rows.indices.filter {
      kind == .menu ? isDefault(rows[$0][1]) : rows[$0][2] == "on"
    }
    var list =
      kind == .checklist
      ? AlertList(labels, style: .check, selected: chosen)
      : AlertList(labels, selected: Array(kind == .menu ? chosen.prefix(1) : chosen.suffix(1)))
    list.keepBytes(of: rows.map { $0[1] })
    let cancelled = kind == .radiolist ? KdialogCall.emptyLine : Exit(status: 1)
    return try job(alert(with: .list("items", list)), cancelled: cancelled) { value in
      let tags = (value?.selection?.rows ?? []).map { rows[$0][0] }
      guard kind == .checklist else { return Exit(lines: [tags.first ?? ""]) }
      if flags.has("separate-output") { return Exit(lines: tags.filter { !$0.isEmpty }) }
      let quoted = tags.map { ["\"", $0, "\" "].joined(separator: "") as SystemText }
      return Exit(lines: tags.isEmpty ? [] : [quoted.joined(separator: "")])
    }
  }

  private func isDefault(_ label: SystemText) -> Bool {
    flags.raw("default")?.isSameName(as: label) == true
  }

  /// The icon theme's names. The last word, which may follow a group of sizes, is a
  /// context, such as `Device`, and one that has no icons stands for all.
  func iconChoice() throws(AlertError) -> any Job {
    let word = flags.operands.last ?? ""
    let context =
      [
        "FileSystem": "Place", "FileSystems": "Place", "StatusIcon": "Status",
        "Category": "Categories",
      ][word] ?? word
    let lookup = IconLookup(theme: nil, environment: flags.environment)
    var paths = lookup.paths(size: 48) { $0.hasPrefix(context) }
    if paths.isEmpty { paths = lookup.paths(size: 48) { _ in true } }
    guard !paths.isEmpty else { throw .dialect(.noIcons) }
    let icons = paths.sorted { $0.key < $1.key }.prefix(AlertList.rowLimit)
    var list = AlertList(icons.flatMap { [$0.key, $0.value] }, columns: ["", ""], hasFilter: true)
    list.iconColumn = 1
    var alert = alert(with: .list("items", list, isRequired: true))
    alert.title = title ?? DialectPhrase.chooseIcon.text()
    return try job(alert) { Exit(output: ($0?.selection?.items.first ?? "") + "\n") }
  }
}
