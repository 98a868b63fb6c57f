import XAlertCore

/// Views side by side, from the leading edge. Pictures, buttons and short texts keep their own
/// width, and fields share the rest.
public struct AlertRow<Value: Sendable>: AlertView {
  public let body: AlertViews<Value>

  /// With no `alignment`, fields line up with each other and all else is centred.
  public init(
    alignment: AlertRowAlignment? = nil, @AlertBuilder<Value> content: () -> AlertViews<Value>
  ) {
    let views = content()
    body = AlertViews { [$0.place(.row(alignment, $0.nest(views)))] }
  }
}

/// Where views of different heights lie in an ``AlertRow``.
public enum AlertRowAlignment: Sendable {
  case top, center, bottom
}

/// Views one below another, as those of an alert are to begin with.
public struct AlertColumn<Value: Sendable>: AlertView {
  public let body: AlertViews<Value>

  public init(@AlertBuilder<Value> content: () -> AlertViews<Value>) {
    let views = content()
    body = AlertViews { [$0.place(.column($0.nest(views)))] }
  }
}

/// Takes the spare width of a row, or widens a gap in a column.
public struct AlertSpacer<Value: Sendable>: AlertView {
  public let body: AlertViews<Value> = AlertViews(View("space", Block()), .spacer)

  public init() {}
}

/// One page of a wizard, with Back and Next. It is passed over if all of its views are hidden.
public struct FormPage<Value: Sendable>: AlertView {
  public let body: AlertViews<Value>

  public init(
    _ title: String = "", message: String = "",
    @AlertBuilder<Value> content: () -> AlertViews<Value>
  ) {
    let views = content()
    body = AlertViews { [$0.add(AlertPage(title, message: message), showing: views)] }
  }
}
