import XAlertCommand
import XAlertKit
import XAlertSupport

extension KdialogCall {
  /// The kinds that have only buttons.
  func message() throws(AlertError) -> any Job {
    let (heading, icon): (DialectPhrase, AlertIcon) =
      switch kind {
      case .yesno, .yesnocancel: (.question, .question)
      case .error, .detailederror: (.error, .error)
      case .msgbox: (.information, .info)
      default: (.warning, .warning)
      }
    let (choices, memory) = (choices, memory)
    var alert = Alert(
      title ?? heading.text(), icon: self.icon ?? icon, buttons: choices.map(\.button))
    alert.message = text
    alert.details = flags.operands.count == 1 ? KdialogCall.unescape(flags.operands[0]) : nil
    if memory != nil {
      alert.checkbox = (isNotice ? DialectPhrase.doNotShow : .doNotAsk).text()
    } else if let name = flags["dontagain"], canRemember {
      Output.warn(DialectError.badDontAgain(name))
    }
    return try AlertJob(form: alert, options: options) { outcome, _ in
      guard let answer = outcome.response, answer.trigger == .press else { return Exit(status: 2) }
      let status = choices[answer.index].status
      if answer.isChecked == true, status == 0 || (status == 1 && isYesOrNo) {
        memory?.keep(isYesOrNo && status == 0)
      }
      return Exit(status: status)
    }
  }

  /// The status of the answer that the user asked not to be asked for again.
  var rememberedStatus: Int32? {
    guard let kept = memory?.value else { return nil }
    // A question keeps its answer, and the other kinds keep whether to show.
    return isYesOrNo ? (kept ? 0 : 1) : kept ? nil : 0
  }

  private var isYesOrNo: Bool {
    [.yesno, .yesnocancel, .warningyesno, .warningyesnocancel].contains(kind)
  }

  private var isNotice: Bool {
    [.msgbox, .sorry, .detailedsorry, .error, .detailederror].contains(kind)
  }

  private var canRemember: Bool { isYesOrNo || kind == .warningcontinuecancel || isNotice }

  private var memory: KeptAnswer? {
    canRemember ? flags.raw("dontagain").flatMap { KeptAnswer($0, in: flags.environment) } : nil
  }

  func popup() -> any Job {
    let seconds = flags.operands.first?.leadingInteger ?? 0
    var toast = Toast(title ?? "", icon: icon ?? .info)
    toast.message = text
    if seconds >= 0 {
      toast.lifetime = .limited(.seconds(seconds == 0 ? 10 : min(seconds, 31_536_000)))
    }
    let options = AlertOptions(flags.environment, level: .statusBar)
    return DetachedJob.toast(of: "kdialog", options: options) { [toast] in toast }
  }

  private var choices: [(button: AlertButton, status: Int32)] {
    let yes = button("yes", or: AnswerPhrase.yes)
    switch kind {
    case .yesno, .warningyesno:
      return [(button("no", or: AnswerPhrase.no, role: .cancel), 1), (yes, 0)]
    case .yesnocancel, .warningyesnocancel:
      return [(yes, 0), (button("no", or: AnswerPhrase.no), 1), (cancelButton, 2)]
    case .warningcontinuecancel:
      return [(cancelButton, 1), (button("continue", or: AnswerPhrase.goOn), 0)]
    default: return [(okButton, 0)]
    }
  }
}
