import XAlertCommand
import XAlertKit
import XAlertSupport

extension KdialogCall {
  /// The kinds that have only buttons.
  func message() throws(AlertError) -> any Job {
    let (heading, icon): (KindPhrase, AlertIcon) =
      switch kind {
      case .yesno, .yesnocancel: (.question, .question)
      case .error, .detailederror: (.error, .error)
      case .msgbox: (.information, .info)
      default: (.warning, .warning)
      }
    let choices = choices
    var alert = Alert(
      title ?? heading.text(), icon: self.icon ?? icon, buttons: choices.map(\.button))
    alert.message = text
    alert.details = flags.operands.count == 1 ? KdialogCall.unescape(flags.operands[0]) : nil
    alert.memory = memory
    return try AlertJob(form: alert, options: options) { outcome, _ in
      guard let answer = outcome.response, answer.trigger != .escape else { return Exit(status: 2) }
      return Exit(status: choices[answer.index].status)
    }
  }

  private var isYesOrNo: Bool {
    [.yesno, .yesnocancel, .warningyesno, .warningyesnocancel].contains(kind)
  }

  private var isNotice: Bool {
    [.msgbox, .sorry, .detailedsorry, .error, .detailederror].contains(kind)
  }

  private var canRemember: Bool { isYesOrNo || kind == .warningcontinuecancel || isNotice }

  private var memory: AlertMemory? {
    guard canRemember, let name = flags.raw("dontagain") else { return nil }
    // A question keeps its answer, and the other kinds keep whether to show.
    let statuses: [Bool: Int32] = isYesOrNo ? [true: 0, false: 1] : [false: 0]
    let buttons = statuses.compactMapValues { status in choices.firstIndex { $0.status == status } }
    guard let entry = DontAgainEntry(name, buttons: buttons, in: flags.environment) else {
      Output.warn(DialectError.badDontAgain(name.text))
      return nil
    }
    return AlertMemory(offer: (isNotice ? DialectPhrase.doNotShow : .doNotAsk).text(), store: entry)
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
