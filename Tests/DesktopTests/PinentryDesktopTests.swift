import Glibc
import Testing
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.anyDisplay))
struct PinentryDesktopTests {
  let desktop: XvfbDesktop
  let scratch: Scratch

  init() throws {
    (desktop, scratch) = (try XvfbDesktop.make(), try Scratch())
    try desktop.useLinks(in: scratch)
  }

  /// Runs `body` with a GnuPG home of its own, and then ends that home's agent.
  private func withGnuPG(_ body: () throws -> Void) throws {
    try scratch.write(
      "home/gpg-agent.conf",
      """
      pinentry-program \(scratch["bin/pinentry-xalert"])
      default-cache-ttl 0
      s2k-count 65536

      """)
    chmod(scratch["home"], 0o700)
    desktop.environment["GNUPGHOME"] = scratch["home"]
    defer {
      _ = try? desktop.run(["gpgconf", "--homedir", scratch["home"], "--kill", "gpg-agent"])
    }
    try body()
  }

  private func waitForError(_ text: String) throws {
    try waitUntil("the prompt said '\(text)'") {
      try desktop.waitForAlert().controls.contains { $0.error?.contains(text) == true }
    }
  }

  @Test func gpgMakesAKeyAndSignsOnlyWithItsPassphrase() throws {
    try withGnuPG {
      let passphrase = "100% sésame"
      // This adds the letter to the layout, which must not change while a prompt is loading it.
      try desktop.type("é")
      let making = try desktop.start(["gpg", "--batch", "--quick-gen-key", "Ada", "ed25519"])
      try desktop.waitForAlert()
      try desktop.type(passphrase + "\tother\n")
      try waitForError("match")
      try desktop.type(passphrase + "\n")
      #expect(try making.wait().status == 0)

      let sign = ["gpg", "--batch", "--clearsign"]
      let unasked = ["--pinentry-mode", "loopback", "--passphrase", passphrase]
      try #require(desktop.run(sign + unasked, input: "note\n").status == 0)

      let cancelled = try desktop.start(sign, input: "note\n")
      #expect(try desktop.waitForAlert().text.contains("\"Ada\""))
      #expect(try desktop.xalert("press", "OK").wait().status != 0)
      try desktop.type(passphrase)
      try desktop.key("Escape")
      #expect(try cancelled.wait().errors.contains("Operation cancelled"))

      let signing = try desktop.start(sign, input: "note\n")
      try desktop.waitForAlert()
      try desktop.type("wrong\n")
      try waitForError("Bad Passphrase")
      try desktop.type(passphrase + "\n")
      let signed = try signing.wait().output
      #expect(try desktop.run(["gpg", "--batch", "--verify"], input: signed).status == 0)
    }
  }

  @Test func thePromptGoesWithTheAgent() throws {
    try withGnuPG {
      let gpg = try desktop.start(["gpg", "--batch", "--symmetric"], input: "note\n")
      try desktop.waitForAlert()
      try desktop.run(["gpgconf", "--homedir", scratch["home"], "--kill", "gpg-agent"])
      try desktop.waitForStates()
      #expect(try gpg.wait().status != 0)
    }
  }

  /// `cat` holds one of the pinentry's streams, and the other stays open.
  @Test(arguments: [
    "{ echo CONFIRM; sh -c 'echo $$ > pid; exec cat hold'; } | pinentry-xalert",
    "echo CONFIRM | pinentry-xalert | sh -c 'echo $$ > pid; exec cat'",
  ])
  func thePromptGoesWhenEitherStreamIsClosed(script: String) throws {
    mkfifo(scratch["hold"], 0o600)
    let shell = try desktop.start(["sh", "-c", "cd \"$0\"; " + script, scratch.path])
    try desktop.waitForAlert()
    let holder = String(decoding: try scratch.read("pid").dropLast(), as: UTF8.self)
    kill(try #require(pid_t(holder)), SIGTERM)
    #expect(try !shell.wait().output.contains("\nOK"))
    #expect(try desktop.alerts().isEmpty)
  }

  @Test(.tags(.onlyX11)) func theAgentNamesTheDisplayAndItsLossIsAnError() throws {
    let pinentry = try desktop.xalert(
      "pinentry", variables: ["DISPLAY": ""],
      input: "CONFIRM\nOPTION display=\(desktop.name)\nCONFIRM\nCONFIRM\n")
    try desktop.click("OK")
    try waitUntil("it was confirmed") { pinentry.output.hasSuffix("OK\nOK\n") }
    try desktop.waitForAlert()
    desktop.stopServer()
    let failure = "ERR 83886165 No pinentry <Pinentry>\n"
    #expect(try pinentry.wait().output == "OK Pleased to meet you\n\(failure)OK\nOK\n\(failure)")
  }
}
