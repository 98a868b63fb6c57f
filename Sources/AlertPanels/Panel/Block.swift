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
  /// The area that must be in view while it takes the keys.
  var keyArea: Rect { get }
  /// Whether it has a use for all the width of a large window.
  var fillsWidth: Bool { get }
  var control: Control? { get }
  /// What gets the focus when it is clicked. With `nil`, the focus stays where it is.
  var focusOnClick: (any Block)? { get }
  /// Its label, if Alt and one of its letters should work it.
  var caption: Caption? { get }

  /// The width that it would like, if that may be more than `standard`.
  func preferredWidth(standard: Double, in look: Look) -> Double

  func height(forWidth width: Double, in look: Look) -> BlockHeight

  /// Places its inside, once `frame` is set.
  func arrange(in look: Look)

  func draw(on canvas: any Canvas, in state: BlockState)

  /// Whether the wheel would move it, which otherwise scrolls a panel that is too small.
  func canScroll(by steps: Double) -> Bool

  /// Called when Tab brings the focus to it.
  func didGainFocus()

  /// Takes keys while it has the focus, and the pointer while that is on it or was pressed on it.
  func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction

  /// Takes a key that the focused part had no use for.
  func handleSpareKey(_ press: KeyPress, in state: BlockState) -> BlockReaction
}

/// A block's answer is the place of the button that it presses.
typealias BlockReaction = AlertReaction<Int>

extension Block {
  var spacing: Double { 20 }
  var parts: [any Block] { [self] }
  var acceptsFocus: Bool { false }
  var showsHover: Bool { acceptsFocus }
  var hitArea: Rect { frame }
  var keyArea: Rect { frame }
  var fillsWidth: Bool { false }
  var control: Control? { nil }
  var focusOnClick: (any Block)? { nil }
  var caption: Caption? { nil }
  func canScroll(by steps: Double) -> Bool { false }
  func didGainFocus() {}
  func preferredWidth(standard: Double, in look: Look) -> Double { standard }
  func arrange(in look: Look) {}
  func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction { .ignored }
  func handleSpareKey(_ press: KeyPress, in state: BlockState) -> BlockReaction { .ignored }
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
  let look: Look
  let context: AlertContext
  let focus: Focus
  let hovered: (any Block)?
  /// Asks a clipboard for text, on behalf of a field.
  var paste: (Clipboard, TextField) -> Void = { _, _ in }

  func isFocused(_ block: any Block) -> Bool { focus.current === block }
  func isHovered(_ block: any Block) -> Bool { hovered === block }

  /// Whether a key may change a choice: it is neither held down nor meant for another window.
  func isDeliberate(_ press: KeyPress) -> Bool { !press.isRepeat && !context.isGuarded }
}
