/// Which page and fields of a form show, and what is wrong with them. It knows no canvas.
@MainActor
struct FormState {
  private typealias Finding = (value: FieldValue?, message: String?)

  /// A form with no pages has one.
  private(set) var pages: [AlertPage] = []
  private(set) var page: Int = 0
  /// What is wrong with the form as a whole.
  var notice: String?
  /// The ids of the fields that belong to the buttons which use them.
  private(set) var reserved: Set<String> = []
  private var inputs: [String: Field] = [:]
  private var visibility: Visibility = Visibility()
  private var hidden: Set<String> = []
  /// What each field's check said of its value, and what the caller or a validator did.
  private var checks: [String: Finding] = [:]
  private var refusals: [String: Finding] = [:]
  /// The fields whose faults show, because the user has left them or tried to submit.
  private var revealed: Set<String> = []

  mutating func update(to alert: Alert, inputs: [String: Field]) {
    let (old, isNew) = (pages.flatMap(\.fields), pages.isEmpty)
    pages = alert.pages.isEmpty ? [AlertPage(fields: alert.fields)] : alert.pages
    (self.inputs, page, checks) = (inputs, min(page, pages.count - 1), [:])
    reserved = alert.reservedFields
    visibility = (try? Visibility(alert.allFields)) ?? Visibility()
    for field in alert.allFields where field.error != old.first(where: { $0.id == field.id })?.error
    {
      show([field.id: field.error ?? ""])
    }
    refresh()
    if isNew { turn(to: pages.indices.first(where: isOnRoute) ?? 0) }
  }

  /// Follows the fields' values. A message goes as soon as it is no longer true.
  mutating func refresh() {
    hidden = visibility.hidden { inputs[$0]?.value }
    hidden.formUnion(pages.lazy.flatMap(\.fields).filter(\.isHidden).map(\.id))
    refusals = refusals.filter { inputs[$0]?.value == $1.value }
    for field in fieldsSoFar {
      guard let check = field.check, case let value = inputs[field.id]?.value,
        checks[field.id]?.value != value
      else { continue }
      checks[field.id] = (value, value.flatMap(check))
    }
    if !revealed.isEmpty { revealed.formIntersection(fieldsSoFar.filter(hasFault).map(\.id)) }
  }

  /// The fields that show on this page.
  var fields: [AlertField] { fields(on: page) }
  var fieldsSoFar: [AlertField] { (0...page).flatMap(fields(on:)) }
  /// The pages that are not passed over.
  var route: [Int] {
    pages.indices.filter { $0 == page || isOnRoute($0) }
  }
  var previousPage: Int? { route.last { $0 < page } }
  var nextPage: Int? { route.first { $0 > page } }
  var isEdited: Bool { inputs.values.contains { $0.isEdited } }
  /// The first required field on this page that is empty, of those that no button has to itself.
  var missing: AlertField? { fields.first { isMissing($0) && !reserved.contains($0.id) } }
  /// The required fields that are empty, of the others.
  var lacking: [AlertField] { fieldsSoFar.filter { isMissing($0) && reserved.contains($0.id) } }

  /// The fields that go with `button`.
  func fields(of button: AlertButton) -> [AlertField] {
    fieldsSoFar.filter {
      reserved.contains($0.id) ? button.uses.contains($0.id) : button.role != .cancel
    }
  }

  func hasFault(for button: AlertButton) -> Bool { fields(of: button).contains(where: isWrong) }

  /// A button that goes ahead gets nothing that belongs to another, since that was not checked.
  func entries(for button: AlertButton) -> FormValues {
    var entries = entries
    for id in reserved.subtracting(button.uses) where button.role != .cancel {
      entries.fields[id] = nil
    }
    return entries
  }

  var entries: FormValues {
    FormValues(fields: values, markBytes: inputs.mapValues(\.markBytes), edited: edits.edited)
  }

  /// What has been entered, also in hidden fields and on later pages.
  var edits: FormValues {
    let edited = inputs.filter(\.value.isEdited)
    return FormValues(fields: edited.compactMapValues(\.value), edited: Set(edited.keys))
  }

  var values: [String: FieldValue] {
    fieldsSoFar.reduce(into: [:]) { $0[$1.id] = inputs[$1.id]?.value }
  }

  /// What shows below a field.
  func message(for field: AlertField) -> String? {
    let showsFault = revealed.contains(field.id) || inputs[field.id]?.showsFaultAtOnce == true
    return refusals[field.id]?.message ?? (showsFault ? fault(of: field) : nil)
  }

  mutating func turn(to page: Int) {
    (self.page, notice) = (page, nil)
    refresh()
  }

  /// The form after Next has been pressed to the end, or with `needsValues` as far as it would go.
  func advanced(needsValues: Bool = false) -> FormState {
    var state = self
    while let next = state.nextPage, !needsValues || state.missing == nil { state.turn(to: next) }
    return state
  }

  /// ``take(verdict:)`` for an answer, which stands for the pages still to come too.
  mutating func take(finalVerdict errors: [String: String]) -> (isRefusal: Bool, field: String?) {
    let shown = page
    self = advanced()
    let result = take(verdict: errors)
    if result.field == nil { page = shown }
    return result
  }

  mutating func noteLeaving(_ field: AlertField) {
    if isWrong(field) { revealed.insert(field.id) }
  }

  /// Shows every fault in the fields of `button`, turns to the first, and returns its field's id.
  /// With `skipsEmpty`, a field that was left empty has none.
  mutating func revealFaults(for button: AlertButton, skipsEmpty: Bool) -> String? {
    let wrong = fields(of: button).filter {
      hasFault($0) && !(skipsEmpty && inputs[$0.id]?.isFilled == false)
    }
    revealed.formUnion(wrong.map(\.id))
    return wrong.first.map { turn(toField: $0.id) }
  }

  /// Shows each message below the field with that id, until that is edited. An empty one clears it.
  mutating func show(_ errors: [String: String]) {
    for (id, message) in errors {
      refusals[id] = message.isEmpty ? nil : (inputs[id]?.value, message)
    }
  }

  /// Shows what a validator said, in place of all that was said before. Returns whether that
  /// holds the form up, which a message for a page still to come does not, and its first field.
  mutating func take(verdict errors: [String: String]) -> (isRefusal: Bool, field: String?) {
    let ids = fieldsSoFar.map(\.id)
    // A page that is passed over will not come, so nobody would see its message there.
    let later = pages[(nextPage ?? pages.count)...].flatMap { $0.fields.map(\.id) }
    let current = errors.filter { !later.contains($0.key) }
    let general = current.filter { !ids.contains($0.key) || $0.value.isEmpty }.sorted { $0 < $1 }
    for id in ids { show([id: current[id] ?? ""]) }
    let first = ids.first { refusals[$0] != nil }.map { turn(toField: $0) }
    let lines = general.map { $0.value.isEmpty ? Phrase.refused.text() : $0.value }
    notice = lines.isEmpty ? nil : lines.joined(separator: "\n")
    return (!current.isEmpty, first)
  }

  /// Drops the copies of values, which may be secrets.
  mutating func wipe() { (checks, refusals) = ([:], [:]) }

  private func fields(on page: Int) -> [AlertField] {
    pages[page].fields.filter { !hidden.contains($0.id) }
  }

  private func isOnRoute(_ page: Int) -> Bool {
    pages[page].isOnRoute ?? (pages[page].fields.isEmpty || !fields(on: page).isEmpty)
  }

  private func isMissing(_ field: AlertField) -> Bool {
    field.isRequired && inputs[field.id]?.isFilled == false
  }

  private var isLone: Bool { inputs.count - reserved.count <= 1 }

  private func hasFault(_ field: AlertField) -> Bool { fault(of: field) != nil }

  /// A lone field that is empty has only not been filled in yet, until the user tries to submit it.
  private func isWrong(_ field: AlertField) -> Bool {
    hasFault(field) && !(isLone && isMissing(field))
  }

  private func fault(of field: AlertField) -> String? {
    guard isMissing(field), let input = inputs[field.id] else {
      return inputs[field.id]?.fault ?? checks[field.id]?.message
    }
    // For a button's own field, the reason beside the disabled button says it all.
    guard !reserved.contains(field.id) else { return nil }
    guard isLone else { return Phrase.required.text() }
    return input.explainsEmptiness || input.growsAlone ? nil : input.request
  }

  private mutating func turn(toField id: String) -> String {
    page = pages.firstIndex { $0.fields.contains { $0.id == id } } ?? page
    return id
  }
}
