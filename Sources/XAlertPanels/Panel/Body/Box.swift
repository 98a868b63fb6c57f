import XAlertCore

/// The place of one view in a composed alert: a row, a column, or the room around a single block.
final class Box: Stack, ViewBlock {
  /// How it takes its width.
  enum Shape: Sendable {
    case row(AlertRowAlignment?)
    case column
    /// As wide as its block prefers, whatever the room.
    case fixed
    case filling
    case spacer
    case field
    case button
    case guest
    case text(StyledText, isHeading: Bool)
    /// Text of blocks, which fills its room.
    case document

    var isText: Bool {
      switch self {
      case .text, .document: true
      default: false
      }
    }

    func gap(after previous: Shape?) -> Double {
      switch (previous, self) {
      case (.text, .text(_, isHeading: false)): 6
      case (.field, .field): 14
      default: 16
      }
    }
  }

  struct Model {
    let shape: Shape
    let views: [View]
    let gap: Double
    let width: Double?
  }

  private typealias Span = (least: Double, most: Double)

  private static let rowGap: Double = 12
  /// The least that a row leaves to a view which could use any width.
  private static let narrowest: Double = 120

  private var model: Model
  /// Of the views of a row, or of the one view that is narrower than its box.
  private var cells: [(width: Double, wish: BlockHeight)] = []

  init(_ model: Model) { self.model = model }

  func update(to new: Model) -> Bool {
    model = new
    show(new.views)
    return true
  }

  override var spacing: Double { model.gap }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    switch model.shape {
    case .row: max(standard, span(within: standard, in: env).least)
    default:
      model.width.map { max(standard, $0) } ?? super.preferredWidth(standard: standard, in: env)
    }
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    switch model.shape {
    case .spacer: return BlockHeight(1)
    case .row:
      cells = zip(boxes, widths(in: ownWidth(within: width, in: env), env)).map {
        ($1, $0.height(forWidth: $1, in: env))
      }
      func most(_ part: KeyPath<BlockHeight, Double>) -> Double {
        cells.map { $0.wish[keyPath: part].rounded(.up) }.max() ?? 0
      }
      return BlockHeight(
        most(\.ideal), compact: most(\.compact), minimum: most(\.minimum),
        grows: cells.contains { $0.wish.grows })
    default: return super.height(forWidth: ownWidth(within: width, in: env), in: env)
    }
  }

  override func arrange(in env: BlockEnvironment) {
    let size = Size(width: ownWidth(within: frame.width, in: env), height: frame.height)
    if size.width < frame.width { frame = env.headingPlace(for: size, in: frame) }
    guard case .row(let wanted) = model.shape else { return super.arrange(in: env) }
    let share: Double =
      switch wanted ?? usualAlignment {
      case .top: 0
      case .center: 0.5
      case .bottom: 1
      }
    var x = frame.x
    for (box, cell) in zip(boxes, cells) {
      let height = cell.wish.grows ? frame.height : min(frame.height, cell.wish.ideal.rounded(.up))
      let y = frame.y + ((frame.height - height) * share).rounded(.down)
      let place = Rect(x: x, y: y, width: cell.width, height: height)
      box.arrange(at: env.mirrored(place, in: frame), in: env)
      x += cell.width + Box.rowGap
    }
  }

  /// A text takes the pointer across the whole panel, which in a row is not all its own.
  override func part(at point: Point) -> Block? {
    var near = blocks
    if case .row = model.shape {
      near = near.filter { abs($0.frame.center.x - point.x) <= ($0.frame.width + Box.rowGap) / 2 }
    }
    return near.compactMap { $0.part(at: point) }.last
  }

  private var boxes: [Box] { blocks.compactMap { $0 as? Box } }

  /// A field has its label above it and a message below, so a button lines up with its foot.
  private var usualAlignment: AlertRowAlignment {
    let shapes = boxes.map(\.model.shape)
    let fields = shapes.count { if case .field = $0 { true } else { false } }
    let hasButton = shapes.contains { if case .button = $0 { true } else { false } }
    return fields > 0 && hasButton ? .bottom : fields > 1 ? .top : .center
  }

  /// How much of `room` it takes.
  private func ownWidth(within room: Double, in env: BlockEnvironment) -> Double {
    switch model.shape {
    case .fixed, .button, .guest: min(room, span(within: room, in: env).most)
    default: min(room, model.width ?? room)
    }
  }

  private func span(within room: Double, in env: BlockEnvironment) -> Span {
    func exactly(_ width: Double) -> Span { (width.rounded(.up), width.rounded(.up)) }
    if let width = model.width { return exactly(width) }
    let any: Span = (Box.narrowest, .infinity)
    switch model.shape {
    case .row:
      let gaps = Box.rowGap * Double(max(0, boxes.count - 1))
      return boxes.map { $0.span(within: room, in: env) }
        .reduce((gaps, gaps)) { ($0.least + $1.least, $0.most + $1.most) }
    case .column:
      return boxes.map { $0.span(within: room, in: env) }
        .reduce((0, 0)) { (max($0.least, $1.least), max($0.most, $1.most)) }
    case .fixed: return exactly(super.preferredWidth(standard: 0, in: env))
    case .button: return exactly(max(40, super.preferredWidth(standard: 0, in: env) + 12))
    case .guest:
      let width = (blocks.first as? AccessoryBlock)?.measure(forWidth: room, in: env).width ?? 0
      return width == room ? any : exactly(width)
    case .text(let text, _) where text.string.utf8.count <= 400:
      let style = TextStyle(size: env.style.messageSize)
      let line = env.space.resources.layout(text.printable, style: style, width: nil)
      let width = line.size.width.rounded(.up) + 1
      return (min(Box.narrowest, width), width)
    case .spacer: return (0, .infinity)
    case .text, .document, .field, .filling: return any
    }
  }

  /// Each view gets its least. What is left goes in even shares to those that can use it, and only
  /// then to spacers.
  private func widths(in room: Double, _ env: BlockEnvironment) -> [Double] {
    let (boxes, room) = (boxes, max(0, room - Box.rowGap * Double(boxes.count - 1)))
    let spans = boxes.map { $0.span(within: room, in: env) }
    var widths = spans.map(\.least)
    let least = widths.reduce(0, +)
    guard least <= room else { return widths.map { max(1, ($0 * room / least).rounded(.down)) } }
    let spacers = boxes.indices.filter {
      if case .spacer = boxes[$0].model.shape { true } else { false }
    }
    let others = boxes.indices.filter { !spacers.contains($0) }
      .sorted { spans[$0].most - spans[$0].least < spans[$1].most - spans[$1].least }
    var spare = room - least
    for takers in [others, spacers] {
      for (done, index) in takers.enumerated() {
        let share = (spare / Double(takers.count - done)).rounded(.down)
        let taken = min(share, spans[index].most - spans[index].least)
        widths[index] += taken
        spare -= taken
      }
    }
    return widths
  }
}
