import XAlertTestSupport

/// Shows one question until it is killed: as an `Alert`, or composed of views.
@MainActor
func showQuestion(isComposed: Bool) {
  struct Backup {
    var name: String = "May"
    var verifies: Bool = true
  }
  let (title, text) = ("Back up 412 photos?", "They take 1.6 GB on the disk.")
  let alerts = AlertPresenter.shared
  guard isComposed else {
    var alert = Alert(title, message: text, buttons: [.cancel(), .ok()])
    alert.fields = [
      .text("name", label: "Name", value: "May"),
      .checkbox("verifies", label: "Verify the copy", isChecked: true),
    ]
    return _ = alerts.runModal(alert)
  }
  let form = AlertForm(title, editing: Backup()) {
    AlertText(text, style: .secondary)
    FormField("Name", \.name)
    FormField("Verify the copy", \.verifies)
  }
  _ = alerts.runModal(form)
}
