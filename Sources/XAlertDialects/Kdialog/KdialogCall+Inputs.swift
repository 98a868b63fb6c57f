import XAlertCommand
import XAlertKit
import XAlertSupport

extension KdialogCall {
  /// How the kinds that print a line end when they are cancelled.
  static let emptyLine: Exit = Exit(status: 1, output: "\n")

  /// The value of a kind that takes a file.
  private var file: SystemText { flags.raw(kind.rawValue) ?? "" }

  func input() throws(AlertError) -> any Job {
    let start = flags.rawOperands.first ?? ""
    var alert = alert(with: .text("text", value: start.text))
    alert.fields[0].markBytes = start.markBytes
    if kind == .password { (alert.icon, alert.fields) = (icon ?? .lock, [.password("text")]) }
    return try askForLine(alert, from: start)
  }

  func newPassword() throws(AlertError) -> any Job {
    var alert = alert(
      with: .password("text", label: DialectPhrase.password.text(), isRequired: true))
    alert.icon = icon ?? .lock
    alert.fields.append(
      .password("again", label: DialectPhrase.repeatPassword.text(), isRequired: true))
    alert.validator = {
      $0.fields["text"] == $0.fields["again"]
        ? [:] : ["again": DialectPhrase.passwordsDiffer.text()]
    }
    return try askForLine(alert)
  }

  func textBox() throws(AlertError) -> any Job {
    var alert = Alert(title ?? value, icon: icon, buttons: [okButton])
    alert.details = try Files.readText(file, limit: Alert.textLimit)
    alert.foldsDetails = false
    return try job(alert) { _ in Exit() }
  }

  /// It prints the text however it ends.
  func textInput() throws(AlertError) -> any Job {
    let given = flags.rawOperands.first ?? ""
    let start = given.edited(to: KdialogCall.unescape(given.text))
    var alert = alert(with: .lines("text", value: start.text, rows: 8))
    (alert.buttons, alert.fields[0].markBytes) = ([okButton], start.markBytes)
    return try AlertJob(form: alert, options: options) {
      Exit(status: $0.response == nil ? 1 : 0, lines: [$1.text(of: "text", from: start)])
    }
  }

  func image() throws(AlertError) -> any Job {
    _ = try Files.readStart(file, count: 1, limit: .max)
    var alert = Alert(
      title ?? String(value.split(separator: "/").last ?? ""), icon: icon, buttons: [okButton])
    alert.picture = .file(file.reference)
    guard kind == .imginputbox else { return try job(alert) { _ in Exit() } }
    alert.title = title ?? ""
    alert.message = KdialogCall.styled(KdialogCall.unescape(flags.operands.first ?? ""))
    (alert.fields, alert.buttons) = ([.text("text")], [cancelButton, okButton])
    return try askForLine(alert)
  }

  func slider() throws(AlertError) -> any Job {
    let words = (value.isEmpty ? [] : [value]) + flags.operands
    guard let text = words.first else { throw .dialect(.badSliderRange) }
    let numbers = words.dropFirst().compactMap { Int32($0.trimmed).map(Double.init) }
    let (low, high) = (numbers.first ?? 0, numbers.dropFirst().first ?? 100)
    guard numbers.count == words.count - 1, low < high else { throw .dialect(.badSliderRange) }
    var slider = AlertSlider(in: low...high, step: max(1, numbers.dropFirst(2).first ?? 1))
    slider.takesAnyWhole = true
    var alert = alert(with: .slider("value", slider))
    alert.message = KdialogCall.styled(KdialogCall.unescape(text))
    return try job(alert) {
      Exit(output: "\(Int($0?.number ?? low))\n")
    }
  }

  func alert(with field: AlertField) -> Alert {
    var alert = Alert(title ?? "", icon: icon, buttons: [cancelButton, okButton])
    alert.message = text
    alert.fields = [field]
    return alert
  }

  /// The job that shows `alert`. `accepted` gets the value of its first field.
  func job(
    _ alert: Alert, cancelled: Exit = Exit(status: 1),
    accepted: @escaping @MainActor (FieldValue?) -> Exit
  ) throws(AlertError) -> any Job {
    try AlertJob(form: alert, options: options) { outcome, _ in
      guard let answer = outcome.response, answer.isAccepted else { return cancelled }
      return accepted(alert.fields.first.flatMap { answer.fields[$0.id] })
    }
  }

  private func askForLine(_ alert: Alert, from start: SystemText = "") throws(AlertError) -> any Job
  {
    try AlertJob(form: alert, options: options) {
      $0.response?.isAccepted == true ? $1.printingText(from: start) : KdialogCall.emptyLine
    }
  }
}
