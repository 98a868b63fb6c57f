import XAlertKit
import XAlertSupport

/// The rules of a config file, and what is wrong with those that could not be read.
package struct RuleSet {
  private static let limit: Int = 1000
  /// The server answers nobody while it matches. So a pattern gets this long, and once the rules
  /// have taken twice that for one notification, each later one gets only a moment.
  private static let patternTime: Duration = .milliseconds(50)
  private static let hurriedTime: Duration = .microseconds(500)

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
    let start = ContinuousClock.now
    return rules.filter { rule in
      let isLate = start.duration(to: .now) > RuleSet.patternTime * 2
      let limit = isLate ? RuleSet.hurriedTime : RuleSet.patternTime
      guard rule.matches(notification, within: limit) else { return false }
      rule.apply(to: &notification)
      return true
    }
  }
}
