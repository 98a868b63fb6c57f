import XAlertCore

/// Rows of ready colours. The one that is the field's value has a tick.
final class Palette: ChooserPart<ColorChooser> {
  private static let columns: Int = 10
  private static let rowHeight: Double = 24
  private static let gap: Double = 6

  private var places: [Rect] = []
  /// The swatch that the keys were last on.
  private var lastCursor: Int = 0

  var idealHeight: Double {
    Double(colors.rows(of: Palette.columns).count) * (Palette.rowHeight + Palette.gap) - Palette.gap
  }

  override var control: Control? {
    let (chosen, texts, colors, places) = (chosen, texts, colors, places)
    let value = chosen.map { texts[$0] } ?? ""
    return makeControl(.list, label: ChooserPhrase.palette.text(), value: value)
      .withRows(min(texts.count, places.count), current: cursor, isChosen: { $0 == chosen }) {
        ($0.label, $0.frame) = (texts[$1], places[$1])
        ($0.spokenLabel, $0.help) = (HSVColor(colors[$1]).name, texts[$1])
      }
  }

  override func arrange(in env: BlockEnvironment) {
    let row = Row(cells: Palette.columns, gap: Palette.gap)
    places = colors.indices.map { index in
      let drop = Double(index / Palette.columns) * (Palette.rowHeight + Palette.gap)
      return row.cell(
        index % Palette.columns, in: frame.top(Palette.rowHeight).offsetBy(y: drop), env)
    }
  }

  override func draw(with pen: Pen) {
    let (env, chosen) = (pen.env, chosen)
    for (index, (color, place)) in zip(colors, places).enumerated() {
      pen.drawSwatch(color, in: place)
      guard index == chosen else { continue }
      let isDark = env.theme.panel.mixed(with: color, by: color.alpha).isDark
      pen.drawTick(at: place.center, color: isDark ? .white : .black)
    }
    guard pen.state.isFocused(self), places.indices.contains(cursor) else { return }
    pen.drawFocusRing(around: places[cursor], radius: pen.swatchRadius)
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    switch event {
    case .key(let press) where press.modifiers.isEmpty:
      let (across, cursor) = (Int(state.env.direction), cursor)
      let targets: [KeyPress.Key: Int] = [
        .left: cursor - across, .right: cursor + across, .up: cursor - Palette.columns,
        .down: cursor + Palette.columns, .home: 0, .end: colors.count - 1,
      ]
      return targets[press.key].map { choose(colors.indices.contains($0) ? $0 : cursor) }
        ?? super.handle(event, in: state)
    case .setValue(_, let values):
      guard values.count == 1, let color = Color(typed: values[0]) else { return .ignored }
      return texts.firstIndex(of: chooser.kind.text(of: color)).map(choose) ?? .ignored
    default: return super.handle(event, in: state)
    }
  }

  override func click(_ place: Int, by press: PointerPress, in state: BlockState) -> BlockReaction {
    if press.clickCount == 2, place == chosen, chooser.kind.isInline { return .answer(.submit) }
    _ = choose(place)
    return chooser.close(in: state)
  }

  override func chooseCurrent() { _ = choose(cursor) }

  private var colors: [Color] { chooser.kind.palette }
  private var texts: [String] { colors.map(chooser.kind.text) }
  private var cursor: Int { chosen ?? min(lastCursor, colors.count - 1) }

  /// A palette may have a colour twice, and the keys must get past the second.
  private var chosen: Int? {
    let texts = texts
    return ([lastCursor] + texts.indices).first { $0 < texts.count && texts[$0] == chooser.chosen }
  }

  override func place(at point: Point) -> Int? {
    places.firstIndex { $0.inset(by: -Palette.gap / 2).contains(point) }
  }

  private func choose(_ index: Int) -> BlockReaction {
    guard colors.indices.contains(index) else { return .handled }
    lastCursor = index
    return chooser.choose(text: texts[index])
  }
}
