import XAlertCore
import XAlertSupport

/// The question whether to replace a file, over the dimmed picker. The panel's buttons move into it.
@MainActor
struct ReplaceCard {
  private static let padding: Double = 24
  private static let gap: Double = 6
  private static let buttonGap: Double = 20

  let frame: Rect
  let buttonPlace: Rect
  private let title: any TextLayout
  private let folder: any TextLayout

  static func question(about path: SystemText) -> String {
    FilePhrase.replaceQuestion.text(FilePath.name(of: path))
  }

  init(about path: SystemText, over area: Rect, in env: BlockEnvironment) {
    let (padding, buttonHeight) = (ReplaceCard.padding, env.fieldHeight.rounded(.up))
    let width = max(1, min(Metrics.standardWidth, area.width + padding) - 2 * padding).rounded()
    title = env.layout(
      ReplaceCard.question(about: path),
      TextStyle(size: 15, weight: .semibold, alignment: .center, lineLimit: 4), width: width)
    folder = env.layout(
      shortening: FilePath.parent(of: path).text,
      TextStyle(size: 13, alignment: .center, lineLimit: 1), width: width)
    let words = (title.size.height + ReplaceCard.gap + folder.size.height).rounded()
    let size = Size(
      width: width + 2 * padding, height: words + ReplaceCard.buttonGap + buttonHeight + 2 * padding
    )
    var frame = Rect(around: area.center, size: size).aligned
    frame.y = max(0, min(frame.y, env.panelSize.height - frame.height))
    (self.frame, buttonPlace) = (frame, frame.inset(by: padding).bottom(buttonHeight))
  }

  func draw(with pen: Pen) {
    let (theme, radius) = (pen.theme, pen.env.style.cornerRadius)
    pen.fill(Rect(size: pen.env.panelSize), with: Color.black.opacity(0.4))
    pen.fill(frame, radius: radius, with: theme.panel)
    pen.outline(frame, radius: radius, with: theme.border)
    let origin = frame.inset(by: ReplaceCard.padding).origin
    pen.canvas.draw(title, at: origin, color: theme.text)
    pen.canvas.draw(
      folder, at: origin.offsetBy(y: title.size.height + ReplaceCard.gap),
      color: theme.secondaryText)
  }
}
