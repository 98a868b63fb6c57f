/// Gathers the views of an alert. It takes `if`, `switch` and `for`.
@MainActor @resultBuilder
public enum AlertBuilder<Value: Sendable> {
  /// Takes a view.
  public static func buildExpression(_ view: some AlertView<Value>) -> AlertViews<Value> {
    view.body
  }

  /// Takes a button, which answers with the form's value unless it cancels.
  public static func buildExpression(_ button: AlertButton) -> AlertViews<Value> {
    AlertViews { $0.add(button) }
  }

  /// Puts views one after another.
  public static func buildBlock(_ views: AlertViews<Value>...) -> AlertViews<Value> {
    buildArray(views)
  }

  /// Takes a `for`.
  public static func buildArray(_ views: [AlertViews<Value>]) -> AlertViews<Value> {
    AlertViews { draft in views.flatMap { $0.add(draft) } }
  }

  /// Takes an `if`.
  public static func buildOptional(_ views: AlertViews<Value>?) -> AlertViews<Value> {
    views ?? buildArray([])
  }

  /// Takes one branch of an `if` or a `switch`.
  public static func buildEither(first views: AlertViews<Value>) -> AlertViews<Value> { views }

  /// Takes another branch.
  public static func buildEither(second views: AlertViews<Value>) -> AlertViews<Value> { views }
}
