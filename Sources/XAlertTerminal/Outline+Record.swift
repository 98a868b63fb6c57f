import XAlertCore
import XAlertPanels

extension Outline {
  /// What stays in the scrollback when a session's question has been answered: one line with the
  /// question and its answer. It has nothing of a password.
  @MainActor
  func record(look: TerminalLook, width: Int) -> Line? {
    guard let parting, !isReport else { return nil }
    var words = parting.isCancel ? [] : fields.map(\.answer).filter { !$0.isEmpty }
    if words.isEmpty || parting.button != defaultButton?.label { words.append(parting.button) }
    let (question, gap) = (question(look), Line(look.separator, .quiet))
    let code = code(look).map { gap + $0 } ?? Line()
    let room = width - 2 - gap.width
    let answer = Line(words.joined(separator: ", "), .accent)
      .cut(to: max(room / 2, room - question.width - code.width), with: look.ellipsis)
    // A command says more than the words above it, so those give way first.
    let rest = room - answer.width
    let head = question.cut(to: max(rest / 3, rest - code.width), with: look.ellipsis)
    return look.mark(for: parting.isCancel ? .error : .success) + .space(1) + head
      + code.cut(to: rest - head.width, with: look.ellipsis) + gap + answer
  }

  /// The first line of an approval's command, or of other code, with its escapes.
  @MainActor
  private func code(_ look: TerminalLook) -> Line? {
    for case .passage(let passage) in items where passage.role == .code {
      let rows = passage.pieces.prefix(1).flatMap { passage.lines(of: $0, width: 1000, look: look) }
      return rows.first.map { $0 + Line(passage.pieces.count > 1 ? look.ellipsis : "", .quiet) }
    }
    return nil
  }

  /// The title, and the message if that says more or there is no title.
  @MainActor
  private func question(_ look: TerminalLook) -> Line {
    var parts: [Line] = []
    for case .passage(let passage) in items where [.title, .mainMessage].contains(passage.role) {
      parts += passage.pieces.prefix(1).map {
        Line(String(passage.piece($0).text.string.prefix(400)))
      }
    }
    return Line(joining: parts, with: Line(look.separator, .quiet))
  }
}

extension Outline.Field {
  fileprivate var answer: String {
    let words = items.compactMap { item -> String? in
      switch item {
      // A list's filter is no part of the answer, but a picker's path is.
      case .input(let input):
        input.control.steeredList == nil || entries != nil ? input.control.value : nil
      case .toggle(let control): control.isOn && entries == nil ? control.label : nil
      case .slider(let control): control.value
      case .dropdown(let control, _): control.chosenLabel
      case .rows(let rows): rows.control.value?.split(separator: "\n").joined(separator: ", ")
      default: nil
      }
    }.filter { !$0.isEmpty }
    return String(
      (entries == nil ? words[...] : words.prefix(1)).joined(separator: ", ").prefix(400))
  }
}
