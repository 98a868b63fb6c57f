import FoundationEssentials
import Testing
import XAlertTestSupport

@MainActor
struct FoundationTests {
  struct NetError: LocalizedError {
    var errorDescription: String? { "The host does not answer" }
  }

  let desktop = FakeDesktop.make()

  func json(_ value: some Encodable) throws -> String {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    return String(decoding: try encoder.encode(value), as: UTF8.self)
  }

  func decode<Value: Decodable>(_ text: String) throws -> Value {
    try JSONDecoder().decode(Value.self, from: Data(text.utf8))
  }

  @Test func errorsKeepTheirWordsBothWays() async throws {
    let ours: any Error = AlertError(.noDisplay, "no display")
    #expect((ours as? any LocalizedError)?.errorDescription == "no display")
    desktop.showForm(.text("a")) { $0.validator = { _ in throw NetError() } }
    try desktop.press("OK")
    await desktop.yield { desktop.errors["message"] != nil }
    #expect(desktop.errors["message"]?.hasSuffix("The host does not answer") == true)
  }

  @Test func anOutcomeSurvivesJSON() throws {
    let outcomes = desktop.showForm(
      .text("a"), .number("b", value: 2), .checkbox("c", label: "C"), .list("d", AlertList(["x"])))
    try desktop.type("Zoë")
    try desktop.press("OK")
    let all = outcomes.all + [.dismissed(.timeout), .failed(AlertError(.noDisplay, "none"))]
    #expect(try decode(json(all)) == all)
  }

  @Test func aPasswordIsNeverEncoded() throws {
    let outcomes = desktop.showForm(.password("key"))
    try desktop.type("hunter2")
    try desktop.press("OK")
    let answer = try #require(outcomes.responses.first)
    #expect(
      try json(answer)
        == #"{"button":"OK","buttonID":"ok","fields":{},"index":1,"role":"normal","trigger":"press"}"#
    )
    #expect(throws: EncodingError.self) { try json(answer.fields) }
  }

  @Test func plainValuesHavePlainForms() throws {
    #expect(try json([AlertDate("2028-02-29")]) == #"["2028-02-29"]"#)
    #expect(throws: DecodingError.self) { try decode(#"["2027-02-29"]"#) as [AlertDate] }
    let text = #"["/a",[47,233]]"#
    let paths: [AlertPath] = try decode(text)
    #expect(try paths.map(\.bytes) == [[47, 97], [47, 233]] && json(paths) == text)
  }
}
