import XAlertCore

/// A form whose fields edit a value of your own. It answers with that value, and Cancel dismisses it.
///
/// Its builder runs again when the user edits a field, and when anything `@Observable` that it has
/// read changes. Buttons that are written outside of rows, columns and pages stand at the foot.
public struct AlertForm<Value: Sendable>: Presentable, Sendable {
  /// What is shown around the views. Its buttons show unless the builder has some for the foot.
  public var alert: Alert
  /// What the fields start with. In an update, it reaches those that the user has not edited.
  public var value: Value
  private let content: @MainActor (Value) -> AlertViews<Value>
  private var validators: [Recipe<Value>.Validator] = []

  /// A form with Cancel and OK, which `ok` renames.
  public init(
    _ title: String, message: String = "", icon: AlertIcon? = nil, editing value: Value,
    ok: String? = nil, @AlertBuilder<Value> content: @escaping @MainActor () -> AlertViews<Value>
  ) {
    self.init(title, message: message, icon: icon, editing: value, ok: ok) { _ in return content() }
  }

  /// The same, where `content` is given the value as it is edited.
  public init(
    _ title: String, message: String = "", icon: AlertIcon? = nil, editing value: Value,
    ok: String? = nil,
    @AlertBuilder<Value> content: @escaping @MainActor (Value) -> AlertViews<Value>
  ) {
    alert = Alert(title, message: message, icon: icon, buttons: [.cancel(), .ok(ok)])
    (self.value, self.content) = (value, content)
  }

  /// This form, with a check of the value that a button would answer with. With no errors, that
  /// goes through. If `validator` throws or takes over 30 seconds, the form stays open and says so.
  ///
  /// It runs off the main actor, and its task is cancelled if the user edits a field or cancels.
  public func validate(
    _ validator: @escaping @Sendable (Value) async throws -> [FormError<Value>]
  ) -> AlertForm {
    var form = self
    form.validators.append(validator)
    return form
  }

  /// Makes the panel. The presenter calls this, and it throws if the form is invalid.
  public func makeContent() throws(AlertError) -> any AlertContent<Value> {
    try Composer(recipe).makePanel()
  }

  /// Lets it take another form's place.
  public var presentationTraits: PresentationTraits { recipe.traits }

  private var recipe: Recipe<Value> {
    Recipe(alert: alert, start: value, validators: validators) { content($0 ?? value) }
  }
}

/// What a validator has against a form's value.
public struct FormError<Value>: @unchecked Sendable {
  let path: PartialKeyPath<Value>?
  public let message: String

  /// Shows below the field for that part, until that is edited.
  public init<Part>(_ part: KeyPath<Value, Part>, _ message: String) {
    (path, self.message) = (part, message)
  }

  /// Shows above the buttons.
  public init(_ message: String) {
    (path, self.message) = (nil, message)
  }
}
