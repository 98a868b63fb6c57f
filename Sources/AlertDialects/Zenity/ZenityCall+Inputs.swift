import AlertCommand
import AlertSupport
import XAlertKit

extension ZenityCall {
  func entry() throws(AlertError) -> any Job {
    let (start, isHidden) = (flags["entry-text"], flags.has("hide-text"))
    var alert = alert(flags.has("text") ? "" : "Enter text")
    alert.message = styled(ZenityCall.withoutMnemonic(flags["text"] ?? ""))
    alert.fields = [
      isHidden ? .password("text", value: start ?? "") : .text("text", value: start ?? "")
    ]
    // Further words are suggestions, and picking one puts it in the field.
    let choices = (start.map { [$0] } ?? []) + flags.operands
    if choices.count > 1, !isHidden {
      let list = AlertList(choices, style: .radio, selected: start == nil ? [] : [0])
      alert.fields.append(.list("items", list))
    }
    var job = try job(alert) { ZenityCall.typed($0["text"]) + "\n" }
    guard alert.fields.count > 1 else { return job }
    job.onChange = { [panel = job.content] in
      if $0.id == "items" { panel.fill("text", with: $0.value ?? "") }
    }
    return job
  }

  func password() throws(AlertError) -> any Job {
    var alert = alert("Enter your password", icon: .lock)
    alert.fields =
      flags.has("username")
      ? [.text("username", label: "User name"), .password("password", label: "Password")]
      : [.password("password")]
    return try job(alert) { [ids = alert.fields.map(\.id)] values in
      ids.map { ZenityCall.typed(values[$0]) }.joined(separator: "|") + "\n"
    }
  }

  func scale() throws(AlertError) -> any Job {
    let (low, high) = (try flags.integer("min-value") ?? 0, try flags.integer("max-value") ?? 100)
    let value = try flags.integer("value") ?? 0
    guard low < high else { throw .dialect(.emptyScale) }
    guard (low...high).contains(value) else { throw .dialect(.valueOffScale(value, low...high)) }
    let slider = AlertSlider(
      value: Double(value), in: Double(low)...Double(high),
      step: Double(max(1, try flags.integer("step") ?? 1)), showsValue: !flags.has("hide-value"))
    var alert = alert(flags.has("text") ? "" : "Choose a value")
    alert.fields = [.slider("value", slider)]
    var job = try job(alert) { "\(Int($0["value"]?.number ?? slider.value))\n" }
    guard flags.has("print-partial") else { return job }
    job.onChange = { if $0.id == "value" { Output.standard.write(($0.value ?? "") + "\n") } }
    return job
  }

  func forms() throws(AlertError) -> any Job {
    var (combos, lists) = (flags.values("combo-values")[...], flags.values("list-values")[...])
    var headers = flags.values("column-values")[...]
    var comboIDs: Set<String> = []
    var alert = alert("")
    for (name, label) in flags.options {
      let id = String(alert.fields.count + 1)
      switch name {
      case "add-entry": alert.fields.append(.text(id, label: label))
      case "add-password": alert.fields.append(.password(id, label: label))
      case "add-combo":
        let list = AlertList(startingBlank: combos.popFirst()?.parts(separatedBy: "|") ?? [])
        comboIDs.insert(id)
        alert.fields.append(.list(id, label: label, list))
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
      guard let selection = value?.selection else { return ZenityCall.typed(value) }
      guard let cells = selection.cells.first else { return "" }
      if comboIDs.contains(field.id) { return selection.rows == [0] ? " " : cells[0] }
      let comma = field.id == alert.fields.last?.id ? "" : ","
      return cells.map { $0 + comma }.joined()
    }
    return try job(alert) { values in
      alert.fields.map { printed($0, values[$0.id]) }.joined(separator: flags["separator"] ?? "|")
        + "\n"
    }
  }

  private static func typed(_ value: FieldValue?) -> String {
    value?.text ?? value?.secret?.string ?? ""
  }

  /// An entry's text may mark a mnemonic. An underscore within a word is more likely a name's.
  private static func withoutMnemonic(_ text: String) -> String {
    text.parts(separatedBy: " ").map { word in
      word.hasPrefix("_") || word.mentions("__") ? AlertButton(marked: word, by: "_").label : word
    }.joined(separator: " ")
  }
}
