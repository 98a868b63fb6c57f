import Testing
import XAlertSupport
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.anyDisplay))
struct MainLoopTests {
  let desktop: XvfbDesktop
  let scratch: Scratch

  init() throws {
    (desktop, scratch) = (try XvfbDesktop.make(), try Scratch())
  }

  func start(_ loop: String) throws -> RunningProgram {
    try desktop.start(
      [Project.program("xalert-load"), "loop", loop], variables: ["GATE": scratch["gate"]])
  }

  /// Another program's question gets its turn and the keys, and then `program` may go on.
  func askBeside(_ program: RunningProgram) throws {
    try waitUntil("it had blocked") { program.output == "blocked\n" }
    let other = try desktop.xalert("input", "Other")
    #expect(try desktop.xalert("wait", "--timeout", "30").wait().status == 0)
    #expect(try desktop.waitForAlert().title == "Other")
    try desktop.type("mine\n")
    #expect(try other.wait().output == "mine\n")
    try scratch.write("gate", "")
    try waitUntil("its alert showed") { try desktop.waitForAlert().title == "Name" }
  }

  @Test func anAlertHoldsNothingUntilItIsServed() throws {
    let program = try start("late")
    try waitUntil("it had blocked") { program.output == "blocked\n" }
    #expect(try desktop.alerts().isEmpty)
    try askBeside(program)
    try desktop.type("Ada\n")
    #expect(try program.wait().output == "blocked\nAda\n")
  }

  @Test func anAlertLeavesWhileItsLoopStandsStillAndReturnsAsItWas() throws {
    let program = try start("stall")
    try desktop.waitForAlert()
    try desktop.type("Ada")
    try desktop.click("Block")
    try askBeside(program)
    try desktop.click("OK")
    #expect(try program.wait().output == "blocked\nAda\n")
  }

  @Test func itAlsoLeavesTheOverlayOfASessionThatItRunsIn() throws {
    func wait(for title: String) throws {
      try waitUntil("'\(title)' was ready") {
        try desktop.alerts().contains { $0.title == title && $0.state == .ready }
      }
    }
    let session = [Project.program(), "session", "--mode", "overlay", "--"]
    let program = try desktop.start(
      session + [Project.program("xalert-load"), "loop", "stall"],
      variables: ["GATE": scratch["gate"]])
    try wait(for: "Name")
    try desktop.type("Ada")
    try desktop.click("Block")
    try waitUntil("it had blocked") { program.output == "blocked\n" }
    let other = try desktop.xalert("input", "Other")
    try wait(for: "Other")
    try desktop.type("mine\n")
    #expect(try other.wait().output == "mine\n")
    try scratch.write("gate", "")
    try waitUntil("it took a press") { try desktop.xalert("press", "OK").wait().status == 0 }
    #expect(try program.wait().output == "blocked\nAda\n")
  }

  @Test func aHandlerThatBlocksHoldsUpNobodyButItsOwnNextAlert() throws {
    let program = try start("handler")
    try desktop.click("OK")
    try askBeside(program)
    try desktop.type("Ada\n")
    #expect(try program.wait().output == "blocked\nAda\n")
  }

  @Test func aModalAlertHearsFromAThread() throws {
    #expect(try start("thread").wait().output == "true\n")
  }

  @Test func cancelCancelsTheWorkOfASynchronousMain() throws {
    let program = try start("scope")
    try waitUntil("the bar had moved") {
      try desktop.waitForAlert().control("progress").value == "50"
    }
    #expect(try desktop.xalert("press", "Cancel").wait().status == 0)
    #expect(try program.wait().output == "CancellationError()\n")
  }
}

@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.peers))
struct CompatibilityWithGTK {
  @Test func itsLoopServesAlertsAndItsWindowKeepsPainting() throws {
    let desktop = try XvfbDesktop.make()
    let variables = ["GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1", "XALERT_BACKDROP": "none"]
    let corner = Rect(x: 0, y: 0, width: 160, height: 64)
    func waitForPainting(_ when: String) throws {
      var pictures: [Picture] = []
      try waitUntil("the spinner turned \(when)") {
        let picture = try desktop.screenshot().cropped(to: corner)
        if !pictures.contains(picture) { pictures.append(picture) }
        return pictures.count > 4
      }
    }
    try desktop.start(
      [Project.program("XAlertGTKExample")],
      variables: variables)
    try waitForPainting("at first")
    try desktop.click(at: Point(x: 70, y: 88))
    #expect(try desktop.waitForAlert().title == "Empty the trash?")
    try waitForPainting("beside the alert")
    try desktop.click("Empty")
    try waitUntil("the toast showed") {
      try desktop.alerts().contains { $0.title == "The trash is empty" && $0.state == .ready }
    }
  }
}
