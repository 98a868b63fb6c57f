import XAlertSupport

/// One line of the doctor's report.
package struct Finding: Equatable {
  package let topic: String
  package let fact: String
  /// How to mend it, if it keeps alerts from showing.
  package let remedy: String?

  init(_ topic: String, _ fact: String, remedy: String? = nil) {
    self.topic = topic
    self.fact = fact
    self.remedy = remedy
  }

  var text: String {
    let line = "\(remedy == nil ? "ok     " : "PROBLEM")  \(topic): \(Output.oneLine(fact))\n"
    return line + (remedy.map { "         fix: \(Output.oneLine($0))\n" } ?? "")
  }
}
