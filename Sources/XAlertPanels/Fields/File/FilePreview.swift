import XAlertCore
import XAlertSupport

/// The picture under the cursor, beside a folder that has pictures.
final class FilePreview: Block {
  private static let padding: Double = 10
  private static let style: TextStyle = TextStyle(size: 12, alignment: .center, lineLimit: 3)

  private let browser: FileBrowser
  private let icons: FileIcons
  private var path: SystemText?
  private var image: (any Image)?
  private var work: FileWork = FileWork()

  init(_ browser: FileBrowser, icons: FileIcons) {
    (self.browser, self.icons) = (browser, icons)
  }

  func stop() { work.cancel() }

  override func arrange(in env: BlockEnvironment) {
    let entry = browser.list.current.flatMap { $0.isImage && frame.width > 0 ? $0 : nil }
    let wanted = entry.map { FilePath.join(browser.folder, $0.rawName) }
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

  override func draw(on canvas: any Canvas, in state: BlockState) {
    let (env, theme, room) = (state.env, state.env.theme, room)
    canvas.fill(Path(frame, radius: env.radius), with: theme.text.opacity(0.04))
    var size = Size(width: 48, height: 48)
    if let image {
      let zoom = min(1, room.width / image.size.width, room.height / image.size.height)
      size = Size(width: max(1, image.size.width * zoom), height: max(1, image.size.height * zoom))
    }
    let entry = browser.list.current
    let measures = image.map { "\(Int($0.size.width)) × \(Int($0.size.height))" }
    let lines = [(entry?.name, theme.text), (measures, theme.secondaryText)].compactMap {
      text, color in
      text.map { (text: env.layout($0, FilePreview.style, width: room.width), color: color) }
    }
    let height = lines.reduce(size.height + 4) { $0 + $1.text.size.height + 4 }
    let origin = Point(
      x: (frame.center.x - size.width / 2).rounded(), y: (frame.center.y - height / 2).rounded())
    let place = Rect(origin: origin, size: size)
    canvas.clip(to: Path(frame)) {
      if let image {
        canvas.clip(to: Path(place, radius: min(4, env.radius))) { canvas.draw(image, in: place) }
      } else if let entry {
        icons.draw(entry, in: place, on: canvas, env)
      } else {
        FileGlyph.drawLandscape(in: place, color: theme.secondaryText.opacity(0.3), on: canvas)
      }
      var y = place.maxY + 8
      for line in lines {
        canvas.draw(line.text, at: Point(x: room.x, y: y), color: line.color)
        y += line.text.size.height + 4
      }
    }
  }

  /// Where the picture may go, which leaves room for its name.
  private var room: Rect {
    var room = frame.inset(by: FilePreview.padding)
    room.height = max(16, room.height - 76)
    return room
  }
}
