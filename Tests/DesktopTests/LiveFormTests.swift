import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.anyDisplay))
struct LiveFormTests {
  let desktop: XvfbDesktop
  let scratch: Scratch

  init() throws {
    desktop = try XvfbDesktop.make(width: 800, height: 600)
    scratch = try Scratch()
  }

  func update(_ flags: String...) throws -> RunningProgram.Result {
    try desktop.run([Project.program(), "update"] + flags)
  }

  func show(validatedBy script: String) throws -> RunningProgram {
    let form = try scratch.write("form.json", #"{"title":"T","fields":[{"id":"a"},{"id":"b"}]}"#)
    let program = try scratch.write(
      "check", "#!/bin/sh\ncd \(scratch.path)\n\(script)\n", executable: true)
    let show = try desktop.xalert("show", form, "--validate", program)
    try desktop.waitForAlert()
    try desktop.type("x\n")
    return show
  }

  func waitForError(of id: String) throws -> String? {
    try waitUntil("'\(id)' had an error") { (try? desktop.waitForAlert().control(id).error) != nil }
    return try desktop.waitForAlert().control(id).error
  }

  @Test(arguments: ["overlay", "window"]) func anUpdateResizesThePanelAndKeepsTheText(mode: String)
    throws
  {
    if mode == "window", !desktop.isWayland {
      _ = try desktop.startWindowManager("openbox", with: Neighbour(on: desktop))
    }
    let input = try desktop.xalert("input", "Name", "--mode", mode, "--animation=full")
    let before = try desktop.waitForAlert().frame
    try desktop.type("ab")
    #expect(try update("--text=1\n2\n3\n4\n5", "--error=text=Too short").status == 0)
    try waitUntil("the panel had grown") {
      try desktop.waitForAlert().frame.height > before.height + 100
    }
    let after = try desktop.waitForAlert()
    #expect(
      try after.control("text").error == "Too short"
        && after.frame.contains(after.control("OK").frame.center))
    try desktop.click("OK")
    #expect(try input.wait().output == "ab\n")
  }

  @Test func aWaitingAlertIsUpdatedAndAPasswordPromptIsNot() throws {
    try desktop.xalert("password", "Secret")
    try desktop.waitForAlert()
    try desktop.xalert("confirm", "Old", "--id=b")
    #expect(try update("--id=b", "--title=New").status == 0)
    #expect(try update("--title=Harmless").status == 64)
    #expect(try update("--id=b", "--enable=Maybe").status == 64)
    #expect(try desktop.alerts().map(\.title) == ["Secret", "New"])
  }

  @Test func aProgramRefusesAFormAndThenLetsItThrough() throws {
    let show = try show(
      validatedBy: #"tee seen | grep -q '"b":"y"' || { printf '{"b":"Say y"}'; exit 1; }"#)
    #expect(try waitForError(of: "b") == "Say y")
    try desktop.type("y\n")
    let result = try show.wait()
    #expect(try result.status == 0 && Array(result.output.utf8) == scratch.read("seen"))
    #expect(result.output.mentions(#""fields":{"a":"x","b":"y"}"#))
  }

  @Test(arguments: [
    ("kill -SEGV $$", "died of signal 11"), ("echo '{oops'; exit 1", "not valid JSON"),
    ("exit 1", "not accepted"),
    ("echo No disk; exit 3", "No disk"), ("tail -f /dev/null & echo Busy; exit 1", "Busy"),
    ("yes | head -c 9999999; exit 1", "y"),
  ]) func anyOtherEndingLeavesTheFormOpen(script: String, part: String) throws {
    let show = try show(validatedBy: script)
    #expect(try waitForError(of: "message")?.mentions(part) == true)
    #expect(try show.status == nil && desktop.waitForAlert().control("a").value == "x")
  }

  @Test func cancelWorksDuringACheckAndEndsIt() throws {
    let show = try show(validatedBy: "echo $$ > pid; exec tail -f /dev/null")
    try waitUntil("the check had started") { (try? scratch.read("pid"))?.last == 0x0A }
    let pid = try #require(Int32(Files.readText(scratch["pid"], limit: 99).trimmed))
    try desktop.click("Cancel")
    #expect(try show.wait().status == 1)
    try waitUntil("the check had gone") {
      (try? Files.readText("/proc/\(pid)/cmdline", limit: 999)) ?? "" == ""
    }
  }

  @Test func theExampleInstaller() throws {
    let installer = try desktop.start([Project.root + "/Examples/installer.sh"])
    func click(_ label: String) throws {
      try waitUntil("there was a \(label)") {
        (try? desktop.waitForAlert().control(label).isEnabled) == true
      }
      try desktop.click(label)
    }
    func waitForPage(_ place: String) throws {
      try waitUntil("page \(place) showed") {
        try desktop.waitForAlert().control("page").value == place
      }
    }
    func waitForSteps(_ states: String...) throws {
      try waitUntil("the steps were \(states)") {
        try desktop.waitForAlert().controls.filter { $0.role == .step }.map(\.value) == states
      }
    }
    try click("Next")
    try waitForPage("2/3")
    try desktop.type("admin\n")
    #expect(try waitForError(of: "name")?.mentions("reserved") == true)
    try desktop.type("ada\n")
    try waitForPage("3/3")
    try click("Install")
    try waitForSteps("done", "failed", "waiting", "waiting")
    try click("Close")
    try click("Retry")
    try waitForSteps("done", "done", "done", "done")
    try click("Close")
    #expect(try installer.wait().status == 0)
  }

  @Test func aMissingValidatorIsNamedBeforeAnythingShows() throws {
    let result = try desktop.xalert("show", "-", "--validate=./none", input: #"{"title":"T"}"#)
      .wait()
    #expect(result.status == 64 && result.errors.mentions("--validate names './none'"))
  }
}
