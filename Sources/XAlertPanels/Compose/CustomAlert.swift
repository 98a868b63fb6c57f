import XAlertCore

/// An alert that is composed of views, and answers with the value of a ``ValueButton`` or of an
/// ``AlertEmbed``. Any other button dismisses it. For fields, use an ``AlertForm``.
///
/// Its builder runs again when anything `@Observable` that it has read changes. Buttons that are
/// written outside of rows and columns stand at the foot.
public struct CustomAlert<Value: Sendable>: Presentable, Sendable {
  /// What is shown around the views. Its Cancel shows unless the builder has buttons for the foot.
  public var alert: Alert
  private let content: @MainActor () -> AlertViews<Value>

  public init(
    _ title: String = "", message: String = "", icon: AlertIcon? = nil,
    @AlertBuilder<Value> content: @escaping @MainActor () -> AlertViews<Value>
  ) {
    alert = Alert(title, message: message, icon: icon, buttons: [.cancel()])
    self.content = content
  }

  /// Makes the panel. The presenter calls this, and it throws if the alert is invalid.
  public func makeContent() throws(AlertError) -> any AlertContent<Value> {
    try Composer(recipe).makePanel()
  }

  /// Lets it take another one's place.
  public var presentationTraits: PresentationTraits { recipe.traits }

  private var recipe: Recipe<Value> { Recipe(alert: alert, start: nil) { _ in content() } }
}
