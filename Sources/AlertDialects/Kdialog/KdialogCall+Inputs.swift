import AlertCommand
import AlertSupport
import XAlertKit

extension KdialogCall {
  func input() throws(AlertError) -> any Job {
    var alert = alert(with: .text("text", value: flags.operands.first ?? ""))
    if kind == .password { (alert.icon, alert.fields) = (icon ?? .lock, [.password("text")]) }
    return try job(alert, cancelled: Exit(status: 1, output: "\n")) { value in
      value?.secret.map(Exit.afterPrinting) ?? Exit(output: (value?.text ?? "") + "\n")
    }
  }

  func textBox() throws(AlertError) -> any Job {
    var alert = Alert(title ?? value, icon: icon, buttons: [button("ok", "&OK")])
    alert.details = try Files.readText(value, limit: Alert.textLimit)
    alert.foldsDetails = false
    return try job(alert, cancelled: Exit(status: 1)) { _ in Exit() }
  }

  /// The kinds that list their arguments. Each row is a label, with a tag before it that is
  /// printed in its place, and a state after it.
  func choice() throws(AlertError) -> any Job {
    let shape = kind == .combobox ? "ITEM" : kind == .menu ? "TAG ITEM" : "TAG ITEM on|off"
    let (words, width) = (flags.operands, shape.split(separator: " ").count)
    let rows = (0..<words.count / width).map { Array(words[($0 * width)...].prefix(width)) }
    guard !rows.isEmpty else { throw .dialect(.noRows(kind: kind.rawValue, shape: shape)) }
    let labels = rows.map { $0[min(1, width - 1)] }
    let chosen = rows.indices.filter {
      width < 3 ? labels[$0] == flags["default"] : rows[$0][2] == "on"
    }
    let list =
      switch kind {
      case .checklist: AlertList(labels, style: .check, selected: chosen)
      case .combobox where chosen.isEmpty: AlertList(startingBlank: labels)
      default: AlertList(labels, selected: chosen.suffix(1))
      }
    let blanks = list.rowCount - rows.count
    let cancelled = Exit(status: 1, output: kind == .combobox || kind == .radiolist ? "\n" : "")
    return try job(alert(with: .list("items", list)), cancelled: cancelled) { value in
      let tags = (value?.selection?.rows ?? []).filter { $0 >= blanks }.map { rows[$0 - blanks][0] }
      guard kind == .checklist else { return Exit(output: (tags.first ?? "") + "\n") }
      if flags.has("separate-output") { return Exit(output: tags.map { $0 + "\n" }.joined()) }
      return Exit(output: tags.isEmpty ? "" : tags.map { "\"\($0)\" " }.joined() + "\n")
    }
  }

  func slider() throws(AlertError) -> any Job {
    let numbers = flags.operands.compactMap { Int32($0.trimmed).map(Double.init) }
    let (low, high) = (numbers.first ?? 0, numbers.dropFirst().first ?? 100)
    guard numbers.count == flags.operands.count, low < high else { throw .dialect(.badSliderRange) }
    let slider = AlertSlider(in: low...high, step: max(1, numbers.dropFirst(2).first ?? 1))
    // This one kind has its statuses the other way round, and scripts that work depend on that.
    return try job(alert(with: .slider("value", slider)), cancelled: Exit(status: 0)) { value in
      Exit(status: 1, output: "\(Int(value?.number ?? low))\n")
    }
  }

  private func alert(with field: AlertField) -> Alert {
    let buttons = [button("cancel", "&Cancel", role: .cancel), button("ok", "&OK")]
    var alert = Alert(title ?? "", icon: icon, buttons: buttons)
    alert.message = text
    alert.fields = [field]
    return alert
  }

  private func job(
    _ alert: Alert, cancelled: Exit, accepted: @escaping @MainActor (FieldValue?) -> Exit
  ) throws(AlertError) -> any Job {
    var options = options
    if kind == .textbox { options.widen(to: flags.operands.first?.leadingInteger ?? 0) }
    return try AlertJob(form: alert, options: options, failureStatus: KdialogCall.failure) {
      outcome, _ in
      guard let answer = outcome.response, answer.isAccepted else { return cancelled }
      return accepted(answer.fields.first?.value)
    }
  }
}
