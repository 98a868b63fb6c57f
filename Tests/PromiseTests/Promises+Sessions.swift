import Testing
import XAlertTestSupport

/// A script's questions share one window, which is as safe as one of their own.
extension Promises {
  @Test(arguments: ["window", "overlay"])
  func aSessionKeepsTheKeysAndTakesNothingTypedAtTheLock(mode: String) throws {
    try session.markPanels()
    let script = try session.start(
      "xalert", "session", "--mode", mode, "--", "sh", "-c",
      """
      xalert input First
      xalert confirm Guarded --guard=3600000; echo $?
      xalert input Last
      """)
    try session.waitFor("First")
    try screen.typeAtPace("one\n")
    // This guard never ends, so no Return can come late enough to pass it.
    try session.waitFor("Guarded", .opening)
    try screen.key("Return")
    try #require(!happens(within: .seconds(1)) { script.output != "one\n" }, "\(script.output)")
    try session.account.run("xalert", "dismiss")

    try session.waitFor("Last")
    try session.lock()
    try session.locker.enterPassword()
    try #require(script.status == nil, "it answered '\(script.output)'")
    try session.waitFor("Last")
    try screen.typeAtPace("mine")
    try session.photograph(mode)
    try screen.key("Return")
    #expect(try script.wait().output == "one\n1\nmine\n")
    #expect(session.terminal.typed == "")
  }
}
