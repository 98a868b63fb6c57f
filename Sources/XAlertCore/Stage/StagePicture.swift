/// A panel's pixels, which can be drawn again without its content.
@MainActor
package protocol PanelStill: AnyObject {
  func draw(on canvas: any Canvas, at origin: Point, opacity: Double)
}

/// What a window needs to know of a panel beside its pixels.
package struct PanelLook: Sendable {
  package var size: Size = .zero
  package var cornerRadius: Double = 0
  package var theme: Theme = .light
  package var foot: Double = 0
  /// `nil` if the panel shows that itself, and the window's bar names the program.
  package var title: String?
  package var takesText: Bool = false

  package init() {}

  package init(_ panel: PanelDrawing) {
    (size, cornerRadius, theme, foot) = (panel.size, panel.cornerRadius, panel.theme, panel.foot)
    title = panel.repeatsTitle ? nil : panel.summary.title
    takesText = panel.summary.controls.contains { $0.role == .text }
  }
}

/// What a session's window shows: one panel, and for a moment the one before, as that fades and the
/// window eases from its size.
@MainActor
struct StagePicture {
  private(set) var look: PanelLook
  private var still: any PanelStill
  private var leaving: (still: any PanelStill, color: Color, resizing: Resizing)?

  init(_ still: any PanelStill, look: PanelLook) { (self.still, self.look) = (still, look) }

  var isEasing: Bool { leaving != nil }

  /// The same panel has changed.
  mutating func update(to new: any PanelStill, look: PanelLook) { (still, self.look) = (new, look) }

  /// Whatever shows now starts to give way to the next update.
  mutating func beginEasing(at now: Duration, resources: any ScreenResources) {
    let frame = drawing(at: now, title: "", icon: nil)
    let old = isEasing ? resources.still(of: frame) ?? still : still
    leaving = (old, look.theme.panel, Resizing(from: frame.size, start: now - Motion.frameInterval))
  }

  mutating func drawing(at now: Duration, title: String, icon: PanelDrawing.Icon?) -> PanelDrawing {
    let passing = leaving?.resizing.size(towards: look.size, at: now)
    if passing == nil { leaving = nil }
    let size = passing ?? look.size
    let fields = look.takesText ? [Control(.text, label: "", frame: .zero)] : []
    return PanelDrawing(
      size: size, cornerRadius: look.cornerRadius, theme: look.theme,
      summary: AlertSummary(title: title, controls: fields), notice: nil, foot: look.foot, inset: 0,
      repeatsTitle: false, drawIcon: icon
    ) { [still, leaving, new = look.size] canvas in
      func place(of panel: Size) -> Point { Point(x: (size.width - panel.width) / 2, y: 0) }
      still.draw(on: canvas, at: place(of: new), opacity: 1)
      guard let (old, color, resizing) = leaving else { return }
      // The veil holds the new panel back, so that two texts never show at full strength.
      let opacity = resizing.shareLeft(at: now)
      canvas.fill(Path(Rect(size: size)), with: color.opacity(opacity))
      old.draw(on: canvas, at: place(of: resizing.from), opacity: opacity)
    }
  }
}
