import XAlertCore

/// Draws the icons of files and places: the theme's, or our own where it has none.
@MainActor
struct FileIcons {
  private let files: any FileSystem

  init(_ files: any FileSystem) {
    self.files = files
  }

  func draw(_ entry: FileEntry, in rect: Rect, on canvas: any Canvas, _ env: BlockEnvironment) {
    if !draw(entry.isFolder ? ["folder"] : entry.type.icons, in: rect, on: canvas, env) {
      if entry.isFolder {
        FileGlyph.drawFolder(in: rect, color: env.theme.accent, on: canvas)
      } else {
        FileGlyph.drawPage(in: rect, isImage: entry.isImage, theme: env.theme, on: canvas)
      }
    }
    guard entry.isLink else { return }
    let color = entry.kind == .danglingLink ? env.theme.error : env.theme.secondaryText
    FileGlyph.drawLinkBadge(on: rect, color: color, ink: env.theme.panel, on: canvas)
  }

  func draw(_ place: FilePlace, in rect: Rect, on canvas: any Canvas, _ env: BlockEnvironment) {
    guard !draw([place.icon, "folder"], in: rect, on: canvas, env) else { return }
    switch place.icon {
    case "user-home": FileGlyph.drawHouse(in: rect, color: env.theme.accent, on: canvas)
    case "drive-harddisk": FileGlyph.drawDisk(in: rect, theme: env.theme, on: canvas)
    default: FileGlyph.drawFolder(in: rect, color: env.theme.accent, on: canvas)
    }
  }

  private func draw(
    _ names: [String], in rect: Rect, on canvas: any Canvas, _ env: BlockEnvironment
  ) -> Bool {
    guard let image = files.icon(names, side: rect.width, for: env.space.resources) else {
      return false
    }
    canvas.draw(image, in: rect)
    return true
  }
}
