import XAlertCore
import XAlertSupport

/// Lets the user have an answer remembered, for one key and one exact question.
///
/// A checkbox offers it. Only the user's own press is kept, and never that of a cancel button.
/// An alert with a password, a validator, views of your own or a file picker cannot have one.
public struct AlertMemory: Sendable {
  private static let keyLimit: Int = 1024

  /// The id and the label of its checkbox.
  let controlID: String
  let offer: String
  /// Off for an alert that is to be drawn, whatever has been remembered.
  package var recalls: Bool = true
  private let key: String?
  private let store: any AnswerStore
  /// The digest of the pictures that its panel opened with, whose files may change meanwhile.
  private var pictures: String?

  /// - Parameters:
  ///   - key: A name to forget the answer by. Any number of questions may share one.
  ///   - lifetime: For how long an answer counts. Without it, that is until it is forgotten.
  public init(_ key: String, lifetime: Duration? = nil) {
    self.init(key, lifetime: lifetime, in: nil)
  }

  package init(_ key: String, lifetime: Duration?, in file: AnswerFile?) {
    let time = lifetime.map { DecisionPhrase.rememberFor.text(TimeLeft($0).shortWords) }
    (self.key, controlID, offer) = (key, "remember", time ?? DecisionPhrase.remember.text())
    store = AnswerFile.Shelf(given: file, key: key, lifetime: lifetime)
  }

  /// For another tool's dialog, whose only checkbox this is.
  package init(offer: String, store: any AnswerStore) {
    (key, controlID, self.offer, self.store) = (nil, "checkbox", offer, store)
  }

  /// The keys that have an answer, in the order in which they were first kept.
  public static var keys: [String] {
    var seen: Set<String> = []
    return AnswerFile(in: .user).entries.map(\.key).filter { seen.insert($0).inserted }
  }

  /// Drops the answers under `key`.
  /// - Throws: If they are still there.
  public static func forget(_ key: String) throws(AlertError) {
    try AnswerFile(in: .user).forget(key)
  }

  /// Drops every answer of the user's, also those of other programs.
  /// - Throws: If they are still there.
  public static func forgetAll() throws(AlertError) { try AnswerFile(in: .user).forgetAll() }

  func validate(for alert: Alert) throws(AlertError) {
    if let key, key.allSatisfy(\.isWhitespace) || key.utf8.count > AlertMemory.keyLimit {
      throw refusal("the key to remember by is empty or longer than 1 KiB; give a short name")
    }
    let fields = alert.allFields
    let obstacles = [
      ("a password field", fields.contains(where: \.kind.isSecret)),
      ("a validator", alert.validator != nil), ("an accessory", alert.accessory != nil),
      ("a file picker", fields.contains { $0.kind is FilePicker }),
      ("a field with the id 'remember'", fields.contains { $0.id == controlID }),
    ]
    guard let (obstacle, _) = obstacles.first(where: \.1) else { return }
    throw refusal("the answer of an alert with \(obstacle) cannot be remembered; drop one of them")
  }

  mutating func noteOpening(of alert: Alert) {
    if !store.isAnotherTools { pictures = alert.pictureDigest }
  }

  /// The answer that was kept for `alert`, if the user could still give it.
  func recall(for alert: Alert) -> AlertAnswer? {
    guard recalls, let kept = store.answer(to: { alert.digest }),
      alert.buttons.indices.contains(kept.button), alert.buttons[kept.button].isEnabled,
      store.isAnotherTools || alert.buttons[kept.button].role != .cancel
    else { return nil }
    return AlertAnswer(kept, to: alert)
  }

  /// A failure is only a warning, since the answer stands.
  func keep(_ answer: AlertAnswer, to alert: Alert, isScripted: Bool) {
    guard answer.trigger == .press, answer.isAccepted || store.isAnotherTools else { return }
    do throws(AlertError) {
      if isScripted, !store.isAnotherTools {
        throw refusal("the answer is not remembered, since a script gave it; press it yourself")
      }
      if let pictures, pictures != alert.pictureDigest {
        throw refusal("the answer is not remembered, since a picture changed while it was asked")
      }
      try store.keep(KeptAnswer(answer, to: alert), to: { alert.digest })
    } catch {
      Output.warn(error)
    }
  }
}

/// Where answers are kept. A question is given by its digest, which a store may take no notice of.
package protocol AnswerStore: Sendable {
  /// Such a store is offered every press, also a script's and that of a button with the cancel role.
  var isAnotherTools: Bool { get }
  func answer(to question: () -> String) -> KeptAnswer?
  func keep(_ answer: KeptAnswer, to question: () -> String) throws(AlertError)
}
