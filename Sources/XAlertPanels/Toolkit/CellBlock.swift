import XAlertCore

/// A block of cells, such as rows, days or swatches. It follows which one the pointer is on, and a
/// click counts only if it is pressed and released on the same one.
class CellBlock: Block {
  /// The cell that the pointer went down on, and how.
  final var pressed: (cell: AnyHashable, press: PointerPress)?
  final var hovered: Int?

  override var showsHover: Bool { true }

  func place(at point: Point) -> Int? { nil }
  /// What a cell is known by between a press and its release, whatever comes or goes meanwhile.
  func identity(at place: Int) -> AnyHashable { place }
  func click(_ place: Int, by press: PointerPress, in state: BlockState) -> BlockReaction {
    .handled
  }

  final func isHovered(_ place: Int, in state: BlockState) -> Bool {
    place == hovered && state.isHovered(self)
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    switch event {
    case .pointerMoved(let point):
      guard hovered != place(at: point) else { return .ignored }
      hovered = place(at: point)
    case .pointerDown(let press) where press.button == .primary:
      pressed = place(at: press.location).map { (identity(at: $0), press) }
    case .pointerUp(let point):
      guard let (cell, press) = pressed.take(), let place = place(at: point),
        identity(at: place) == cell
      else { return .handled }
      return click(place, by: press, in: state)
    case .pointerCancelled: pressed = nil
    default: return .ignored
    }
    return .redraw
  }
}

extension Control {
  /// This control with rows as its children, which `describe` finishes only when they are asked for.
  func withRows(
    _ count: Int, current: Int?, isChosen: @escaping @Sendable (_ place: Int) -> Bool,
    describe: @escaping @Sendable (_ row: inout Control, _ place: Int) -> Void
  ) -> Control {
    var control = self
    control.currentChild = current
    control.children = Children(count: count, isChosen: isChosen) { [id] place in
      var row = Control(.row, id: "\(id)-row-\(place)", label: "", frame: .zero)
      row.value = String(isChosen(place))
      describe(&row, place)
      return row
    }
    return control
  }
}
