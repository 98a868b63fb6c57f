import XAlertKit
import XAlertSupport

/// The rules of a config file, and what is wrong with those that could not be read.
package struct RuleSet {
  private static let limit: Int = 1000

  /// The file that they are from, if any has rules.
  private(set) var file: String?
  package var rules: [Rule] = []
  package private(set) var mistakes: [AlertError] = []

  package init(_ environment: Environment) {
    guard let (json, file) = UserSettings(environment).rules else { return }
    self.file = file.text
    guard let list = json.array, list.count <= RuleSet.limit else {
      let error: AlertError =
        json.array == nil
        ? .value(.notList(json)).about("\"rules\"")
        : .invalid(DaemonError.tooManyRules(limit: RuleSet.limit).description)
      mistakes = [error.located(in: file)]
      return
    }
    for (index, json) in list.enumerated() {
      do {
        rules.append(
          try Rule(json, number: index + 1) { environment.resolve($0, writtenIn: file).reference })
      } catch {
        mistakes.append(error.located(in: file))
      }
    }
  }

  /// Applies each rule that matches, in order, so a later one sees the urgency that an earlier set.
  /// Returns those that did.
  @discardableResult
  package func apply(to notification: inout Notification) -> [Rule] {
    rules.filter { rule in
      guard rule.matches(notification) else { return false }
      rule.apply(to: &notification)
      return true
    }
  }
}
