import AlertCommand
import XAlertKit

extension KdialogCall {
  /// The kinds that have only buttons.
  func message() throws(AlertError) -> any Job {
    let (heading, icon): (String, AlertIcon) =
      switch kind {
      case .yesno, .yesnocancel: ("Question", .question)
      case .error, .detailederror: ("Error", .error)
      case .sorry, .detailedsorry: ("Sorry", .warning)
      case .msgbox: ("Information", .info)
      default: ("Warning", .warning)
      }
    let choices = choices
    var alert = Alert(title ?? heading, icon: self.icon ?? icon, buttons: choices.map(\.button))
    alert.message = text
    alert.details = flags.operands.count == 1 ? KdialogCall.unescape(flags.operands[0]) : nil
    return try AlertJob(form: alert, options: options, failureStatus: KdialogCall.failure) {
      outcome, _ in
      guard let answer = outcome.response, answer.trigger == .press else { return Exit(status: 2) }
      return Exit(status: choices[answer.index].status)
    }
  }

  func popup() -> any Job {
    let seconds = flags.operands.first?.leadingInteger ?? 0
    var toast = Toast(title ?? "", icon: icon ?? .info)
    toast.message = text
    if seconds > 0 { toast.lifetime = .limited(.seconds(min(seconds, 31_536_000))) }
    let options = AlertOptions(flags.environment, level: .statusBar)
    return DetachedToastJob(
      { [toast] in toast }, options: options, failureStatus: KdialogCall.failure)
  }

  private var choices: [(button: AlertButton, status: Int32)] {
    let (yes, cancel) = (button("yes", "&Yes"), button("cancel", "&Cancel", role: .cancel))
    switch kind {
    case .yesno, .warningyesno: return [(button("no", "&No", role: .cancel), 1), (yes, 0)]
    case .yesnocancel, .warningyesnocancel:
      return [(yes, 0), (button("no", "&No"), 1), (cancel, 2)]
    case .warningcontinuecancel: return [(cancel, 1), (button("continue", "Continue"), 0)]
    default: return [(button("ok", "&OK"), 0)]
    }
  }
}
