import XAlertCore

/// A square of shades, a bar of hues, perhaps one of opacity, and a palette.
final class ColorChooser: Chooser {
  private static let gap: Double = 12

  private(set) var kind: ColorKind = ColorKind()
  /// Where the knobs stand. It is finer than the field's value, so that they never jump.
  private(set) var shade: HSVColor = HSVColor(hue: 0)
  /// The field's value, as it is answered.
  private(set) var chosen: String?
  private let square: ShadeSquare
  private let hueBar: ColorBar
  private let alphaBar: ColorBar
  private let palette: Palette

  init(id: String) {
    (square, palette) = (ShadeSquare(id: id + "-shade"), Palette(id: id + "-palette"))
    (hueBar, alphaBar) = (ColorBar(.hue, id: id + "-hue"), ColorBar(.alpha, id: id + "-alpha"))
    super.init()
    for part in [square, hueBar, alphaBar, palette] as [ChooserPart] { part.chooser = self }
  }

  override var parts: [Block] { [square] + bars + (kind.palette.isEmpty ? [] : [palette]) }

  override func update(to kind: any ChooserKind) -> Bool {
    guard let kind = kind as? ColorKind else { return false }
    self.kind = kind
    if chosen == nil { shade = HSVColor(kind.start) }
    return true
  }

  override func show(_ value: String?) {
    chosen = value
    guard let value, value != kind.text(of: shade.color), let color = Color(value) else { return }
    shade = HSVColor(color, after: shade)
  }

  func choose(_ shade: HSVColor) -> BlockReaction {
    self.shade = shade
    return field?.choose(kind.text(of: shade.color)) ?? .ignored
  }

  override func suggestions(for typed: String) -> [String] {
    kind.palette.map(kind.text) + Color.cssNames.sorted { ($0.count, $0) < ($1.count, $1) }
  }

  override var swatch: Color? { chosen.flatMap { Color($0) } }

  override func innerHeight(in env: BlockEnvironment) -> BlockHeight {
    BlockHeight(heightBelowSquare + (kind.isInline ? 168 : 120), compact: heightBelowSquare + 56)
  }

  override func arrange(in env: BlockEnvironment) {
    var place = innerFrame
    place.height = max(1, place.height - heightBelowSquare)
    for part in parts {
      if part !== square {
        place.y = place.maxY + ColorChooser.gap
        place.height = part === palette ? palette.idealHeight : ColorBar.height
      }
      part.frame = place
      part.arrange(in: env)
    }
  }

  override func drawSymbol(at centre: Point, on canvas: any Canvas, in env: BlockEnvironment) {
    let place = Rect(x: centre.x.rounded() - 12, y: centre.y.rounded() - 12, width: 24, height: 24)
    guard let color = chosen.flatMap({ Color($0) }) else {
      let slash = [(-6.0, 6.0), (6, -6)].map { place.center.offsetBy(x: $0, y: $1) }
      canvas.stroke(Path(through: slash), with: env.theme.secondaryText, width: 1.5)
      return canvas.outline(place, radius: env.swatchRadius, with: env.theme.border, width: 1)
    }
    env.drawSwatch(color, in: place, on: canvas)
  }

  private var bars: [Block] { kind.hasAlpha ? [hueBar, alphaBar] : [hueBar] }

  private var heightBelowSquare: Double {
    Double(bars.count) * (ColorChooser.gap + ColorBar.height)
      + (kind.palette.isEmpty ? 0 : ColorChooser.gap + palette.idealHeight)
  }
}

extension BlockEnvironment {
  var swatchRadius: Double { min(6, radius) }

  func drawSwatch(_ color: Color, in rect: Rect, on canvas: any Canvas) {
    if !color.isOpaque { drawChecks(in: rect, radius: swatchRadius, on: canvas) }
    canvas.fill(Path(rect, radius: swatchRadius), with: color)
    drawHairline(around: rect, radius: swatchRadius, on: canvas)
  }

  /// Sets a colour off from a panel of the same one.
  func drawHairline(around rect: Rect, radius: Double, on canvas: any Canvas) {
    canvas.outline(
      rect, radius: radius, with: outlinesFills ? theme.border : theme.text.opacity(0.16), width: 1)
  }

  /// What shows through a colour that is not opaque.
  func drawChecks(in rect: Rect, radius: Double, on canvas: any Canvas) {
    let side: Double = 6
    canvas.clip(to: Path(rect, radius: radius)) {
      for (row, y) in stride(from: rect.y, to: rect.maxY, by: side).enumerated() {
        for x in stride(from: rect.x + Double(row % 2) * side, to: rect.maxX, by: 2 * side) {
          let check = Rect(x: x, y: y, width: side, height: side)
          canvas.fill(Path(check), with: theme.text.opacity(0.2))
        }
      }
    }
  }
}
