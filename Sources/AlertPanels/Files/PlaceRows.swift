import AlertCore

/// The side bar of folders that are one click away.
final class PlaceRows: Block {
  private let browser: FileBrowser
  private let icons: FileIcons
  private let box: PathBox
  private var scroller: RowScroller = RowScroller()
  private var hovered: Int?
  private var pressed: Int?
  /// The place that Return goes to while the bar has the focus.
  private var cursor: Int = 0

  init(_ browser: FileBrowser, icons: FileIcons, box: PathBox) {
    (self.browser, self.icons, self.box) = (browser, icons, box)
  }

  override var acceptsFocus: Bool { frame.width > 0 }
  override var focusOnClick: Block? { box }
  override var scrolls: Bool { acceptsFocus && scroller.scrolls }
  override func canScroll(by steps: Double) -> Bool { scroller.canScroll(by: steps) }
  override func didGainFocus() { cursor = current ?? 0 }

  override var control: Control? {
    let (places, current) = (browser.places, current)
    var control = Control(
      .list, id: "places", label: FilePhrase.places.text(), frame: frame,
      value: current.map { places[$0].name } ?? "")
    let (first, pitch) = (scroller.rect(at: 0, isRightToLeft: false), scroller.pitch)
    control.children = Control.Children(count: places.count) {
      Control(
        .row, id: "places-row-\($0)", label: places[$0].name,
        frame: first.offsetBy(y: Double($0) * pitch), value: String($0 == current))
    }
    control.currentChild = cursor
    return control
  }

  override func arrange(in env: BlockEnvironment) {
    scroller.arrange(count: browser.places.count, pitch: FileRows.pitch(in: env), in: frame, env)
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    let (env, theme, radius) = (state.env, state.env.theme, min(8, state.env.radius))
    for index in scroller.shown where index < browser.places.count {
      let (place, row) = (
        browser.places[index], scroller.rect(at: index, isRightToLeft: env.isRightToLeft)
      )
      if index == current {
        canvas.fill(Path(row, radius: radius), with: theme.button)
      } else if index == hovered, state.isHovered(self) {
        canvas.fill(Path(row, radius: radius), with: theme.text.opacity(0.05))
      }
      if index == cursor, state.isFocused(self) {
        canvas.outline(row, radius: radius, with: theme.accent, width: 2)
      }
      let icon = Rect(x: row.x + 10, y: (row.center.y - 8).rounded(), width: 16, height: 16)
      icons.draw(place, in: env.mirrored(icon, in: row), on: canvas, env)
      let label = env.mirrored(row.trimmed(leading: 36, trailing: 6), in: row)
      env.draw(place.name, in: label, color: theme.text, on: canvas)
    }
    scroller.drawBar(for: self, on: canvas, in: state)
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    if scroller.take(event) { return .redraw }
    switch event {
    case .pointerMoved(let point):
      guard hovered != scroller.place(at: point) else { return .ignored }
      hovered = scroller.place(at: point)
    case .pointerDown(let press) where press.button == .primary:
      pressed = scroller.place(at: press.location)
    case .pointerUp(let point):
      if let pressed, pressed == scroller.place(at: point) { go(to: pressed, in: state) }
      pressed = nil
    case .key(let press) where press.modifiers.isEmpty && [.up, .down].contains(press.key):
      cursor = max(0, min(cursor + (press.key == .up ? -1 : 1), browser.places.count - 1))
      scroller.reveal(cursor)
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
    default: return .ignored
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
