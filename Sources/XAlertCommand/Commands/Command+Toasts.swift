import XAlertKit
import XAlertSupport

extension Command {
  private static let staysOpen: Option = Option("wait", help: "return once the toast has gone")
  private static let percentage: Option = Option(
    "value", "PERCENT", help: "show a bar that is this full, from 0 to 100")
  private static let toastID: Option = Option(
    "id", "ID", help: "replace the toast with this id; also a name for wait, press and dismiss")
  private static let toastTime: Option = Option(
    "timeout", "DURATION",
    help: "close after this long in view; 0 is never (5, or never if it has buttons)")
  private static let toastLevel: Option = Option(
    "level", "NAME|N", help: "normal, status (the default), alert, critical, or an integer",
    choices: Option.level.choices)

  static let notify: Command = Command(
    "notify", "TITLE [TEXT]", summary: "show a toast in a corner, and return at once",
    options: [
      .icon, .textFile, .markup, percentage,
      Option("button", "LABEL", help: "add a button, wait, and print the label of the one pressed"),
      Option("cancel", "LABEL", help: "add a button that cancels"),
      Option("danger", "LABEL", help: "add a red button"),
      staysOpen, toastID, toastTime, Option(Setting.idleAfter), .maxWait, toastLevel, .fallback,
      .user, .json,
    ],
    groups: [
      OptionGroup(
        "Look and place", Setting.toastLook.map(Option.init) + Rendering.options)
    ]
  ) { (arguments) throws(AlertError) in
    var untimed = arguments
    untimed.options.removeAll { $0.name == toastTime.name }
    let options = try untimed.alertOptions(defaults: AlertOptions(level: .statusBar))
    let blank = try toastWithoutText(arguments)
    let makeToast: @MainActor () throws(AlertError) -> Toast = { () throws(AlertError) in
      let alert = try arguments.alert(buttons: blank.buttons)
      var toast = blank
      (toast.title, toast.message, toast.icon) = (alert.title, alert.message, alert.icon)
      return toast
    }
    if blank.buttons.isEmpty, !arguments.has(staysOpen), try Rendering(arguments) == nil {
      return .show(DetachedJob.toast(options: options, json: arguments.has(.json), makeToast))
    }
    let job = arguments.job(try makeToast(), options: options.showing(blank)) { answer in
      guard case .button(let index) = answer else { return Reply() }
      let (label, isCancel) = (blank.buttons[index].rawLabel, blank.buttons[index].role == .cancel)
      return Reply(verdict: isCancel ? .cancelled : .accepted, button: label.text, lines: [label])
    }
    return try Rendering(arguments)?.draw(job) ?? .show(ServedToast(job))
  }

  /// The text may come from stdin, which only one process can read.
  private static func toastWithoutText(_ arguments: Arguments) throws(AlertError) -> Toast {
    let time = try arguments.value(of: toastTime, ValueText.seconds)
    let share = try arguments.value(of: percentage, ValueText.percent)
    var toast = Toast(
      "", buttons: arguments.buttons, progress: share,
      lifetime: time.map { $0 == .zero ? .unlimited : .limited($0) })
    toast.isClickable = toast.buttons.isEmpty
    return toast
  }
}
