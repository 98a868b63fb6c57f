import XAlertCore

/// The words that toasts bring themselves.
package enum ToastPhrase: String, Phrases {
  /// How many other notifications wait.
  case more = "%s more"
  /// It marks a notification of critical urgency.
  case urgent = "Urgent"
}

/// The line above a toast's title: who sent it, how often, and how many others wait.
/// Its marks come and go without changing the toast's height, which would move the whole stack.
final class ToastHeader: Block {
  static let iconSide: Double = 16
  private static let nameStyle: TextStyle = TextStyle(size: 12, lineLimit: 1)
  private static let markStyle: TextStyle = TextStyle(size: 12, weight: .medium, lineLimit: 1)
  private static let markPadding: Double = 7
  private static let gap: Double = 6
  /// How far the trailing mark gives way to the close button.
  static let closeRoom: Double = 20

  var sender: Toast.Sender = Toast.Sender(name: "")
  var icon: IconBlock?

  private var count: String? { sender.count > 1 ? "×\(sender.count)" : nil }
  private var more: String? {
    sender.waiting > 0 ? ToastPhrase.more.text(String(sender.waiting)) : nil
  }

  override var controls: [Control] {
    [("count", count, sender.count), ("more", more, sender.waiting)].compactMap {
      id, label, value in
      label.map { Control(.message, id: id, label: $0, frame: frame, value: String(value)) }
    }
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    BlockHeight(max(ToastHeader.iconSide, env.lineHeight(ToastHeader.nameStyle)))
  }

  func draw(accent: Color?, isCritical: Bool, showsClose: Bool, with pen: Pen) {
    let (env, gap) = (pen.env, ToastHeader.gap)
    var line = frame.trimmed(trailing: showsClose || more == nil ? ToastHeader.closeRoom : 0)
    if let icon {
      let side = ToastHeader.iconSide
      let height = icon.height(forWidth: side, in: env).ideal
      icon.frame = env.mirrored(line.leading(side).middle(height), in: frame)
      icon.frame.y.round()
      icon.draw(with: pen)
      line = line.trimmed(leading: side + gap)
    }
    if isCritical, case let word = ToastPhrase.urgent.text() {
      let width = width(ofMark: word, in: env)
      drawMark(word, in: line.leading(width), isLoud: true, with: pen)
      line = line.trimmed(leading: width + gap)
    }
    if let more {
      let width = width(ofMark: more, in: env)
      drawMark(more, in: line.trailing(width), with: pen)
      line = line.trimmed(trailing: width + gap)
    }
    let countWidth = count.map { width(ofMark: $0, in: env) + gap } ?? 0
    let room = line.trimmed(trailing: min(countWidth, line.width - 1))
    let name = env.layout(sender.name, ToastHeader.nameStyle, width: room.width)
    let color = accent?.readable(in: env.theme) ?? env.theme.secondaryText
    pen.draw(name, in: env.mirrored(room, in: frame), color: color)
    guard let count else { return }
    let x = (line.x + name.size.width + gap).rounded()
    drawMark(count, in: line.leading(countWidth - gap).offsetBy(x: x - line.x), with: pen)
  }

  private func width(ofMark text: String, in env: BlockEnvironment) -> Double {
    (env.layout(text, ToastHeader.markStyle).size.width + 2 * ToastHeader.markPadding).rounded(.up)
  }

  private func drawMark(_ text: String, in rect: Rect, isLoud: Bool = false, with pen: Pen) {
    let rect = pen.env.mirrored(rect, in: frame)
    let shaped = pen.env.layout(text, ToastHeader.markStyle)
    let theme = pen.theme
    let (fill, ink) = isLoud ? (theme.error, theme.panel) : (theme.button, theme.text)
    pen.fill(rect, radius: rect.height, with: fill)
    pen.draw(shaped, from: rect.x + ToastHeader.markPadding, in: rect, color: ink)
  }
}
