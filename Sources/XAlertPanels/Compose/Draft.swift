import XAlertCore

/// Gathers one run of a builder into an ``Alert``, so that the panel's own rules apply to it.
@MainActor
final class Draft<Value: Sendable> {
  private static var longest: Double { 10_000 }

  /// What the fields start with, and the same as it has been edited.
  let start: Value?
  let current: Value?
  let composer: Composer<Value>
  /// What holds for the view that is being added.
  var isHidden: Bool = false
  var isDisabled: Bool = false
  var initialFocus: String?
  private(set) var register: FieldRegister
  /// Those of the fields that are not hidden.
  private(set) var bindings: [FieldBinding<Value>] = []
  private var isNested: Bool = false
  private var allBindings: [FieldBinding<Value>] = []
  private var fields: [AlertField] = []
  private var pages: [AlertPage] = []
  private var footButtons: [AlertButton] = []
  private var placedButtons: [AlertButton] = []
  private var controlCounts: [String: Int] = [:]
  private var fault: AlertError?

  init(start: Value?, current: Value?, register: FieldRegister, composer: Composer<Value>) {
    (self.start, self.current, self.register, self.composer) = (start, current, register, composer)
  }

  // MARK: For views

  /// The value, for something that cannot do without one.
  func value(for user: String) -> Value? {
    if current == nil { refuse("\(user) needs a value to work on; use an AlertForm") }
    return current
  }

  func length(_ length: Double) -> Double {
    if (0...Draft.longest).contains(length) { return length }
    refuse("a view's width or height is \(length); give one from 0 to 10,000")
    return 0
  }

  /// Whether a text of `count` bytes is within its limit. If not, the alert is invalid.
  func admits(_ name: String, count: Int, limit: Int) -> Bool {
    if count > limit {
      refuse("the \(name) is longer than the limit of \(limit >> 20) MiB; shorten it")
    }
    return count <= limit
  }

  /// `stem` for the first control of its kind, and then `stem-2` and so on.
  func controlID(_ stem: String) -> String {
    let number = controlCounts[stem, default: 0] + 1
    controlCounts[stem] = number
    return number == 1 ? stem : "\(stem)-\(number)"
  }

  func setting<Result>(
    _ flag: ReferenceWritableKeyPath<Draft, Bool>, to value: Bool, _ body: () -> Result
  ) -> Result {
    let old = exchange(&self[keyPath: flag], with: value)
    defer { self[keyPath: flag] = old }
    return body()
  }

  func nest(_ views: AlertViews<Value>) -> [BodyView] {
    setting(\.isNested, to: true) { views.add(self) }
  }

  func place(_ kind: BodyView.Kind) -> BodyView {
    if case .leaf(_, _, let words) = kind {
      _ = admits("text", count: words.utf8.count, limit: Alert.textLimit)
    }
    return BodyView(kind: kind, isHidden: isHidden)
  }

  func id(of path: PartialKeyPath<Value>, given: String?, label: String) -> String {
    given
      ?? register.id(
        of: path, turn: allBindings.count { $0.path == path }, label: label,
        taken: Set(allBindings.map(\.id)))
  }

  func add(_ field: AlertField, _ binding: FieldBinding<Value>) -> BodyView {
    var field = field
    (field.isHidden, field.isDisabled) = (isHidden, isDisabled)
    // Nobody could fill it in.
    if isDisabled { field.isRequired = false }
    fields.append(field)
    allBindings.append(binding)
    if !isHidden { bindings.append(binding) }
    return place(.field(id: field.id))
  }

  func add(_ page: AlertPage, showing views: AlertViews<Value>) -> BodyView {
    if isNested { refuse("a FormPage lies within a row, a column or a page; move it out") }
    var page = page
    let outside = exchange(&fields, with: [])
    let children = nest(views)
    page.fields = exchange(&fields, with: outside)
    page.isOnRoute =
      !isHidden
      && (children.isEmpty ? !page.message.string.isEmpty : children.contains { $0.shows })
    pages.append(page)
    return place(.page(pages.count - 1, children))
  }

  /// With no `giving`, it answers with the form's value as it is.
  func add(_ button: AlertButton, giving: Giving<Value>? = nil) -> [BodyView] {
    guard !isNested, button.effect == nil else {
      return addSlot(for: button, giving: giving).map { [place(.button(slot: $0))] } ?? []
    }
    if !isHidden { footButtons.append(prepared(button, giving)) }
    return []
  }

  /// Adds a button that does not stand at the foot, unless it is hidden.
  func addSlot(for button: AlertButton, giving: Giving<Value>?) -> Int? {
    guard !isHidden else { return nil }
    var button = prepared(button, giving)
    button.slot = placedButtons.count
    placedButtons.append(button)
    return button.slot
  }

  // MARK: The alert

  func finish(_ recipe: Recipe<Value>, showing views: [BodyView]) throws(AlertError)
    -> Edition<Value>
  {
    if let fault { throw fault }
    var alert = recipe.alert
    guard alert.memory == nil else {
      throw refusal("the answer of a composed alert cannot be remembered; use an Alert or a Prompt")
    }
    let gone = register.departed(from: fields + pages.flatMap(\.fields))
    if pages.isEmpty { fields += gone } else { pages[pages.count - 1].fields += gone }
    (alert.fields, alert.pages) = (fields, pages)
    alert.initialFocus = initialFocus ?? alert.initialFocus
    alert.body = views.allSatisfy(\.isPlainForm) ? [] : views
    giveButtons(to: &alert)
    let respond: @MainActor (AlertAnswer, AlertButton) -> Value? = {
      [start, bindings] answer, button in
      let value = start.map { bindings.applied(to: $0, answer.entries) }
      if let giving = button.origin as? Giving<Value> { return giving.response(value) }
      return answer.isAccepted ? value : nil
    }
    if case let validators = recipe.validators, !validators.isEmpty {
      alert.finalCheck = { [bindings] in
        Draft.validator(of: respond($0, $1), by: validators, bindings: bindings)
      }
    }
    try alert.validate()
    return Edition(alert: alert, respond: respond)
  }

  /// A button among the views takes the place of the alert's own only if it does the same, and no
  /// page turns it away.
  private func giveButtons(to alert: inout Alert) {
    var placed = placedButtons
    let lasting = pages.isEmpty ? Array(placed.indices) : []
    let submitters = lasting.filter { placed[$0].needsFields && placed[$0].role != .cancel }
    let hasCancel = lasting.contains { placed[$0].role == .cancel }
    let own = alert.buttons.filter { $0.role == .cancel ? !hasCancel : submitters.isEmpty }
    let foot = footButtons.isEmpty ? own.map { prepared($0, nil) } : footButtons
    // Return in a field would otherwise fall to Cancel, and throw the typing away.
    if !allBindings.isEmpty, !(foot + placed).contains(where: \.isDefault),
      foot.allSatisfy({ $0.role == .cancel })
    {
      alert.impliesDefaultButton = false
      if submitters.count == 1, placed[submitters[0]].role == .normal {
        placed[submitters[0]].isDefault = true
      }
    }
    alert.buttons = foot + placed
  }

  nonisolated private static func validator(
    of value: Value?, by validators: [Recipe<Value>.Validator], bindings: [FieldBinding<Value>]
  ) -> Alert.Validator {
    { _ in
      guard let value else { return [:] }
      var errors: [FormError<Value>] = []
      for validator in validators where errors.isEmpty { errors = try await validator(value) }
      // No field has an empty id, so that one stands for the whole form.
      let messages = errors.map { error in
        (bindings.first { $0.path == error.path }?.id ?? "", error.message)
      }
      return Dictionary(messages) { $0 + "\n" + $1 }
    }
  }

  private func prepared(_ button: AlertButton, _ giving: Giving<Value>?) -> AlertButton {
    var button = button
    button.origin = giving
    button.isEnabled = button.isEnabled && !isDisabled
    // The value that it answers with must be whole.
    if giving == nil, button.effect == nil { button.needsFields = true }
    return button
  }

  private func refuse(_ description: String) { fault = fault ?? refusal(description) }
}
