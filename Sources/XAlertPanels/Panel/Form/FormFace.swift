import XAlertCore

/// What a form's state puts on the screen. While this stays the same, an edit needs no layout.
struct FormFace: Equatable {
  /// The ids of the fields that show, and what is wrong with each of those.
  let shown: Set<String>
  let errors: [String: String]
  let heading: PageHeading
  let message: StyledText
  let notice: String?

  @MainActor
  init(_ state: FormState) {
    let (fields, route, page) = (state.fields, state.route, state.pages[state.page])
    shown = Set(fields.map(\.id))
    errors = fields.reduce(into: [:]) { $0[$1.id] = state.message(for: $1) }
    heading = PageHeading(
      title: page.title, number: route.count { $0 <= state.page }, count: route.count)
    (message, notice) = (page.message, state.notice)
  }
}
