import XAlertCore

/// The side bar of folders that are one click away.
final class PlaceRows: RowTable {
  private let browser: FileBrowser
  private let icons: FileIcons
  private let box: PathBox
  /// The place that Return goes to while the bar has the focus.
  private var cursor: Int = 0

  init(_ browser: FileBrowser, icons: FileIcons, box: PathBox) {
    (self.browser, self.icons, self.box) = (browser, icons, box)
  }

  override var acceptsFocus: Bool { frame.width > 0 }
  override var focusOnClick: Block? { box }
  override var scrolls: Bool { acceptsFocus && super.scrolls }
  override var selection: RowSelection { RowSelection(count: browser.places.count, cursor: cursor) }
  override func didGainFocus() { cursor = current ?? 0 }

  override var control: Control? {
    let (places, current) = (browser.places, current)
    return listControl(
      id: "places", label: FilePhrase.places.text(), chosenCount: 1,
      chosen: current.map { [places[$0].name] } ?? [], isChosen: { $0 == current },
      describe: { row, place in (row.label, row.isFocused) = (places[place].name, false) })
  }

  override func arrange(in env: BlockEnvironment) {
    pitch = FileRows.pitch(in: env)
    super.arrange(in: env)
  }

  override func drawRow(at index: Int, in row: Rect, on canvas: any Canvas, in state: BlockState) {
    let (env, place) = (state.env, browser.places[index])
    drawBand(
      row, at: index, fill: index == current ? env.theme.button : nil,
      ringWidth: state.isFocused(self) ? 2 : nil, on: canvas, in: state)
    let icon = Rect(x: row.x + 10, y: (row.center.y - 8).rounded(), width: 16, height: 16)
    icons.draw(place, in: env.mirrored(icon, in: row), on: canvas, env)
    let label = env.mirrored(row.trimmed(leading: 36, trailing: 6), in: row)
    env.draw(place.name, in: label, color: env.theme.text, on: canvas)
  }

  override func click(at place: Int, by press: PointerPress, in state: BlockState) -> BlockReaction
  {
    go(to: place, in: state)
    return .redraw
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    switch event {
    case .key(let press) where press.modifiers.isEmpty && [.up, .down].contains(press.key):
      cursor = max(0, min(cursor + (press.key == .up ? -1 : 1), browser.places.count - 1))
      showCursor()
    case .key(let press) where press.modifiers.isEmpty && [.return, .space].contains(press.key):
      go(to: cursor, in: state)
    case .activateChild(_, let index): go(to: index, in: state)
    case .setValue(_, let names):
      guard
        let index = browser.places.firstIndex(where: {
          [$0.name] == names || [$0.path.text] == names
        })
      else { return .ignored }
      go(to: index, in: state)
    default: return super.handle(event, in: state)
    }
    return .redraw
  }

  private var current: Int? { browser.places.firstIndex { $0.path == browser.folder } }

  private func go(to index: Int, in state: BlockState) {
    guard browser.places.indices.contains(index) else { return }
    browser.go(to: browser.places[index].path)
    state.host.focus = box
  }
}
