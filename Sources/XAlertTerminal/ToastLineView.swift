import XAlertCore
import XAlertPanels

/// A toast that asks nothing: one line, which stays.
final class ToastLineView: TerminalView {
  /// A toast shows only so much on a desktop too.
  private static let widest: Int = 1000

  private var written: Line?

  /// The icon, the title, the message and the percentage.
  static func line(for outline: Outline, look: TerminalLook) -> Line {
    var (mark, pieces) = (Line(), [Line]())
    for item in outline.items {
      switch item {
      case .icon(let icon, let isDestructive):
        mark = look.mark(for: icon, isDestructive: isDestructive) + .space(1)
      case .passage(let passage):
        let line = Line(passage.piece(0).text, passage.role == .title ? .bold : .plain)
        pieces.append(line.cut(to: widest, with: look.ellipsis))
      case .bar(let bar): pieces.append(Line("\(bar.percent ?? 0)%"))
      default: break
      }
    }
    return mark + Line(joining: pieces, with: Line(look.separator, .quiet))
  }

  override func refresh() {
    guard let outline = window.outline,
      case let line = ToastLineView.line(for: outline, look: look), line != written
    else { return }
    written = line
    device.write(look.bytes(of: line) + "\r\n".utf8)
  }
}
