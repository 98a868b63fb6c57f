import XAlertCore

/// One row of a panel, or one control within a row. A panel is a column of blocks.
@MainActor
class Block {
  /// The name of its control, for scripts and screen readers.
  final let id: String
  /// Its place in the panel.
  final var frame: Rect = .zero
  /// The id of the ``View`` that it shows, and whether that is hidden.
  final var viewID: String = ""
  final var isHidden: Bool = false
  /// The gap between it and the block above.
  var spacing: Double { 20 }
  /// The blocks that it lays out, which are prepared with it and get the keys that go unused.
  var blocks: [Block] { [] }
  /// What takes the pointer and the focus, in the order of Tab. Most blocks are their own one part.
  var parts: [Block] { [self] }
  var acceptsFocus: Bool { false }
  /// Whether it looks different under the pointer.
  var showsHover: Bool { acceptsFocus || isClickable }
  /// The area that takes the pointer.
  var hitArea: Rect { frame }
  /// Whether a press and a release on it come to it as `activate`.
  var isClickable: Bool { false }
  /// Whether it has a use for all the width of a large window.
  var fillsWidth: Bool { false }
  /// Whether it holds more than it shows.
  var scrolls: Bool { false }
  /// Whether a panel that has no room for it should scroll, sooner than squeeze its other blocks.
  var scrollsWithPanel: Bool { false }
  /// Whether it stays above the buttons while the rest of a panel scrolls.
  var staysInSight: Bool { false }
  /// Whether its controls are a caller's own, whose ids give way to the panel's.
  var isGuest: Bool { false }
  /// The message that shows below it.
  var error: String?
  var control: Control? { nil }
  /// Its `control`, unless it stands for several.
  var controls: [Control] { control.map { [$0] } ?? [] }
  /// What it shows at a glance, for a screen reader to announce.
  var statusLine: String? { nil }
  /// What gets the focus when it is clicked. With `nil`, the focus stays where it is.
  var focusOnClick: Block? { acceptsFocus && !isClickable ? self : nil }
  /// Its label, if Alt and one of its letters should work it.
  var mnemonicLabel: MnemonicLabel? { nil }

  init(id: String = "") { self.id = id }

  final func makeControl(_ role: Control.Role, label: String, value: String? = nil) -> Control {
    Control(role, id: id, label: label, frame: frame, value: value)
  }

  /// The width that it would like, if that may be more than `standard`.
  func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double { standard }

  /// Called on every block of a column once its width is known, before any is asked for its height.
  func prepare(forWidth width: Double, in env: BlockEnvironment) {
    for block in blocks { block.prepare(forWidth: width, in: env) }
  }

  func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight { BlockHeight(0) }

  /// Places its inside, once `frame` is set.
  func arrange(in env: BlockEnvironment) {}

  final func arrange(at place: Rect, in env: BlockEnvironment) {
    frame = place
    arrange(in: env)
  }

  /// A block that only holds others draws them.
  func draw(with pen: Pen) {
    for part in parts where part !== self { part.draw(with: pen) }
  }

  /// What it shows, for a screen that has only text. A part that shows nothing there gets no focus.
  func outline(in state: BlockState) -> [Outline.Item] {
    parts.filter { $0 !== self }.outline(in: state)
  }

  /// The one of its parts that takes the pointer at `point`.
  func part(at point: Point) -> Block? { parts.last { $0.hitArea.contains(point) } }

  /// Scrolls within itself until `part` shows. Returns the area that must be in view while `part`
  /// takes the keys, or `nil` if that is none of its own.
  @discardableResult
  func bringIntoView(_ part: Block, in env: BlockEnvironment) -> Rect? {
    parts.includes(part) ? part.frame : nil
  }

  /// What the hint's line warns of while it has the focus.
  func warning(in context: AlertContext) -> String? { nil }

  /// Where an input method's text would go while it has the focus, if it takes any.
  func textCaret(in state: BlockState) -> Rect? { nil }

  /// Whether the wheel would move it, which otherwise scrolls a panel that is too small.
  func canScroll(by steps: Double) -> Bool { false }

  /// Called when Tab brings the focus to it.
  func didGainFocus() {}

  /// Takes keys while it has the focus, and the pointer while that is on it or was pressed on it.
  func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction { .ignored }

  /// Takes a key that the focused part had no use for.
  func handleUnusedKey(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    blocks.firstReaction { $0.handleUnusedKey(press, in: state) }
  }

  final func activate(in state: BlockState) -> BlockReaction {
    handle(.activate(control: control?.id ?? ""), in: state)
  }
}

/// How a block asks for the alert to be answered.
enum BlockAction {
  case button(Int)
  /// A double click on a list's row, or a click on a toast.
  case submit
}

typealias BlockReaction = AlertReaction<BlockAction>

extension [Block] {
  func includes(_ block: Block?) -> Bool { contains { $0 === block } }

  /// Asks each in turn, until one has a use for the event.
  func firstReaction(_ ask: (Block) -> BlockReaction) -> BlockReaction {
    reduce(.ignored) { $0.or(ask($1)) }
  }
}

extension AlertReaction {
  var isIgnored: Bool { if case .ignored = self { true } else { false } }

  /// Of several reactions to one event, the heaviest covers the others.
  var weight: Int {
    switch self {
    case .ignored: 0
    case .handled: 1
    case .redraw: 2
    case .relayout: 3
    case .answer, .dismiss: 4
    }
  }

  /// `other`, if the event has been ignored so far.
  func or(_ other: @autoclosure () -> Self) -> Self { isIgnored ? other() : self }
}

/// How tall a block wants to be, and how far it gives way on a small screen.
struct BlockHeight {
  /// The height with room to spare.
  var ideal: Double
  /// The height that it shrinks to first, by scrolling.
  var compact: Double
  /// The height that it shrinks to as a last resort. Zero hides it.
  var minimum: Double
  /// Whether it takes the spare height of a large window.
  var grows: Bool
  /// Whether it is a text that scrolls. Those give way before any other block, the tallest first.
  var isElastic: Bool = false
  /// Whether it goes below its compact height only when all others are at their least.
  var givesWayLast: Bool = false

  init(_ ideal: Double, compact: Double? = nil, minimum: Double? = nil, grows: Bool = false) {
    self.grows = grows
    self.ideal = ideal
    self.compact = min(ideal, compact ?? ideal)
    self.minimum = min(self.compact, minimum ?? self.compact)
  }
}

/// What a block needs to know as it draws or takes an event.
@MainActor
struct BlockState {
  let env: BlockEnvironment
  let context: AlertContext
  let host: BlockHost
  let showsFocus: Bool

  func isFocused(_ block: Block) -> Bool {
    showsFocus && (host.focus === block || host.popup?.focus === block)
  }

  func isHovered(_ block: Block) -> Bool { host.hovered === block }

  /// Where the primary button went down on `block`, for as long as it stays down.
  func dragStart(on block: Block) -> Point? {
    host.pressed?.part === block ? host.pressed?.start : nil
  }

}
