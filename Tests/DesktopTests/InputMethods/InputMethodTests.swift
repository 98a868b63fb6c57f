import Glibc
import Testing
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct InputMethodTests {
  let session: PrivateBus
  let desktop: XvfbDesktop
  let method: MockInputMethod

  init() throws {
    session = try PrivateBus()
    (desktop, method) = (session.desktop, try MockInputMethod(on: session))
  }

  private func open(_ arguments: String..., input: String = "") throws -> RunningProgram {
    try method.arrive()
    let program = try desktop.start([Project.program("xalert")] + arguments, input: input)
    try desktop.waitForAlert()
    try waitUntil("the input method had the focus") { method.isFocused && method.caret != nil }
    return program
  }

  /// Returns once the alert has heard of the composition, as its next release shows.
  private func compose(_ text: String) throws {
    let count = method.keys.count + 2 * text.count
    try desktop.type(text)
    try waitUntil("'\(text)' was composed") { method.keys.count >= count && method.preedit == text }
  }

  private func expect(_ program: RunningProgram, prints text: String) throws {
    let result = try program.wait()
    #expect(result.output == text + "\n" && result.errors.isEmpty)
  }

  @Test(arguments: ["overlay", "window"])
  func textIsComposedAtTheCaret(mode: String) throws {
    let program = try open("input", "Name", "--mode=" + mode)
    let start = try #require(method.caret)
    #expect(try desktop.waitForAlert().control("text").frame.contains(start.center))
    try compose("abc")
    try waitUntil("the caret moved") { method.caret?.x ?? 0 > start.x }
    try desktop.type(" 1de \n")
    try expect(program, prints: "ABC1DE")
  }

  @Test(arguments: [false, true])
  func returnAndEscapeBelongToTheComposition(passesReturn: Bool) throws {
    method.passesReturn = passesReturn
    let program = try open("input", "Name")
    try desktop.key("a", "Escape", "b", "Return", "1", "Return")
    try expect(program, prints: "B1")
  }

  @Test func aReturnThatIsHeldAfterACommitStaysDead() throws {
    let program = try open("input", "Name")
    try compose("a")
    try desktop.setKey("Return", down: true)
    try waitUntil("Return repeated") { method.keys.count { $0 == 0xFF0D } >= 3 }
    try desktop.setKey("Return", down: false)
    try desktop.key("1", "Return")
    try expect(program, prints: "A1")
  }

  @Test func aClickOnAButtonKeepsTheCompositionOnce() throws {
    let program = try open("input", "Name")
    let button = try desktop.waitForAlert().control("OK").frame.center
    try desktop.type("ab")
    try desktop.click(at: button)
    try expect(program, prints: "ab")
  }

  @Test(arguments: ["SetCapabilities", "FocusIn"])
  func noCallOvertakesAnother(slow: String) throws {
    method.slowMethod = slow
    let program = try open("input", "Name")
    #expect(method.calls.prefix(3) == ["CreateInputContext", "SetCapabilities", "FocusIn"])
    try desktop.type("ab \n")
    try expect(program, prints: "AB")
  }

  @Test func aFilterTakesComposedText() throws {
    let program = try open("choose", "Pick", input: "one\nTWO\n")
    try desktop.type("tw \n")
    try expect(program, prints: "TWO")
  }

  @Test func noKeyOfAPasswordReachesIt() throws {
    let form = """
      {"title": "Log in", "fields": [{"id": "user", "type": "text"}, {"id": "key", "type": "password"}]}
      """
    let program = try open("show", session.scratch.write("form.json", form))
    try desktop.type("me\txyz\n")
    let output = try program.wait().output
    #expect(output.contains(#""me""#) && output.contains(#""xyz""#))
    #expect(!method.keys.contains { (0x78...0x7A).contains($0) })
  }

  @Test(arguments: ["password", "confirm"])
  func anAlertWithNoTextNeverCallsIt(command: String) throws {
    try method.arrive()
    let program = try desktop.xalert(command, "Go")
    try desktop.waitForAlert()
    try desktop.key("a", "Escape")
    #expect(try program.wait().status == 1 && method.calls.isEmpty)
  }

  @Test func deadKeysAndComposeKeepTheirLetters() throws {
    try desktop.run(["setxkbmap", "de", "-option", "compose:menu"])
    let program = try open("input", "Name")
    try desktop.key("dead_acute", "e", "Multi_key", "o", "e", "a", "space", "Return")
    try expect(program, prints: "éœA")
  }

  @Test func forwardedKeysEditButNeverAnswer() throws {
    let program = try open("input", "Name")
    method.commit("ab")
    for keysym: UInt32 in [0xFF0D, 0xFF1B, 0xFF08, 0xE9] { method.forward(keysym: keysym) }
    try desktop.waitForText("aé")
    try desktop.key("1", "Return")
    try expect(program, prints: "aé1")
  }

  @Test func consumedKeysHoldTheTimeout() throws {
    let program = try open("input", "Name", "--timeout=2", "--id=slow")
    for _ in 0..<6 {
      try desktop.key("a")
      #expect(try desktop.stays(id: "slow", for: 0.4))
    }
    try desktop.key("space", "Return")
    try expect(program, prints: "AAAAAA")
  }

  @Test func aFrozenOneLosesNoKeyAndDoublesNoneWhenItThaws() throws {
    let program = try open("input", "Name")
    try compose("ab")
    method.freeze()
    try desktop.type("cd")
    try desktop.waitForText("abcd")
    method.thaw()
    try waitUntil("it was reset") { method.calls.contains("Reset") }
    try waitUntil("it was asked again") {
      try desktop.key("Shift_L")
      return method.keys.contains(0xFFE1)
    }
    try desktop.type("ef \n")
    try expect(program, prints: "abcdEF")
  }

  @Test func withAFrozenOneReturnEndsTheCompositionAndDoesNotAnswer() throws {
    let program = try open("input", "Name")
    try compose("ab")
    method.freeze()
    try desktop.key("Return", "1", "Return")
    try expect(program, prints: "ab1")
  }

  @Test(arguments: ["method", "bus"])
  func escapeClosesTheAlertWhenNothingAnswers(frozen: String) throws {
    let program = try open("input", "Name")
    try compose("ab")
    if frozen == "bus" { session.bus.signal(SIGSTOP) } else { method.freeze() }
    try desktop.key("Escape")
    #expect(try program.wait().status == 1)
  }

  @Test(arguments: ["method", "bus"])
  func aDeathKeepsTheComposition(dying: String) throws {
    let program = try open("input", "Name")
    try compose("ab")
    if dying == "bus" { session.bus.signal(SIGKILL) } else { method.die() }
    try desktop.waitForText("ab")
    try desktop.type("c\n")
    try expect(program, prints: "abc")
  }

  @Test(arguments: ["absent", "frozen"])
  func oneThatArrivesLateIsUsedFromThenOn(before: String) throws {
    if before == "frozen" {
      try method.arrive()
      method.freeze()
    }
    let program = try desktop.xalert("input", "Name")
    try desktop.waitForAlert()
    try desktop.type("ab")
    try desktop.waitForText("ab")
    if before == "frozen" { method.thaw() } else { try method.arrive() }
    try waitUntil("the input method had the focus") { method.isFocused }
    try desktop.type("cd \n")
    try expect(program, prints: "abCD")
  }

  @Test(arguments: ["frozen", "unix:path=/nonexistent", "disabled:", "autolaunch:", "nonsense", ""])
  func withNoBusToSpeakOfTypingWorksInSilence(address: String) throws {
    session.bus.signal(SIGSTOP)
    let variables = address == "frozen" ? [:] : ["DBUS_SESSION_BUS_ADDRESS": address]
    let program = try desktop.xalert("input", "Name", variables: variables)
    try desktop.waitForAlert()
    try desktop.type("ab\n")
    try expect(program, prints: "ab")
  }

  @Test(arguments: ["overlay", "window"])
  func aListOfCandidatesNeitherCoversNorLocks(mode: String) throws {
    let neighbour = try Neighbour(on: desktop)
    let screen = Rect(x: 0, y: 0, width: 1024, height: 768)
    let list = neighbour.openWindow(screen, color: 0xFF0000, isOverrideRedirect: true)
    neighbour.setMapped(false, list)
    try desktop.run([
      "xprop", "-id", "\(list)", "-f", "WM_CLASS", "8s", "-set", "WM_CLASS", "fcitx",
    ])
    let program = try open("input", "Name", "--mode=" + mode)
    try desktop.run(["xdotool", "windowraise", "\(list)", "windowmap", "--sync", "\(list)"])
    try desktop.type("ab ")
    try desktop.waitForText("AB")
    #expect(try desktop.screenshot().color(at: screen.center).isClose(to: Color(hex: 0xFF0000)))
    #expect(try desktop.alerts().map(\.state) == [.ready])
    try desktop.key("Return")
    try expect(program, prints: "AB")
  }
}
