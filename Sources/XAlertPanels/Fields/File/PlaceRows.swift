import XAlertCore

/// The side bar of folders that are one click away.
final class PlaceRows: RowTable {
  private let browser: FileBrowser
  private let box: PathBox
  /// The place that Return goes to while the bar has the focus.
  private var cursor: Int = 0

  init(_ browser: FileBrowser, box: PathBox) {
    (self.browser, self.box) = (browser, box)
    super.init(id: "places")
  }

  override var acceptsFocus: Bool { frame.width > 0 }
  override var focusOnClick: Block? { box }
  override var scrolls: Bool { acceptsFocus && super.scrolls }
  override var selection: RowSelection { RowSelection(count: browser.places.count, cursor: cursor) }
  override func didGainFocus() { cursor = current ?? 0 }

  override var control: Control? {
    let (places, current) = (browser.places, current)
    return listControl(
      label: FilePhrase.places.text(), chosenCount: 1,
      chosen: current.map { [places[$0].name] } ?? [], isChosen: { $0 == current },
      describe: { row, place in (row.label, row.isFocused) = (places[place].name, false) })
  }

  override func arrange(in env: BlockEnvironment) {
    pitch = FileRows.pitch(in: env)
    super.arrange(in: env)
  }

  override func drawRow(at index: Int, in row: Rect, with pen: Pen) {
    let (env, place) = (pen.env, browser.places[index])
    drawBand(
      row, at: index, fill: index == current ? env.theme.button : nil,
      ringWidth: pen.state.isFocused(self) ? 2 : nil, with: pen)
    let icon = env.mirrored(row.trimmed(leading: 10).leadingSquare(16), in: row)
    pen.draw(
      place.symbol, at: icon.center,
      color: index == current ? env.theme.text : env.theme.secondaryText)
    let label = env.mirrored(row.trimmed(leading: 36, trailing: 6), in: row)
    pen.draw(place.name, in: label, color: env.theme.text)
  }

  override func click(_ place: Int, by press: PointerPress, in state: BlockState) -> BlockReaction {
    go(to: place, in: state)
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    switch event {
    case .key(let press) where press.isPlain(.up, .down):
      cursor = (cursor + (press.key == .up ? -1 : 1)).clamped(0, browser.places.count - 1)
      showCursor()
      return .redraw
    case .key(let press) where press.isPlain(.return, .space):
      return go(to: cursor, in: state)
    case .activateChild(_, let index): return go(to: index, in: state)
    case .setValue(_, let names):
      let index = browser.places.firstIndex { [$0.name] == names || [$0.path.scriptName] == names }
      return index.map { go(to: $0, in: state) } ?? .ignored
    default: return super.handle(event, in: state)
    }
  }

  private var current: Int? { browser.places.firstIndex { $0.path == browser.folder } }

  private func go(to index: Int, in state: BlockState) -> BlockReaction {
    guard browser.places.indices.contains(index) else { return .handled }
    browser.go(to: browser.places[index].path)
    state.host.focus = box
    return .redraw
  }
}
