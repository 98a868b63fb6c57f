import XAlertCore

/// What a caller says about a field whose value is typed, or picked from a `Chooser`.
protocol ChooserKind: FieldKind {
  /// Whether the chooser always shows. If not, it is a popup.
  var isInline: Bool { get }
  var startText: String { get }
  var placeholder: String { get }

  func reading(of typed: String) -> ChooserReading
  @MainActor func makeChooser(id: String) -> Chooser
}

extension ChooserKind {
  @MainActor func makeField(id: String) -> Field { ChooserField(self, id: id) }
}

/// What typed text comes to.
enum ChooserReading {
  /// The value in the one form in which it is answered.
  case value(String)
  case fault(String)
}

/// A calendar or a colour picker. The field's text is the value, which this shows and changes.
class Chooser: Block {
  private static let popupPadding: Double = 10

  weak var field: ChooserField?

  /// Returns false if `kind` needs another chooser.
  func update(to kind: any ChooserKind) -> Bool { false }

  /// Follows the field's value, which is `nil` while the box is empty or wrong.
  func show(_ value: String?) {}

  /// Takes Up, Down, Page Up or Page Down from the box.
  func steer(by press: KeyPress) -> BlockReaction { .ignored }

  /// The value as a screen reader should say it after `steer`.
  var valueInWords: String? { nil }

  /// A few words for the far end of the box.
  func note(on typed: String) -> String? { nil }

  final func choose(text: String) -> BlockReaction { field?.choose(text) ?? .ignored }

  /// Closes its popup, if it is in one.
  final func close(in state: BlockState) -> BlockReaction {
    state.host.popup?.content === self ? state.host.closePopup() : .redraw
  }

  /// What may be meant by the start of a value, the likeliest first.
  func suggestions(for typed: String) -> [String] { [] }
  /// The value as a colour, if it is one.
  var swatch: Color? { nil }
  /// Whether the box has a picture at its trailing end.
  var hasSymbol: Bool { true }
  func drawSymbol(at centre: Point, with pen: Pen) {}

  func innerHeight(in env: BlockEnvironment) -> BlockHeight { BlockHeight(0) }
  final var innerFrame: Rect { frame.inset(by: padding) }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    max(standard, (15 * env.lineHeight()).rounded(.up))
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    let inner = innerHeight(in: env)
    return BlockHeight(inner.ideal + 2 * padding, compact: inner.compact + 2 * padding)
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    event == .closeRequested ? field?.revert() ?? .ignored : .ignored
  }

  private var padding: Double { field?.isInline == false ? Chooser.popupPadding : 0 }
}

/// A part of a chooser that takes the focus. What is typed at it goes to the field's box.
class ChooserPart<Owner: Chooser>: CellBlock {
  unowned let chooser: Owner

  init(_ name: String, of chooser: Owner) {
    self.chooser = chooser
    super.init(id: "\(chooser.id)-\(name)")
  }

  override var acceptsFocus: Bool { true }

  /// Makes what it shows the field's value, for Space and for a popup's Return.
  func chooseCurrent() {}

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    guard case .key(let press) = event, let field = chooser.field else {
      return super.handle(event, in: state)
    }
    let isReturn = press.isPlain(.return) && !field.isInline
    guard press.key == .space || isReturn else { return field.type(press, in: state) }
    // The key that opened the popup may still be down.
    guard !press.isRepeat else { return .handled }
    chooseCurrent()
    return chooser.close(in: state)
  }
}
