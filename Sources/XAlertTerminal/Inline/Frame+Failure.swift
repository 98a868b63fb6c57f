import XAlertCore
import XAlertPanels

extension Frame {
  /// What stays of work that has failed: its title and verdict, the steps that failed, and the end
  /// of its log. Any other outline adds nothing.
  mutating func addFailure(in outline: Outline) {
    guard let (verdict, log) = outline.bar?.failure else { return }
    var pieces = [Line(verdict, Style(.error))]
    for case .passage(let passage) in outline.items where passage.role == .title {
      pieces.insert(
        Line(passage.piece(0).text, .bold).cut(to: width / 2, with: look.ellipsis), at: 0)
    }
    add(Line(joining: pieces, with: Line(look.separator, .quiet)), mark: look.mark(for: .error))
    for case .steps(let steps, _) in outline.items {
      for step in steps where step.state == .failed {
        add(look.mark(for: .error) + Line(" " + step.label))
      }
    }
    let rule = Line(look.symbol("│", or: "|"), .quiet)
    for line in log.flatMap({ Line.paragraphs(of: StyledText($0), .plain) }) {
      for row in line.wrapped(to: width, anywhere: true) { add(row, mark: rule) }
    }
  }
}
