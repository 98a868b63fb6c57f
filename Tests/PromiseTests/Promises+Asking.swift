import Testing
import XAlertTestSupport

/// What people do first, with real keys.
extension Promises {
  @Test func theExamplesOfTheReadmeWork() throws {
    try session.account.run("sh", "-c", "mkdir -p notes && touch a b c notes/note")
    let calls = try session.start("dbus-monitor", "member=Notify")
    try waitUntil("the bus was watched") { !calls.output.isEmpty }
    let bare = try screen.screenshot()
    let script = try session.start("sh", "-ec", Project.example("README.md", "Use"))
    try see("Delete 3 files?")
    try session.photograph("confirm")
    try screen.key("Tab", "Return")
    try see("Name the backup")
    try screen.typeAtPace("monday")
    try session.photograph("input")
    try screen.key("Return")
    try see("Connect to")
    try session.photograph("choose")
    try screen.key("Down", "Return")
    if desktop.forwardsToasts {
      try waitUntil("the server got the toast") { calls.output.contains("It is ready for beta.") }
    } else {
      try session.waitFor("It is ready for beta.")
    }
    try session.waitForScreen("a toast showed, with no backdrop") { screen in
      let color = session.terminal.color
      let covered = bare.points(of: color).filter { !screen.color(at: $0).isClose(to: color) }
      return covered.count { $0.y < 200 } > 20 && !screen.middle.shows(color.dimmed)
    }
    try session.photograph("notify")
    #expect(try script.wait().status == 0)
    #expect(["a", "b", "c"].allSatisfy { session.account.read($0) == nil })
    #expect(try session.account.run("tar", "-tzf", "monday.tgz").contains("notes/note"))
    #expect(session.terminal.typed == "")
    // The toast outlives its command.
    try session.account.run("xalert", "dismiss", "--all")
  }

  @Test func aSwiftProgramAsks() throws {
    let program = try session.start("XAlertConfirmExample")
    try session.waitFor("Delete 3 files?")
    try screen.key("Tab", "Return")
    #expect(try program.wait().output == "deleted\n")
  }

  @Test func askpassOpensAKey() throws {
    try session.account.run("ssh-keygen", "-qt", "ed25519", "-a1", "-N", "Open 4 me", "-f", "key")
    let ssh = try session.start(
      "ssh-keygen", "-yf", "key",
      variables: ["SSH_ASKPASS": "/usr/local/bin/xalert-askpass", "SSH_ASKPASS_REQUIRE": "force"])
    try see("passphrase")
    try screen.typeAtPace("Open 4 me")
    try session.photograph("typed")
    try screen.key("Return")
    #expect(try ssh.wait().output == session.account.read("key.pub"))
    #expect(session.terminal.typed == "")
  }

  @Test func pinentryOpensAMessage() throws {
    try session.account.run("mkdir", "-m700", ".gnupg")
    try session.account.write(
      ".gnupg/gpg-agent.conf", "pinentry-program /usr/local/bin/pinentry-xalert\ns2k-count 65536\n")
    defer { _ = try? session.account.run("gpgconf", "--kill", "gpg-agent") }
    let message = try session.account.run(
      "gpg", "--batch", "--armor", "--symmetric", "--no-symkey-cache", "--pinentry-mode=loopback",
      "--passphrase=Open 4 me", input: "note\n")
    let gpg = try session.start("gpg", "--batch", "--decrypt", input: message)
    try see("assphrase")
    try screen.typeAtPace("Open 4 me")
    try session.photograph("typed")
    try screen.key("Return")
    #expect(try gpg.wait().output == "note\n")
    #expect(session.terminal.typed == "")
  }

  /// Waits until that alert takes keys, and its panel is really on the screen.
  private func see(_ text: String) throws {
    try session.waitFor(text)
    try session.waitForScreen("'\(text)' showed") { $0.middle.shows(Theme.light.panel) }
  }
}
