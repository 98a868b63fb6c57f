/// What the library's own alerts and content tell the presenter, beyond what yours must.
public struct PresentationTraits {
  /// For an alert that is shown in a way of its own, whatever its caller's options say.
  package var adjustOptions: (inout AlertOptions) -> Void = { _ in }
  /// Checks a value without making its content. Only a value has it of which nobody could tell if
  /// its content were made when its turn is near.
  package var validate: (() throws(AlertError) -> Void)?
  /// Whether the content answers ``AlertEvent/attached``, and so needs no display.
  package var answersAtOnce: Bool = false
  /// The icon of a quiet alert's card, as the card's own module knows icons.
  package var icon: (any Sendable)?
  /// See ``ChangeableContent/apply(_:)``.
  package var apply: (@MainActor (AlertChange) throws(AlertError) -> Void)?
  /// Shows this value in the content that an earlier one made. Returns false if that is of another
  /// kind.
  package var replace: (@MainActor (AlertHandle) throws(AlertError) -> Bool)?
  /// For content that is made from its caller's state, which may have changed.
  package var reread: (@MainActor () -> Void)?
  /// Whether the content, as last laid out, shows the title in spite of ``LayoutSpace/titleBar``.
  /// The bar then names the program instead.
  package var repeatsTitle: Bool = false
  /// What kind of alert it is, such as "Question", for a title bar that has nothing better to say.
  package var kindName: String?
  /// Draws the icon for title bars and task bars in a square, which may show very small.
  package var drawIcon: (@MainActor (Rect, any Canvas) -> Void)?
  /// The parts that are no controls of the summary, but that a test may mask or click: texts, a
  /// countdown, and the rows in view.
  package var regions: @MainActor () -> [Control] = { [] }
  /// Whether it follows work, and asks nothing.
  package var isReport: Bool = false
  /// Whether no secret is typed into it, even if it is sensitive.
  package var takesNoSecret: Bool = false

  package init() {}
}
