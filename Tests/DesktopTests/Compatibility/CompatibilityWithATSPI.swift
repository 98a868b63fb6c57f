import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport

/// The tree, the actions and the keys as a pyatspi program gets them, and services that fail.
@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.peers))
struct CompatibilityWithATSPI {
  let session: AccessibleDesktop
  var desktop: XvfbDesktop { session.desktop }

  init() throws {
    session = try AccessibleDesktop()
    try session.startServices()
  }

  @Test func aClientReadsAndFillsAForm() throws {
    let rows = (0..<100_000).map { "\"r\($0)\"" }.joined(separator: ",")
    let form = try desktop.xalert(
      "show", "-",
      input: """
        {"title": "Order", "text": "One two\\nthree", "fields": [
          {"id": "name", "label": "Name", "required": true},
          {"id": "volume", "type": "slider", "label": "Volume", "value": 30},
          {"id": "row", "type": "choice", "label": "Rows", "items": [\(rows)]}]}
        """)
    let frame = try desktop.waitForAlert().control("Name").frame
    let lines = try session.ask(
      """
      print(alert().name, [child.getRoleName() for child in alert()])
      print(alert()[0].queryText().getTextAtOffset(5, pyatspi.TEXT_BOUNDARY_WORD_START)[1:])
      box = find("Name").queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
      print(box.x, box.y, alert().queryComponent().getAccessibleAtPoint(box.x + 5, box.y + 5, 0).name)
      print(press(find("OK")))
      find("Name").queryEditableText().setTextContents("Aa")
      find("Name").queryEditableText().insertText(1, "d", 1)
      find("Volume").queryValue().currentValue = 70
      rows = find("Rows")
      print(rows.childCount, press(rows[99999]), rows[99999].getState().contains(pyatspi.STATE_CHECKED))
      print(press(find("OK")))
      """)
    #expect(
      lines == [
        "Order ['label', 'entry', 'slider', 'entry', 'push button', 'push button', 'table']",
        "(4, 8)",
        "\(Int(frame.x)) \(Int(frame.y)) Name", "False", "100000 True True", "True",
      ])
    #expect(try form.wait().output.contains(#""name":"Ada","volume":70,"row":"r99999""#))
  }

  @Test func aClientSelectsFiles() throws {
    for name in ["a", "b", "c"] { try session.home.write("files/" + name, "") }
    let folder = session.home["files"]
    let picker = try desktop.xalert("file", "--multiple", "--start", folder)
    try waitUntil("the folder was read") {
      try desktop.alerts().first?.controls.first { $0.id == "files" }?.isEnabled == true
    }
    try desktop.waitForAlert()
    let lines = try session.ask(
      """
      rows = find("\(folder)").querySelection()
      print(rows.selectChild(0), rows.selectChild(2), rows.getSelectedChild(1).name)
      print(press(find("Open")))
      """)
    #expect(lines == ["True True c", "True"])
    #expect(try picker.wait().output == "\(folder)/a\n\(folder)/c\n")
  }

  @Test func aSecretIsNeitherToldNorTaken() throws {
    let prompt = try desktop.xalert("password", "Unlock")
    let listener = try session.startListener()
    try desktop.type("zq")
    try desktop.key("Left")
    try waitUntil("the arrow was forwarded") { listener.output.contains("key Left") }
    let lines = try session.ask(
      """
      field = alert()[0]
      print(field.queryText().getText(0, -1), field.queryEditableText().setTextContents("x"))
      print(press(find("OK")), press(find("Show password")))
      """)
    #expect(lines == ["●● False", "False False"])
    try desktop.key("Return")
    #expect(try prompt.wait().output == "zq\n")
    #expect(listener.output.contains("●") && !listener.output.contains { "zq".contains($0) })
  }

  @Test(arguments: ["reader", "registry", "bus"], [SIGSTOP, SIGKILL])
  func aServiceThatFailsLosesNoKey(victim: String, signal: Int32) throws {
    let prompt = try desktop.xalert("input", "Name")
    let listener = try session.startListener()
    try desktop.type("a")
    try waitUntil("the key was forwarded") { listener.output.contains("key a") }
    switch victim {
    case "reader": listener.signal(signal)
    case "registry": session.registry?.signal(signal)
    // The bus is the launcher's child.
    default: kill(-(try #require(session.launcher).id), signal)
    }
    try desktop.type("bcdef")
    try desktop.key("Return")
    let result = try prompt.wait()
    #expect(result.output == "abcdef\n" && result.errors == "")
  }

  @Test func aReaderThatLeavesGivesTheGrabBackAndNothingWakesTheAlert() throws {
    let prompt = try desktop.xalert("confirm", "Go?")
    let listener = try session.startListener()
    func switches() throws -> [Substring] {
      try desktop.run(["sh", "-c", "grep -h ctxt /proc/\(prompt.id)/task/*/status"]).output
        .split(separator: "\n")
    }
    // Other programs come and go on the session bus meanwhile.
    try waitUntil("the alert slept through two seconds") {
      let before = try switches()
      try desktop.run(["gdbus", "wait", "--session", "--timeout=2", "org.example.Nobody"])
      return try switches() == before
    }
    #expect(try !desktop.report.isKeyboardTaken)
    listener.signal(SIGKILL)
    try waitUntil("the grab came back") { try desktop.report.isKeyboardTaken }
    try desktop.key("Escape")
    #expect(try prompt.wait().status == 1)
  }
}
