import Testing
import XAlertPanels
import XAlertSupport
import XAlertTestSupport

/// Conditions that can never hold are mistakes, and what is refused or disabled stays so.
@MainActor
struct RefusalTests {
  let desktop = FakeDesktop.make()

  private func form(_ keys: String, wanting value: String) -> String {
    #"{"fields":[{"id":"a",\#(keys)},{"id":"b","value":"shown","visible-if":{"a":\#(value)}}]}"#
  }

  @Test(arguments: [
    (#""type":"choice","items":["Small","Large"],"value":"Large""#, #""large""#),
    (#""type":"dropdown","items":[{"value":2}],"value":2"#, "2.0"),
    (#""type":"dropdown","items":["x"]"#, #""""#), (#""type":"color","value":"teal""#, #""Teal""#),
    (#""type":"date","value":"2028-02-09""#, #""2028-2-9""#),
    (#""type":"number","value":0.5"#, "0.50"), (#""type":"checkbox","value":true"#, #""yes""#),
  ])
  func aConditionIsReadAsItsFieldWouldReadIt(keys: String, value: String) throws {
    let ending = try desktop.showFile(form(keys, wanting: value))
    try desktop.press("OK")
    #expect(ending.fields?.mentions("shown") == true)
  }

  @Test(arguments: [
    (#""type":"choice","items":["Small","Large"]"#, #"["Small","Huge"]"#),
    (#""type":"choice","items":["ab","AB"]"#, #""Ab""#), (#""type":"text""#, "[]"),
    (#""type":"checkbox""#, #""maybe""#), (#""type":"number","max":8"#, "9"),
    (#""type":"number","step":1"#, "1.5"), (#""type":"slider""#, #""high""#),
    (#""type":"slider""#, "101"), (#""type":"date""#, #""2027-02-29""#),
    (#""type":"color""#, #""tael""#), (#""type":"file""#, #""notes.txt""#),
    (#""pattern":"[a-z]+""#, #""A1""#),
  ])
  func oneThatCanNeverHoldIsAMistake(keys: String, value: String) throws {
    let error = #expect(throws: AlertError.self) {
      try desktop.showFile(form(keys, wanting: value))
    }
    #expect(error?.kind == .invalid && error?.description.mentions("visible-if of 'b'") == true)
  }

  @Test(arguments: [false, true])
  func conditionsMayNotContradictEachOther(isMultiple: Bool) {
    let file = """
      {"fields":[{"id":"a","type":"choice","items":["x","y"],"multiple":\(isMultiple)},
        {"id":"b","type":"checkbox","visible-if":{"a":"x"}}, {"id":"c","visible-if":{"a":"y","b":true}}]}
      """
    #expect(((try? desktop.showFile(file)) != nil) == isMultiple)
  }

  @Test(arguments: [false, true])
  func aMessageForASkippedPageHoldsTheFormUp(isLast: Bool) async throws {
    var hidden = AlertField.text("gpu")
    hidden.visibleIf = ["a": ["never typed"]]
    var alert = Alert("Set up", buttons: [.cancel(), .ok()])
    alert.pages =
      [AlertPage("One", fields: [.text("a")]), AlertPage("Two", fields: [hidden])]
      + (isLast ? [] : [AlertPage("Three")])
    alert.validator = { _ in ["gpu": "No GPU is free"] }
    let outcomes = desktop.show(alert)
    try desktop.press(isLast ? "OK" : "Next")
    let deadline = ContinuousClock.now + .seconds(60)
    while (try? desktop.panelControl(isLast ? "OK" : "Next"))?.isEnabled == false {
      try #require(ContinuousClock.now < deadline)
      await Task.yield()
      desktop.clock.advance(by: .microseconds(20))
    }
    #expect(outcomes.all.isEmpty && desktop.errors == ["message": "No GPU is free"])
  }

  @Test func theCallersUpdateDoesNotEnableWhatAScriptDisabled() throws {
    var alert = Alert("Install?", buttons: [.cancel(), .ok()])
    let handle = desktop.presenter.enqueue(alert) { _ in }
    try desktop.update { $0.buttons = ["OK": false] }
    alert.message = "3 updates"
    handle.update(alert)
    #expect(try !desktop.panelControl("OK").isEnabled)
    try desktop.update { $0.buttons = ["OK": true] }
    #expect(try desktop.panelControl("OK").isEnabled)
  }

  @Test func replaceIsDisabledWithSave() throws {
    desktop.showPicker(.save) { $0.name = "notes.txt" }
    try desktop.press("Save")
    try desktop.update { $0.buttons = ["Save": false] }
    #expect(try !desktop.panelControl("Replace").isEnabled)
  }
}
