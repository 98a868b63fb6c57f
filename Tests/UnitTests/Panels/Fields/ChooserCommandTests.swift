import Testing
import XAlertCommand
import XAlertSupport
import XAlertTestSupport

@MainActor
struct ChooserCommandTests {
  let desktop = FakeDesktop.make()

  private func run(_ words: [String], pressing label: String = "OK") throws -> Exit? {
    guard
      case .show(let job) = try Parser().plan(
        words, environment: ["XDG_CONFIG_HOME": "/nonexistent"])
    else { return nil }
    var exit: Exit?
    job.start(desktop.presenter) { exit = $0 }
    try desktop.press(label)
    return exit
  }

  private func words(_ line: String) -> [String] { line.split(separator: " ").map(String.init) }

  @Test(arguments: [
    ("date --value 2028-02-29", "2028-02-29"), ("date When --max 2001-1-2", "2001-01-02"),
    ("date --value 2028-02-29 --format %d.%m.%y", "29.02.28"),
    ("color --value Teal", "#008080"), ("color --alpha --value #11223344", "#11223344"),
    ("color --alpha --palette red --palette blue", "#ff0000ff"),
  ])
  func okPrintsTheValueAndCancelNothing(line: String, output: String) throws {
    #expect(try run(words(line)) == Exit(output: output + "\n"))
    #expect(try run(words(line), pressing: "Cancel") == Exit(status: 1))
  }

  @Test(arguments: [
    ("date --value 2028-02-29", #""date":"2028-02-29""#),
    ("color --value red", ##""color":"#ff0000""##),
    ("date --value 2028-02-29 --format %a", #""date":"2028-02-29","formatted":"Tue""#),
  ])
  func json(line: String, members: String) throws {
    let output =
      #"{"outcome":"accepted","button":"OK","button-id":"ok","shown":true,"# + members + "}\n"
    #expect(try run(words(line) + ["--json"]) == Exit(output: output))
  }

  @Test(arguments: [
    (
      "date --min 2027-02-29",
      "--min must be a day that exists, written as 2028-02-29, or 'today', not '2027-02-29'"
    ),
    (
      "date --min 2028-01-02 --max 2028-01-01",
      "the min date 2028-01-02 is after the max date 2028-01-01; swap them"
    ),
    (
      "date --value 2028-01-02 --max 2028-01-01",
      "the date 2028-01-02 is after the max date 2028-01-01; give a value within the limits"
    ),
    ("color --palette blu", "--palette must be a colour's name, #rrggbb or #rrggbbaa, not 'blu'"),
    (
      "color --value #11223344",
      "the colour #11223344 is not opaque; turn alpha on, or give #rrggbb"
    ),
  ])
  func aBadFlagIsNamed(line: String, complaint: String) {
    #expect(throws: AlertError(.invalid, complaint)) { try run(words(line)) }
  }

  @Test func anAlertFileHasBothTypes() throws {
    let scratch = try Scratch()
    let form = try scratch.write(
      "form.json",
      """
      {"fields":[{"id":"from","type":"date","value":"2028-02-29","min":"2028-01-01"},
        {"id":"to","type":"date"},
        {"id":"ink","type":"color","alpha":true,"inline":true,"palette":["#0008","red"]}]}
      """)
    let result = #""fields":{"from":"2028-02-29","to":null,"ink":"#
    let output = String(decoding: try run(["show", form])?.bytes ?? [], as: UTF8.self)
    #expect(output.hasSuffix(result + "\"#00000088\"}}\n"))

    let bad = try scratch.write("bad.json", #"{"fields":[{"id":"d","type":"date","max":"soon"}]}"#)
    let error = #expect(throws: AlertError.self) { try run(["show", bad]) }
    #expect(error?.description.contains(#""max""#) == true)
  }
}
