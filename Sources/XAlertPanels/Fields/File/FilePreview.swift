import XAlertCore
import XAlertSupport

/// The picture under the cursor, beside a folder that has pictures.
final class FilePreview: Block {
  private static let padding: Double = 10
  private static let style: TextStyle = TextStyle(size: 12, alignment: .center, lineLimit: 3)

  private let browser: FileBrowser
  private var path: SystemText?
  private var image: (any Image)?
  private var work: FileWork = FileWork()

  init(_ browser: FileBrowser) { self.browser = browser }

  func stop() { work.cancel() }

  override func arrange(in env: BlockEnvironment) {
    let entry = browser.list.current.flatMap { $0.isImage && frame.width > 0 ? $0 : nil }
    let wanted = entry.map(browser.path)
    guard wanted != path else { return }
    (path, image) = (wanted, nil)
    let work = FileWork.renew(&work)
    guard let wanted else { return }
    browser.files.preview(wanted, fitting: room.size, for: env.space.resources, work) {
      [weak self] in
      self?.image = $0
      self?.browser.onChange()
    }
  }

  override func draw(with pen: Pen) {
    let (env, theme, room) = (pen.env, pen.theme, room)
    pen.fill(frame, radius: env.radius, with: theme.text.opacity(0.04))
    var size = image?.size.fitted(in: room.size, mostZoom: 1) ?? Size(width: 48, height: 48)
    size = Size(width: max(1, size.width), height: max(1, size.height))
    let entry = browser.list.current
    let measures = image.map { "\(Int($0.size.width)) × \(Int($0.size.height))" }
    let lines = [(entry?.name, theme.text), (measures, theme.secondaryText)].compactMap {
      text, color in
      text.map { (text: env.layout($0, FilePreview.style, width: room.width), color: color) }
    }
    let height = lines.reduce(size.height + 4) { $0 + $1.text.size.height + 4 }
    let whole = Rect(around: frame.center, size: Size(width: size.width, height: height))
    let place = whole.aligned.top(size.height)
    pen.canvas.clip(to: Path(frame)) {
      if let image {
        pen.canvas.clip(to: Path(place, radius: min(4, env.radius))) {
          pen.canvas.draw(image, in: place)
        }
      } else if let entry {
        pen.drawIcon(of: entry, in: place, from: browser.files)
      } else {
        pen.drawLandscape(in: place, color: theme.secondaryText.opacity(0.3))
      }
      var y = place.maxY + 8
      for line in lines {
        pen.canvas.draw(line.text, at: Point(x: room.x, y: y), color: line.color)
        y += line.text.size.height + 4
      }
    }
  }

  /// Where the picture may go, which leaves room for its name.
  private var room: Rect {
    let inside = frame.inset(by: FilePreview.padding)
    return inside.top(max(16, inside.height - 76))
  }
}
