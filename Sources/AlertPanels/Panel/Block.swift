import AlertCore

/// One row of a panel, or one control within a row. A panel is a column of blocks.
@MainActor
protocol Block: AnyObject {
  /// Its place in the panel.
  var frame: Rect { get set }
  /// The gap between it and the block above.
  var spacing: Double { get }
  /// What takes the pointer and the focus, in the order of Tab. Most blocks are their own one part.
  var parts: [any Block] { get }
  var acceptsFocus: Bool { get }
  /// Whether it looks different under the pointer.
  var showsHover: Bool { get }
  /// The area that takes the pointer.
  var hitArea: Rect { get }
  /// Whether a press and a release on it come to it as `activate`.
  var isClickable: Bool { get }
  /// Whether it has a use for all the width of a large window.
  var fillsWidth: Bool { get }
  var control: Control? { get }
  /// What gets the focus when it is clicked. With `nil`, the focus stays where it is.
  var focusOnClick: (any Block)? { get }
  /// Its label, if Alt and one of its letters should work it.
  var mnemonicLabel: MnemonicLabel? { get }

  /// The width that it would like, if that may be more than `standard`.
  func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double

  func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight

  /// Places its inside, once `frame` is set.
  func arrange(in env: BlockEnvironment)

  func draw(on canvas: any Canvas, in state: BlockState)

  /// The one of its parts that takes the pointer at `point`.
  func part(at point: Point) -> (any Block)?

  /// Scrolls within itself until `part` shows. Returns the area that must be in view while `part`
  /// takes the keys, or `nil` if that is none of its own.
  @discardableResult
  func bringIntoView(_ part: any Block, in env: BlockEnvironment) -> Rect?

  /// What the hint's line warns of while it has the focus.
  func warning(in context: AlertContext) -> String?

  /// Whether the wheel would move it, which otherwise scrolls a panel that is too small.
  func canScroll(by steps: Double) -> Bool

  /// Called when Tab brings the focus to it.
  func didGainFocus()

  /// Takes keys while it has the focus, and the pointer while that is on it or was pressed on it.
  func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction

  /// Takes a key that the focused part had no use for.
  func handleUnusedKey(_ press: KeyPress, in state: BlockState) -> BlockReaction
}

/// How a block asks for the alert to be answered.
enum BlockAction {
  case button(Int)
  /// A double click on a list's row, or a click on a toast.
  case submit
}

typealias BlockReaction = AlertReaction<BlockAction>

extension Block {
  var spacing: Double { 20 }
  var parts: [any Block] { [self] }
  var acceptsFocus: Bool { false }
  var showsHover: Bool { acceptsFocus }
  var hitArea: Rect { frame }
  var isClickable: Bool { false }
  var fillsWidth: Bool { false }
  var control: Control? { nil }
  var focusOnClick: (any Block)? { nil }
  var mnemonicLabel: MnemonicLabel? { nil }
  func canScroll(by steps: Double) -> Bool { false }
  func didGainFocus() {}
  func warning(in context: AlertContext) -> String? { nil }
  func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight { BlockHeight(0) }
  func part(at point: Point) -> (any Block)? { parts.last { $0.hitArea.contains(point) } }
  func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double { standard }
  func arrange(in env: BlockEnvironment) {}
  func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction { .ignored }
  func handleUnusedKey(_ press: KeyPress, in state: BlockState) -> BlockReaction { .ignored }

  func bringIntoView(_ part: any Block, in env: BlockEnvironment) -> Rect? {
    parts.includes(part) ? part.frame : nil
  }

  func activate(in state: BlockState) -> BlockReaction {
    handle(.activate(control: control?.id ?? ""), in: state)
  }
}

extension [any Block] {
  func includes(_ block: (any Block)?) -> Bool { contains { $0 === block } }

  /// Asks each in turn, until one has a use for the event.
  func firstReaction(_ ask: (any Block) -> BlockReaction) -> BlockReaction {
    reduce(.ignored) { $0.or(ask($1)) }
  }
}

extension AlertReaction {
  var isIgnored: Bool { if case .ignored = self { true } else { false } }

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

  func isFocused(_ block: any Block) -> Bool { showsFocus && host.focus === block }
  func isHovered(_ block: any Block) -> Bool { host.hovered === block }

  /// Whether a key may change a choice: it is neither held down nor meant for another window.
  func isDeliberate(_ press: KeyPress) -> Bool { !press.isRepeat && !context.isGuarded }
}
