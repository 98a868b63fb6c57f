import Glibc
import Testing
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.anyDisplay))
struct AskpassTests {
  @Test func sshKeygenOpensAnEncryptedKeyOnlyWithItsPassphrase() throws {
    let (desktop, scratch) = (try XvfbDesktop.make(), try Scratch())
    try desktop.useLinks(in: scratch)
    let make = ["ssh-keygen", "-q", "-t", "ed25519", "-a", "1", "-N", "open sésame"]
    #expect(try desktop.run(make + ["-f", scratch["key"]]).status == 0)
    func unlock() throws -> RunningProgram {
      try desktop.start(
        ["ssh-keygen", "-y", "-f", scratch["key"]],
        variables: ["SSH_ASKPASS": scratch["bin/xalert-askpass"], "SSH_ASKPASS_REQUIRE": "force"])
    }

    let cancelled = try unlock()
    #expect(try desktop.waitForAlert().text.contains("passphrase"))
    #expect(try desktop.xalert("press", "OK").wait().status != 0)
    try desktop.type("open sésame")
    try desktop.key("Escape")
    #expect(try cancelled.wait().status != 0)

    let answered = try unlock()
    try desktop.waitForAlert()
    try desktop.type("open sésame\n")
    #expect(try Array(answered.wait().output.utf8) == scratch.read("key.pub"))
  }

  @Test func onlyARealYesGivesPermission() throws {
    let desktop = try XvfbDesktop.make()
    func status(after act: (RunningProgram) throws -> Void) throws -> Int32 {
      let ask = try desktop.xalert(
        "askpass", "Allow use of key?", variables: ["SSH_ASKPASS_PROMPT": "confirm"])
      try desktop.waitForAlert()
      try act(ask)
      #expect(try ask.wait().output == "")
      return try ask.wait().status
    }
    #expect(try status { _ in try desktop.click("Yes") } == 0)
    #expect(try status { $0.signal(SIGTERM) } == 128 + SIGTERM)
    #expect(try status { _ in try desktop.xalert("dismiss").wait() } == 1)
    let refused = try status { _ in
      #expect(try desktop.xalert("press", "Yes").wait().status != 0)
      try desktop.click("No")
    }
    #expect(refused == 1)
    #expect(try status { _ in desktop.stopServer() } == 1)
  }
}
