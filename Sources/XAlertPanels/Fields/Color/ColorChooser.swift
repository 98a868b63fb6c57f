import XAlertCore

/// A square of shades, a bar of hues, perhaps one of opacity, and a palette.
final class ColorChooser: Chooser {
  private static let gap: Double = 12

  private(set) var kind: ColorKind = ColorKind()
  /// Where the knobs stand. It is finer than the field's value, so that they never jump.
  private(set) var shade: HSVColor = HSVColor(hue: 0)
  /// The field's value, as it is answered.
  private(set) var chosen: String?
  private lazy var square: ShadeSquare = ShadeSquare("shade", of: self)
  private lazy var hueBar: ColorBar = ColorBar(.hue, of: self)
  private lazy var alphaBar: ColorBar = ColorBar(.alpha, of: self)
  private lazy var palette: Palette = Palette("palette", of: self)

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
    return choose(text: kind.text(of: shade.color))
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
      part.arrange(at: place, in: env)
    }
  }

  override func drawSymbol(at centre: Point, with pen: Pen) {
    let place = Rect(around: centre, side: 24)
    if let swatch { return pen.drawSwatch(swatch, in: place) }
    pen.stroke([(-6, 6), (6, -6)], at: place.center, with: pen.theme.secondaryText)
    pen.outline(place, radius: pen.swatchRadius, with: pen.theme.border)
  }

  private var bars: [Block] { kind.hasAlpha ? [hueBar, alphaBar] : [hueBar] }

  private var heightBelowSquare: Double {
    Double(bars.count) * (ColorChooser.gap + ColorBar.height)
      + (kind.palette.isEmpty ? 0 : ColorChooser.gap + palette.idealHeight)
  }
}

extension Pen {
  var swatchRadius: Double { min(6, env.radius) }

  func drawSwatch(_ color: Color, in rect: Rect) {
    if !color.isOpaque { drawChecks(in: rect, radius: swatchRadius) }
    fill(rect, radius: swatchRadius, with: color)
    drawHairline(around: rect, radius: swatchRadius)
  }

  /// Sets a colour off from a panel of the same one.
  func drawHairline(around rect: Rect, radius: Double) {
    outline(rect, radius: radius, with: env.outlinesFills ? theme.border : theme.text.opacity(0.16))
  }

  /// What shows through a colour that is not opaque.
  func drawChecks(in rect: Rect, radius: Double) {
    let side: Double = 6
    canvas.clip(to: Path(rect, radius: radius)) {
      for (row, y) in stride(from: rect.y, to: rect.maxY, by: side).enumerated() {
        for x in stride(from: rect.x + Double(row % 2) * side, to: rect.maxX, by: 2 * side) {
          fill(Rect(x: x, y: y, width: side, height: side), with: theme.text.opacity(0.2))
        }
      }
    }
  }
}
