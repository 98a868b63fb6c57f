import XAlertCore

/// Rows of ready colours. The one that is the field's value has a tick.
final class Palette: ChooserPart {
  private static let columns: Int = 10
  private static let rowHeight: Double = 24
  private static let gap: Double = 6

  private let id: String
  private var places: [Rect] = []
  /// The swatch that the keys were last on.
  private var lastCursor: Int = 0
  private var pressed: (place: Int, isSecondClick: Bool)?

  init(id: String) {
    self.id = id
  }

  var idealHeight: Double {
    Double(colors.rows(of: Palette.columns).count) * (Palette.rowHeight + Palette.gap) - Palette.gap
  }

  override var control: Control? {
    let chosen = chosen
    var control = Control(
      .list, id: id, label: ChooserPhrase.palette.text(), frame: frame,
      value: chosen.map { texts[$0] } ?? "")
    let rows = zip(texts, places).enumerated().map { index, swatch in
      Control(
        .row, id: "\(id)-row-\(index)", label: swatch.0, frame: swatch.1,
        value: String(index == chosen))
    }
    control.children = Control.Children(count: rows.count) { [colors] in
      var row = rows[$0]
      (row.spokenLabel, row.help) = (HSVColor(colors[$0]).name, row.label)
      return row
    }
    control.currentChild = cursor
    return control
  }

  override func arrange(in env: BlockEnvironment) {
    let row = Row(cells: Palette.columns, gap: Palette.gap)
    places = colors.indices.map { index in
      let y = frame.y + Double(index / Palette.columns) * (Palette.rowHeight + Palette.gap)
      let line = Rect(x: frame.x, y: y, width: frame.width, height: Palette.rowHeight)
      return row.cell(index % Palette.columns, in: line, env)
    }
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    let (env, chosen) = (state.env, chosen)
    for (index, (color, place)) in zip(colors, places).enumerated() {
      env.drawSwatch(color, in: place, on: canvas)
      guard index == chosen else { continue }
      let isDark = env.theme.panel.mixed(with: color, by: color.alpha).isDark
      env.drawTick(at: place.center, color: isDark ? .white : .black, on: canvas)
    }
    guard state.isFocused(self), places.indices.contains(cursor) else { return }
    env.drawFocusRing(around: places[cursor], radius: env.swatchRadius, on: canvas)
  }

  override func react(to event: AlertEvent, in state: BlockState) -> BlockReaction {
    switch event {
    case .key(let press) where press.modifiers.isEmpty:
      let (across, cursor) = (state.env.isRightToLeft ? -1 : 1, cursor)
      let targets: [KeyPress.Key: Int] = [
        .left: cursor - across, .right: cursor + across, .up: cursor - Palette.columns,
        .down: cursor + Palette.columns, .home: 0, .end: colors.count - 1,
      ]
      return targets[press.key].map { choose(colors.indices.contains($0) ? $0 : cursor) }
        ?? .ignored
    case .pointerDown(let press) where press.button == .primary:
      pressed = place(at: press.location).map { ($0, press.clickCount == 2) }
      return .handled
    case .pointerUp(let point):
      defer { pressed = nil }
      guard let pressed, pressed.place == place(at: point) else { return .handled }
      if pressed.isSecondClick, pressed.place == chosen, picker?.kind.isInline == true {
        return .answer(.submit)
      }
      _ = choose(pressed.place)
      return picker?.field?.closeChooser(in: state) ?? .redraw
    case .setValue(_, let values):
      guard values.count == 1, let color = Color(typed: values[0]) else { return .ignored }
      return texts.firstIndex { $0 == picker?.kind.text(of: color) }.map(choose) ?? .ignored
    default: return .ignored
    }
  }

  override func chooseCurrent() { _ = choose(cursor) }

  private var picker: ColorChooser? { chooser as? ColorChooser }
  private var colors: [Color] { picker?.kind.palette ?? [] }
  private var texts: [String] { colors.compactMap { picker?.kind.text(of: $0) } }
  private var cursor: Int { chosen ?? min(lastCursor, colors.count - 1) }

  /// A palette may have a colour twice, and the keys must get past the second.
  private var chosen: Int? {
    let texts = texts
    return ([lastCursor] + texts.indices).first { $0 < texts.count && texts[$0] == picker?.chosen }
  }

  private func place(at point: Point) -> Int? {
    places.firstIndex { $0.inset(by: -Palette.gap / 2).contains(point) }
  }

  private func choose(_ index: Int) -> BlockReaction {
    guard colors.indices.contains(index) else { return .handled }
    lastCursor = index
    return picker?.field?.choose(texts[index]) ?? .ignored
  }
}
