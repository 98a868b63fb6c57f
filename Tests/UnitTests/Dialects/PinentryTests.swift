import Testing
import XAlertCommand
import XAlertDialects
import XAlertSupport
import XAlertTestSupport

@MainActor
struct PinentryTests {
  /// The agent's end of a conversation.
  @MainActor
  private final class Agent {
    let desktop = FakeDesktop.make()
    var status: Int32?
    var variables: [String: String] = [:]
    var isListening = true
    private var heard: [UInt8] = []
    private(set) lazy var session: PinentrySession = PinentrySession(
      desktop.presenter, environment: ["XDG_CONFIG_HOME": "/nonexistent"],
      write: { [unowned self] in
        heard += $0
        return isListening
      }, finish: { [unowned self] in status = $0.status })

    init() {
      session.export = { [unowned self] in variables[$0] = $1 }
      #expect(replies() == ["OK Pleased to meet you"])
    }

    @discardableResult
    func say(_ lines: String...) -> [String] {
      session.receive(ArraySlice(lines.map { $0 + "\n" }.joined().utf8))
      return replies()
    }

    /// What has come since the last call.
    func replies() -> [String] {
      desktop.settle()
      defer { heard = [] }
      return heard.split(separator: 0x0A).map { String(decoding: $0, as: UTF8.self) }
    }

    func labels(_ role: Control.Role) -> [String]? {
      desktop.top?.controls.filter { $0.role == role }.map(\.label)
    }

    /// Presses Return, and lets the task that compares two entries run.
    func submit(until isDone: () -> Bool) async throws {
      try desktop.key(.return)
      let deadline = ContinuousClock.now + .seconds(30)
      while !isDone() {
        try #require(ContinuousClock.now < deadline)
        await Task.yield()
        desktop.clock.advance(by: .microseconds(20))
      }
    }
  }

  nonisolated private static let cancelled = "ERR 83886179 Operation cancelled <Pinentry>"
  private let agent = Agent()

  @Test func aQuestionShowsTheErrorOnce() throws {
    agent.say("SETDESC Insert the card", "SETERROR Wrong card", "CONFIRM")
    #expect(agent.desktop.top?.text == "Insert the card\n\nWrong card")
    try agent.desktop.key(.escape)
    agent.say("MESSAGE")
    #expect(agent.desktop.top?.text == "Insert the card")
  }

  @Test func thePromptShowsWhatWasSetAndEscapesTheAnswer() throws {
    agent.say(
      "OPTION default-ok=_Weiter", "SETTITLE Card", "SETDESC <b>100%25%0Af%C3%BCr %zz",
      "SETPROMPT _PIN:", "SETCANCEL a__b", "SETERROR Wrong", "getpin\r")
    #expect(agent.desktop.top?.title == "Card" && agent.desktop.top?.text == "<b>100%\nfür %zz")
    #expect(agent.desktop.top?.isSensitive == true && agent.labels(.button) == ["a_b", "Weiter"])
    #expect(try agent.desktop.panelControl("PIN").error == "Wrong")
    try agent.desktop.type(" 5% é")
    try agent.desktop.key(.return)
    #expect(agent.replies() == ["D  5%25 é", "OK"])

    agent.say("GETPIN")
    #expect(try agent.desktop.panelControl("PIN").error == nil)
    try agent.desktop.key(.return)
    #expect(agent.replies() == ["OK"])

    agent.say("RESET", "GETPIN")
    #expect(agent.desktop.top?.text == "" && agent.labels(.button) == ["Cancel", "Weiter"])
    try agent.desktop.type("secret")
    try agent.desktop.key(.escape)
    #expect(agent.replies() == [Self.cancelled])
  }

  @Test func aLongSecretIsSplitBetweenEscapes() throws {
    agent.say("GETPIN")
    try agent.desktop.send([.pasted(String(repeating: "a%", count: 1000))])
    try agent.desktop.key(.return)
    let lines = agent.replies().dropLast()
    #expect(lines.allSatisfy { $0.utf8.count <= Assuan.lineLimit && $0.hasPrefix("D ") })
    #expect(!lines.contains { $0.suffix(2).contains("%") })
    #expect(lines.map { $0.dropFirst(2) }.joined() == String(repeating: "a%25", count: 1000))
  }

  @Test func aNewPassphraseMustBeTypedTwice() async throws {
    agent.say("SETREPEAT Again:", "SETREPEATERROR They differ", "GETPIN")
    try agent.desktop.type("one")
    for (message, next) in [("Type it once more", "two"), ("They differ", "one")] {
      try await agent.submit {
        agent.desktop.top?.controls.contains { $0.error == message } == true
      }
      #expect(try agent.desktop.panelControl("Again").isFocused && agent.replies().isEmpty)
      try agent.desktop.type(next)
    }
    try await agent.submit { agent.desktop.top == nil }
    #expect(agent.replies() == ["S PIN_REPEATED", "D one", "OK"])
    agent.say("GETPIN")
    #expect(agent.labels(.password)?.count == 1)
  }

  @Test(arguments: [
    ("Yes", "OK"), ("No", "ERR 83886194 Not confirmed <Pinentry>"),
    ("Cancel", "ERR 83886179 Operation cancelled <Pinentry>"),
  ])
  func confirmHasThreeAnswers(button: String, reply: String) throws {
    agent.say("SETDESC Trust it?", "SETOK _Yes", "SETNOTOK _No", "CONFIRM")
    #expect(agent.desktop.top?.isSensitive == true)
    try agent.desktop.press(button)
    #expect(agent.replies() == [reply])
  }

  @Test(arguments: ["MESSAGE", "CONFIRM --one-button"])
  func aMessageHasOneButton(command: String) throws {
    agent.say("SETDESC Insert the card", "SETNOTOK No", command)
    #expect(agent.labels(.button) == ["OK"])
    try agent.desktop.key(.escape)
    #expect(agent.replies() == ["OK"])
  }

  @Test(arguments: ["GETPIN", "CONFIRM", "MESSAGE"])
  func neitherTimeNorWithdrawalSaysYes(command: String) {
    agent.say("SETTIMEOUT 5", command)
    agent.desktop.clock.advance(by: .seconds(6))
    #expect(agent.replies() == ["ERR 83886142 Timeout <Pinentry>"])
    agent.say("SETTIMEOUT 0", command)
    agent.desktop.clock.advance(by: .seconds(600))
    agent.desktop.presenter.dismissAll()
    #expect(agent.replies() == [Self.cancelled])
  }

  @Test(arguments: [
    ("GETINFO flavor", ["D xalert", "OK"]), ("GETINFO version", ["D \(Program.version)", "OK"]),
    ("# a comment", []), ("", []), ("SETKEYINFO n/AB", ["OK"]), ("OPTION no-grab", ["OK"]),
    ("OPTION default-pwmngr=_Save", ["OK"]), ("BYE", ["OK closing connection"]),
    ("GETINFO colour", ["ERR 83886360 IPC parameter error <Pinentry>"]),
    ("SETTIMEOUT soon", ["OK"]), ("OPTION constraints-enforce", ["OK"]),
    ("OPTION formatted-passphrase", ["OK"]),
    ("OPTION default-colour=red", ["ERR 83886254 Unknown option <Pinentry>"]),
    ("FROB", ["ERR 83886355 Unknown IPC command <Pinentry>"]),
  ])
  func aRequestGetsItsReply(request: String, replies: [String]) {
    #expect(agent.say(request) == replies)
  }

  @Test func aPromptLastsAMinuteUnlessToldOtherwise() {
    agent.say("GETPIN")
    agent.desktop.clock.advance(by: .seconds(58))
    #expect(agent.replies().isEmpty)
    agent.desktop.clock.advance(by: .seconds(3))
    #expect(agent.replies() == ["ERR 83886142 Timeout <Pinentry>"])
  }

  @Test func theFirstKeyStopsTheClock() throws {
    agent.say("SETTIMEOUT 4", "GETPIN")
    try agent.desktop.type("a")
    agent.desktop.clock.advance(by: .seconds(600))
    try agent.desktop.type("b")
    try agent.desktop.key(.return)
    #expect(agent.replies() == ["D ab", "OK"])
  }

  @Test(arguments: [("GETPIN", cancelled), ("CONFIRM", cancelled), ("MESSAGE", "OK")])
  func closingTheWindowIsReported(command: String, reply: String) throws {
    agent.say(command)
    try agent.desktop.send([.closeRequested])
    #expect(agent.replies() == ["S BUTTON_INFO close", reply])
  }

  @Test func theAgentMayPutTheFocusOnCancel() throws {
    agent.say("CONFIRM --focus=cancel")
    try agent.desktop.key(.return)
    #expect(agent.replies() == [Self.cancelled])
    agent.say("CONFIRM --focus=cancel")
    try agent.desktop.press("OK")
    #expect(agent.replies() == ["OK"])
  }

  @Test func theHintShowsOnlyIfTheConstraintsAreEnforced() throws {
    agent.say("SETTIMEOUT 0", "OPTION constraints-hint-short=8 digits", "SETREPEAT", "GETPIN")
    let plain = try agent.desktop.panelControl("repeat").frame.y
    try agent.desktop.key(.escape)
    agent.say("OPTION constraints-enforce", "SETREPEAT", "GETPIN")
    #expect(try agent.desktop.panelControl("repeat").frame.y > plain)
  }

  @Test func anEmptyPassphraseIsNotReportedAsRepeated() async throws {
    agent.say("SETREPEAT", "GETPIN")
    try await agent.submit { agent.desktop.top == nil }
    #expect(agent.replies() == ["OK"])
  }

  @Test func theTerminalIsDescribed() {
    agent.say("OPTION ttyname=/dev/null", "OPTION ttytype=vt100")
    #expect(agent.say("GETINFO ttyinfo").first?.hasPrefix("D /dev/null vt100 - 20666/") == true)
  }

  @Test func optionsNameTheDisplay() {
    agent.say("OPTION display=:7", "OPTION --xauthority /a b", "OPTION lc-messages = de_DE")
    #expect(agent.variables == ["DISPLAY": ":7", "XAUTHORITY": "/a b", "LC_MESSAGES": "de_DE"])
    #expect(agent.say("GETINFO ttyinfo").first?.hasPrefix("D - - :7 ") == true)
  }

  @Test(arguments: [1, 7, 5000]) func aLineThatIsTooLongIsRefusedWhole(piece: Int) {
    let longest = "SETDESC " + String(repeating: "x", count: Assuan.lineLimit - 8)
    let bytes = Array("\(longest)\r\n\(longest)x\n\(longest)  CONFIRM\nNOP\n".utf8)
    for start in stride(from: 0, to: bytes.count, by: piece) {
      agent.session.receive(bytes[start...].prefix(piece))
    }
    let refusal = "ERR 83886343 Line passed to IPC too long <Pinentry>"
    #expect(agent.replies() == ["OK", refusal, refusal, "OK"] && agent.desktop.top == nil)
  }

  @Test func hangingUpTakesThePromptDown() {
    agent.say("CONFIRM")
    agent.session.endInput(atOnce: false)
    #expect(agent.replies().isEmpty && agent.status == 1 && agent.desktop.top == nil)
  }

  @Test func pipedRequestsAreAnsweredInTurn() throws {
    agent.session.receive(ArraySlice("CONFIRM\nNOP\nCONFIRM\nGETPIN".utf8))
    agent.session.endInput(atOnce: true)
    try agent.desktop.press("OK")
    #expect(agent.replies() == ["OK", "OK"] && agent.status == nil)
    try agent.desktop.press("Cancel")
    #expect(agent.replies() == [Self.cancelled] && agent.status == 0)
  }

  @Test func nothingShowsOnceAReplyIsLost() {
    agent.isListening = false
    agent.say("NOP", "GETPIN")
    #expect(agent.status == 1 && agent.desktop.top == nil)
  }
}
