import Testing
import XAlertTestSupport

/// The bar that `kdialog --progressbar` leaves behind, driven as scripts drive it.
@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct KdialogProgressTests {
  private let desktop: XvfbDesktop
  private let scratch: Scratch
  private let bus: RunningProgram

  init() throws {
    (desktop, scratch) = (try XvfbDesktop.make(), try Scratch())
    bus = try desktop.startBus(in: scratch)
  }

  private func open() throws -> String {
    // The shell reads to the end of the output, so the copy must have let go of that.
    let result = try desktop.run([
      "sh", "-c", #"bar=$(xalert kdialog --progressbar Copy 4) && printf %s "$bar""#,
    ])
    #expect(try result.output == "org.kde.kdialog-\(desktop.waitForAlert().pid) /ProgressDialog")
    return result.output
  }

  @discardableResult
  private func call(_ bar: String, _ words: String...) throws -> RunningProgram.Result {
    try desktop.run(["qdbus"] + bar.split(separator: " ").map(String.init) + words)
  }

  @Test func aScriptMovesLabelsAndClosesIt() throws {
    let bar = try open()
    try call(bar, "Set", "", "value", "1")
    try call(bar, "setLabelText", "<b>Second</b> file")
    try call(bar, "showCancelButton", "false")
    try waitUntil("the bar changed") {
      let alert = try desktop.waitForAlert()
      return try alert.text == "Second file" && alert.control("progress").value == "25"
        && (try? alert.control("Cancel")) == nil
    }
    try call(bar, "maximum", "2")
    #expect(try call(bar, "value").output == "1\n")
    try waitUntil("it is half full") {
      try desktop.waitForAlert().control("progress").value == "50"
    }
    #expect(try call(bar, "close").status == 0)
    try waitUntil("it has gone") { try desktop.alerts().isEmpty && call(bar, "value").status != 0 }
  }

  @Test func aLostDisplayIsNoCancel() throws {
    let bar = try open()
    desktop.stopServer()
    // The loss has been read by the time that the first call is answered.
    for _ in 0..<2 { #expect(try call(bar, "wasCancelled").output == "false\n") }
    #expect(try call(bar, "close").status == 0)
  }

  @Test func cancelIsKeptUntilTheScriptAsks() throws {
    let bar = try open()
    #expect(try call(bar, "wasCancelled").output == "false\n")
    try desktop.click("Cancel")
    try waitUntil("it says so") { try call(bar, "wasCancelled").output == "true\n" }
    #expect(try desktop.alerts().isEmpty)
    #expect(try call(bar, "close").status == 0)
  }

  @Test func autoCloseClosesAFullBar() throws {
    let bar = try open()
    try call(bar, "autoClose", "true")
    try call(bar, "value", "4")
    try waitUntil("the window has gone") { try desktop.alerts().isEmpty }
    try waitUntil("the object has gone") { try call(bar, "value").status != 0 }
  }

  @Test func itEndsWithTheBus() throws {
    _ = try open()
    bus.kill()
    try waitUntil("it has gone") { try desktop.alerts().isEmpty }
  }

  @Test(arguments: ["DISPLAY=", "DBUS_SESSION_BUS_ADDRESS=disabled:"])
  func whatIsMissingIsAnError(_ variable: String) throws {
    let result = try desktop.run(["env", variable, "xalert", "kdialog", "--progressbar", "Copy"])
    #expect((result.status, result.output) == (255, ""))
    #expect(result.errors.contains(variable.prefix { $0 != "=" }))
  }
}
