import XAlertCommand
import XAlertKit
import XAlertSupport

extension ZenityCall {
  func entry() throws(AlertError) -> any Job {
    let (start, isHidden) = (flags["entry-text"], flags.has("hide-text"))
    let field: AlertField =
      isHidden ? .password("text", value: start ?? "") : .text("text", value: start ?? "")
    var alert = prompt(DialectPhrase.enterText, for: field)
    let text = ZenityCall.withoutMnemonic(flags["text"] ?? "")
    alert.message = StyledText(flags.has("no-markup") ? text : text.unescaped)
    alert.fields[0].markBytes = flags.raw("entry-text")?.markBytes ?? [:]
    // Further words are suggestions, and picking one puts it in the field.
    let given = (flags.raw("entry-text").map { [$0] } ?? []) + flags.rawOperands
    if given.count > 1, !isHidden {
      var list = AlertList(given.map(\.text), style: .radio, selected: start == nil ? [] : [0])
      list.keepBytes(of: given)
      alert.fields.append(.list("items", list))
    }
    var job = try job(alert) { values in
      let picked = given.dropFirst(values["items"]?.selection?.rows.first ?? 0).first ?? ""
      return values.text(of: "text", from: picked).appending("\n")
    }
    guard alert.fields.count > 1 else { return job }
    job.onChange = { [panel = job.content] in
      if $0.id == "items" { panel.fill("text", with: $0.value ?? "") }
    }
    return job
  }

  func password() throws(AlertError) -> any Job {
    var alert = alert(DialectPhrase.enterPassword.text(), icon: .lock)
    alert.message = StyledText(flags["text"] ?? "")
    alert.fields =
      flags.has("username")
      ? [
        .text("username", label: DialectPhrase.userName.text()),
        .password("password", label: DialectPhrase.password.text()),
      ]
      : [.password("password")]
    return try job(alert) { [ids = alert.fields.map(\.id)] values in
      ids.map { values.text(of: $0) }.joined(separator: "|").appending("\n")
    }
  }

  func scale() throws(AlertError) -> any Job {
    let (low, high) = (try flags.integer("min-value") ?? 0, try flags.integer("max-value") ?? 100)
    let value = try flags.integer("value") ?? 0
    guard low < high else { throw .dialect(.emptyScale) }
    guard (low...high).contains(value) else { throw .dialect(.valueOffScale(value, low...high)) }
    var slider = AlertSlider(
      value: Double(value), in: Double(low)...Double(high),
      step: Double(max(1, try flags.integer("step") ?? 1)), showsValue: !flags.has("hide-value"))
    slider.takesAnyWhole = true
    let alert = prompt(DialectPhrase.chooseValue, for: .slider("value", slider))
    var job = try job(alert) { "\(Int($0["value"]?.number ?? Double(value)))\n" }
    guard flags.has("print-partial") else { return job }
    job.onChange = { if $0.id == "value" { Output.standard.write(($0.value ?? "") + "\n") } }
    return job
  }

  /// An entry's text may mark a mnemonic. An underscore within a word is more likely a name's.
  private static func withoutMnemonic(_ text: String) -> String {
    text.parts(separatedBy: " ").map { word in
      word.hasPrefix("_") || word.mentions("__") ? AlertButton(marked: word, by: "_").label : word
    }.joined(separator: " ")
  }
}
