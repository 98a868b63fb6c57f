import Testing
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.anyDisplay))
struct ChooserDesktopTests {
  let desktop: XvfbDesktop

  init() throws { desktop = try XvfbDesktop.make() }

  @Test func theLocaleGivesTheNamesTheFirstWeekdayAndTheOrder() throws {
    let (scratch, locale) = (try Scratch(), "de_DE.ISO-8859-1")
    try desktop.run(["localedef", "-i", "de_DE", "-f", "ISO-8859-1", scratch[locale]])
    let program = try desktop.xalert(
      "date", "--format", "%A, %-d. %B", "--json",
      variables: ["LOCPATH": scratch.path, "LC_ALL": "", "LANG": "C.UTF-8", "LC_TIME": locale])
    try desktop.waitForAlert()
    try desktop.type("1.3.2028")
    try waitUntil("March showed") {
      try desktop.waitForAlert().control("date-calendar").label == "März 2028"
    }
    // The first column of the second week.
    let grid = try desktop.waitForAlert().control("date-calendar").frame
    try desktop.click(at: Point(x: grid.x + grid.width / 14, y: grid.y + grid.height * 2.5 / 7))
    try desktop.key("Return")
    #expect(try program.wait().output.hasSuffix(#""formatted":"Montag, 6. März"}"# + "\n"))
  }

  @Test(arguments: [("date", "2028-02-29"), ("color", "#0a0b0c")])
  func aScriptFillsItIn(command: String, value: String) throws {
    let program = try desktop.xalert(command)
    #expect(try desktop.xalert("fill", value).wait().status == 0)
    try desktop.xalert("press", "OK").wait()
    #expect(try program.wait().output == value + "\n")
  }

  @Test func aDragGoesOnOutsideThePanel() throws {
    let program = try desktop.xalert("color", "--value", "#406080")
    let alert = try desktop.waitForAlert()
    for (id, end) in [("color-hue", Point(x: 5, y: 5)), ("color-shade", Point(x: 1000, y: 5))] {
      try desktop.move(to: alert.control(id).frame.center)
      try desktop.setButton(down: true)
      try desktop.move(to: end)
      try desktop.setButton(down: false)
    }
    try desktop.click("OK")
    #expect(try program.wait().output == "#ff0000\n")
  }

  @Test(arguments: ["overlay", "window"]) func aFormsPopupsTakeRealKeys(mode: String) throws {
    let form = """
      {"title":"New event","fields":[
        {"id":"day","type":"date","value":"2028-02-29"},{"id":"ink","type":"color"}]}
      """
    let program = try desktop.xalert("show", "-", "--mode", mode, input: form)
    let closed = try desktop.waitForAlert().frame
    try desktop.move(to: closed.center)
    try desktop.key("alt+Down")
    try waitUntil("the panel had grown around the calendar") {
      let alert = try desktop.waitForAlert()
      return (try? alert.control("day-calendar")).map { $0.frame.maxY < alert.frame.maxY } == true
    }
    try desktop.key("Right", "Return", "Tab", "space", "Tab", "Tab", "End", "Return")
    try waitUntil("the panel had shrunk") { try desktop.waitForAlert().frame.size == closed.size }
    try desktop.click("OK")
    #expect(try program.wait().output.contains(##"{"day":"2028-03-01","ink":"#000000"}"##))
  }
}
