import XAlertCore
import XAlertSupport

/// Draws the icons of a list's ``AlertList/iconColumn``, and keeps the pictures that it has loaded.
@MainActor
struct RowIcons {
  static let side: Double = 24

  /// By their names, since many rows may share one. `nil` stands for one that cannot be loaded.
  private var images: [ImageSource: (any Image)?] = [:]

  mutating func draw(row: Int, of list: AlertList, in box: Rect, with pen: Pen) {
    guard let column = list.iconColumn, case let name = name(row: row, column: column, in: list),
      !name.isEmpty
    else { return }
    let icon = AlertIcon(name)
    guard case .image(let source) = icon else {
      let color = IconModel(icon: icon).tint(in: pen.theme)
      return IconDrawing(rect: box.inset(by: -8)).draw(icon, on: pen.canvas, color: color)
    }
    if images.index(forKey: source) == nil {
      images[source] = .some(pen.env.space.resources.image(source, fitting: box.size))
    }
    guard case let image?? = images[source] else { return }
    pen.canvas.draw(image, in: Rect(around: box.center, size: image.size.fitted(in: box.size)))
  }

  /// A path in a line that was read needs the bytes that it came in.
  private func name(row: Int, column: Int, in list: AlertList) -> String {
    guard list.table != nil, let line = list.feed?.rawCell(row, 0, list.cell(row: row, column: 0))
    else { return list.shownCell(row: row, column: column) }
    let cells = line.bytes.split(separator: UInt8(ascii: "\t"), omittingEmptySubsequences: false)
    return cells.dropFirst(column).first.map { SystemText(bytes: $0).reference } ?? ""
  }
}
