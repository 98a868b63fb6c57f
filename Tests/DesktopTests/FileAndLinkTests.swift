import Testing
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct FileAndLinkTests {
  @Test func aFormFromStdinIsFilledInWithRealKeys() throws {
    let desktop = try XvfbDesktop.make()
    let form = """
      {"title":"New user","text":"Who is it for?","icon":"question",
       "fields":[{"id":"name","type":"text","label":"Name","required":true},
                 {"id":"admin","type":"checkbox","label":"Administrator"}],
       "buttons":[{"label":"Cancel","role":"cancel"},{"label":"Create","default":true}]}
      """
    let program = try desktop.xalert("show", "-", input: form)
    #expect(try !desktop.waitForAlert().control("Create").isEnabled)
    try desktop.key("Return")
    try desktop.type("ada")
    try desktop.key("Tab", "space", "Return")
    #expect(
      try program.wait().output
        == #"{"outcome":"accepted","button":"Create","button-id":"Create","shown":true,"#
        + #""fields":{"name":"ada","admin":true}}"# + "\n")
  }

  @Test func aRealClickHandsTheAddressToTheOpenerUntouched() throws {
    let (desktop, scratch) = (try XvfbDesktop.make(), try Scratch())
    try scratch.write("xdg-open", "#!/bin/sh\nprintf '%s|' \"$@\" >\"$0.log\"\n", executable: true)
    let address = "https://example.org/?a=$HOME&b=c d"
    let program = try desktop.xalert(
      "message", "", "<a href='\(address)'>the notes</a>", "--markup",
      variables: ["PATH": scratch.path])
    let frame = try desktop.waitForAlert().frame
    try desktop.click(at: Point(x: frame.center.x, y: frame.y + 34))
    try waitUntil("the link is opened") {
      (try? scratch.read("xdg-open.log")) == Array("\(address)|".utf8)
    }
    try desktop.click("OK")
    #expect(try program.wait().status == 0)
  }

  @Test func theOpenerGetsAFreshStartupIDAndNotTheLaunchers() throws {
    let (desktop, scratch) = (try XvfbDesktop.make(), try Scratch())
    try scratch.write(
      "xdg-open", "#!/bin/sh\necho $DESKTOP_STARTUP_ID $XDG_ACTIVATION_TOKEN >\"$0.log\"\n",
      executable: true)
    try desktop.xalert(
      "message", "", "<a href='https://example.org'>the notes</a>", "--markup",
      variables: ["PATH": scratch.path, "XDG_ACTIVATION_TOKEN": "spent"])
    let frame = try desktop.waitForAlert().frame
    try desktop.click(at: Point(x: frame.center.x, y: frame.y + 34))
    try waitUntil("the link is opened") { (try? scratch.read("xdg-open.log"))?.isEmpty == false }
    let log = String(decoding: try scratch.read("xdg-open.log"), as: UTF8.self)
    #expect(log.wholeMatch(of: #/(xalert\S+_TIME[1-9]\d*) \1\n/#) != nil)
  }
}
