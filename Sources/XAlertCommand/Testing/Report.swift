import CXAlertGio
import Glibc
import XAlertHarness
import XAlertKit
import XAlertSupport

/// What `xalert xvfb --report` writes once its command has ended.
@MainActor
struct Report {
  /// The steps of one test, in their order.
  typealias Test = (name: String, steps: [Journal.Step])

  let command: String
  private let folder: SystemText
  private let start: Duration = DispatchClock.main.now

  /// Makes `folder` now, so that no test runs in vain, and takes an earlier run's report away.
  init(of words: [String], in folder: SystemText) throws(AlertError) {
    (command, self.folder) = (Report.commandLine(words), folder)
    guard g_mkdir_with_parents(folder.cString, 0o777) == 0, access(folder.cString, W_OK) == 0 else {
      throw .invalid(
        "cannot write the report in '\(folder)': \(systemError); name a folder that you can write to"
      )
    }
    for name in ["/index.html", "/junit.xml"] { unlink(folder.appending(name).cString) }
  }

  /// As it would be typed.
  static func commandLine(_ words: [String]) -> String {
    words.map { word in
      let isPlain = word.allSatisfy { $0.isLetter || $0.isNumber || "-_./=+:,•".contains($0) }
      return isPlain && !word.isEmpty
        ? word : SystemText(taking: g_shell_quote(word.systemString))?.text ?? word
    }.joined(separator: " ")
  }

  func write(_ steps: [Journal.Step], status: Int32) throws(AlertError) {
    var seen: Set<String> = []
    let groups = Dictionary(grouping: steps) { $0.test ?? command }
    let tests: [Test] = steps.map { $0.test ?? command }.filter { seen.insert($0).inserted }
      .map { ($0, groups[$0] ?? []) }
    let seconds = (DispatchClock.main.now - start).inSeconds
    let page = ReportPage(command: command, tests: tests, status: status, seconds: seconds)
    try Files.write(Array(page.html.utf8), to: folder.appending("/index.html"))
    let whole = Journal.Step(
      command: "exit status", status: status, seconds: seconds,
      complaint: "the command ended with status \(status)")
    let xml = Report.junit(tests + [(command, [whole])])
    try Files.write(Array(xml.utf8), to: folder.appending("/junit.xml"))
  }

  /// A suite for each test, and a case for each step.
  private static func junit(_ tests: [Test]) -> String {
    func counts(_ steps: [Journal.Step]) -> String {
      "tests=\"\(steps.count)\" failures=\"\(steps.count { $0.status != 0 })\" errors=\"0\""
    }
    let suites = tests.map { name, steps in
      let cases = steps.map { step in
        let complaint = (step.complaint ?? "status \(step.status)").asMarkup
        let said = [step.title, step.text].compactMap { $0 }.joined(separator: "\n").trimmed
        return """
              <testcase classname="\(name.asMarkup)" name="\(step.command.asMarkup)" time="\(step.seconds.toTheMillisecond)">\
          \(step.status == 0 ? "" : "<failure message=\"\(complaint)\">\(complaint)</failure>")\
          \(said.isEmpty ? "" : "<system-out>\(said.asMarkup)</system-out>")</testcase>

          """
      }
      return
        "  <testsuite name=\"\(name.asMarkup)\" \(counts(steps))>\n\(cases.joined())  </testsuite>\n"
    }
    return """
      <?xml version="1.0" encoding="UTF-8"?>
      <testsuites name="xalert" \(counts(tests.flatMap(\.steps)))>
      \(suites.joined())</testsuites>

      """
  }
}

extension Double {
  /// These seconds with three decimals.
  var toTheMillisecond: String {
    let count = Int((self * 1000).rounded().clamped(0, 1e12))
    return "\(count / 1000)." + String(1000 + count % 1000).dropFirst()
  }
}
