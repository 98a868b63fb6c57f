/// Anything that the presenter can show: content itself, or a value that describes some.
public protocol Presentable<Response> {
  /// What the alert answers with.
  associatedtype Response

  /// Makes the content for one presentation.
  /// - Throws: If the value cannot be shown. The request then ends as failed.
  @MainActor func makeContent() throws(AlertError) -> any AlertContent<Response>

  /// Leave this to its default.
  @MainActor var presentationTraits: PresentationTraits { get }
}

extension Presentable {
  /// None.
  @MainActor public var presentationTraits: PresentationTraits { PresentationTraits() }
}

/// The inside of a panel. The presenter adds the panel, the backdrop, the motion and the queue.
///
/// All methods are called on the main actor, and never from within one another.
@MainActor
public protocol AlertContent<Response>: AnyObject, Presentable {
  /// What the alert answers with.
  associatedtype Response

  /// What the alert says and offers, for `xalert list`, `xalert press` and tests.
  /// It may be read before the first layout.
  var summary: AlertSummary { get }

  /// Places everything and returns the panel's size. Called again when the space changes.
  func layout(in space: LayoutSpace) -> Size

  /// Draws the content as last laid out, over the panel's background.
  func draw(on canvas: any Canvas, in context: AlertContext)

  /// Takes an event and says what should follow.
  func handle(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<Response>

  /// Called once, after the window has gone and before the completion handler.
  func didFinish(with outcome: AlertOutcome<Response>)
}

extension AlertContent {
  /// Does nothing.
  public func didFinish(with outcome: AlertOutcome<Response>) {}

  /// Content presents itself.
  public func makeContent() -> any AlertContent<Response> { self }
}

/// What content wants after an event.
public enum AlertReaction<Response> {
  /// The event meant nothing here. An ignored Escape dismisses the alert.
  case ignored
  /// The event was used, and nothing looks different.
  case handled
  /// Draw again, with the same layout.
  case redraw
  /// Lay out again, then draw.
  case relayout
  /// Close with this response. While the input guard is up, keys and clicks cannot answer.
  case answer(Response)
  /// Close with no response.
  case dismiss(DismissReason)

  /// The same reaction, with an answer replaced by what `transform` makes of it.
  package func flatMap<Other>(_ transform: (Response) -> AlertReaction<Other>) -> AlertReaction<
    Other
  > {
    switch self {
    case .ignored: .ignored
    case .handled: .handled
    case .redraw: .redraw
    case .relayout: .relayout
    case .answer(let response): transform(response)
    case .dismiss(let reason): .dismiss(reason)
    }
  }
}

extension AlertReaction: Sendable where Response: Sendable {}

/// What content needs to know to lay itself out.
public struct LayoutSpace {
  /// The largest panel that the monitor, or a resized window, has room for.
  public let maximumSize: Size
  /// The size of a window that has been resized, tiled or maximised. Content that returns it fills
  /// the window. A smaller panel is centred there, and a larger one is scaled down.
  public let windowSize: Size?
  /// The size of the whole monitor.
  package let monitorSize: Size
  /// The panel width that the caller or the user asked for.
  package let requestedWidth: Double?
  /// The sizes and the corner radius to use.
  public let style: AlertStyle
  /// The colours to use. Layout is repeated when they change.
  public let theme: Theme
  /// Whether the alert has a timeout, whose countdown the content may show.
  package let hasTimeout: Bool
  /// Shapes text and loads pictures.
  public let resources: any Resources
  /// The least height that the caller asked for.
  package internal(set) var requestedHeight: Double?
  /// Whether the window's frame shows the summary's title, so that the content need not.
  package internal(set) var titleBar: TitleBar = .absent

  /// The space for other content that lies inside this one's, in a box of `size`.
  package func narrowed(to size: Size) -> LayoutSpace {
    LayoutSpace(
      maximumSize: size, windowSize: nil, monitorSize: monitorSize, requestedWidth: size.width,
      style: style, theme: theme, hasTimeout: false, resources: resources)
  }
}
