import XAlertCore

/// An ``AlertContent`` of your own among other views. Make the content outside the builder, which
/// runs again for every change.
public struct AlertEmbed<Value: Sendable>: AlertView {
  public let body: AlertViews<Value>

  /// Its answers do nothing, so read its state when the alert has ended.
  public init(_ content: some AlertContent) {
    body = AlertViews { [$0.place(.guest(Guest(content: content, isDisabled: $0.isDisabled)))] }
  }

  /// Its answer ends the alert, with what `answer` makes of it.
  public init<Content: AlertContent>(
    _ content: Content, answer: @escaping @MainActor (Content.Response) -> Value
  ) {
    body = AlertViews { draft in
      // A press of a button that never shows takes the answer past the rules and the validator.
      let composer = draft.composer
      let slot = draft.addSlot(
        for: AlertButton(""), giving: Giving { [weak composer] _ in composer?.guestAnswer })
      let guest = Guest(content: content, isDisabled: draft.isDisabled, slot: slot) {
        [weak composer] response in
        composer?.guestAnswer = (response as? Content.Response).map(answer)
      }
      return [draft.place(.guest(guest))]
    }
  }

  /// Its answers go into this part of the form's value, and the form stays open.
  public init<Content: AlertContent>(
    _ content: Content, _ part: WritableKeyPath<Value, Content.Response>
  ) {
    body = AlertViews { draft in
      _ = draft.value(for: "an AlertEmbed with a key path")
      let guest = Guest(content: content, isDisabled: draft.isDisabled) {
        [weak composer = draft.composer] response in
        guard let response = response as? Content.Response else { return }
        composer?.edit { $0[keyPath: part] = response }
      }
      return [draft.place(.guest(guest))]
    }
  }
}
