import Glibc
import Testing
import XAlertCommand
import XAlertTestSupport

/// `wait`, `press`, `dismiss`, `screenshot` and `doctor`.
@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.anyDisplay))
struct DrivingTests {
  let desktop: XvfbDesktop
  let scratch: Scratch

  init() throws {
    desktop = try XvfbDesktop.make(width: 640, height: 480)
    scratch = try Scratch()
  }

  @Test func commandsWaitForAnAlertThatHasNotStartedYet() throws {
    let (press, wait) = (
      try desktop.xalert("press", "Live", "--id", "b", "--timeout=60"),
      try desktop.xalert("wait", "--id=a", "--timeout=60")
    )
    let first = try desktop.xalert("message", "First", "--id=a")
    #expect(try wait.wait().status == 0)
    let ask = try desktop.xalert("ask", "Deploy?", "--button=Staging", "--button=Live", "--id=b")
    let gone = try desktop.xalert("wait", "--gone", "--id=a", "--timeout=60")
    #expect(try desktop.xalert("dismiss", "--id=a").wait().status == 0)
    #expect(try [first, gone, press].map { try $0.wait().status } == [1, 0, 0])
    #expect(try ask.wait().output == "Live\n")
  }

  @Test(arguments: [
    ["wait"], ["press", "OK"], ["dismiss"], ["screenshot", "--panel", "/dev/null"],
  ])
  func withNoAlertTheyGiveUpWith5(words: [String]) throws {
    let result = try desktop.run([Project.program()] + words + ["--timeout", "0.05"])
    #expect(result.status == 5 && result.errors.contains("no alert appeared"))
  }

  @Test func anUnknownLabelListsTheButtons() throws {
    try desktop.xalert("confirm", "Go?")
    let result = try desktop.xalert("press", "Yes").wait()
    #expect(
      result.status == 64
        && result.errors == "xalert: this alert has no button 'Yes'; use one of 'Cancel', 'OK'\n")
  }

  @Test(.tags(.onlyX11)) func aSensitiveAlertRefusesAPressButCanBeDismissed() throws {
    let (secret, outcomes) = (Probe("secret"), Outcomes<String>())
    secret.isSensitive = true
    desktop.presenter.enqueue(secret, completion: outcomes.record)
    #expect(try desktop.xalert("press", "Done").wait().status == 64)
    #expect(try desktop.xalert("dismiss").wait().status == 0)
    try waitUntil("it ended") { !outcomes.all.isEmpty }
    #expect(outcomes.all == [.dismissed(.withdrawn)])
  }

  @Test(.tags(.onlyX11)) func screenshotSavesTheScreenOrThePanel() throws {
    try desktop.xalert("confirm", "Go?", "--animation=full")
    try desktop.xalert("screenshot", scratch["screen"]).wait()
    try desktop.xalert("screenshot", scratch["panel"], "--panel").wait()
    let screen = try Picture(contentsOf: scratch["screen"])
    #expect(try screen == desktop.screenshot())
    #expect(
      try Picture(contentsOf: scratch["panel"]) == screen.cropped(to: desktop.waitForAlert().frame))
  }

  @Test(.tags(.onlyX11)) func theDoctorFindsAHeldGrabALockAndMissingFonts() throws {
    func problems(_ variables: [String: String] = [:]) throws -> [String] {
      let result = try desktop.xalert("doctor", variables: variables).wait()
      let found = result.output.split(separator: "\n").filter { $0.hasPrefix("PROBLEM") }
      #expect(result.status == (found.isEmpty ? 0 : 1))
      return found.map { String($0.dropFirst(9).prefix { $0 != ":" }) }
    }
    #expect(try problems() == [])
    let empty = try scratch.write(
      "fonts.conf", "<fontconfig><cachedir>\(scratch.path)</cachedir></fontconfig>")
    #expect(
      try problems(["FONTCONFIG_FILE": empty, "XALERT_SCALE": "big"]) == ["fonts", "settings"])
    let neighbour = try Neighbour(on: desktop)
    #expect(neighbour.grabKeyboard())
    #expect(try problems() == ["grab"])
    neighbour.releaseKeyboard()
    _ = try desktop.startLocker()
    #expect(try problems() == ["lock"])
  }

  @Test(.tags(.onlyX11)) func aWrongKeyFileIsNamedInOneLineAndByTheDoctor() throws {
    // A server reads every key in its file, whichever display it is listed for.
    try desktop.run([
      "xauth", "-f", scratch["key"], "add", ":0", ".", "00112233445566778899aabbccddeeff",
    ])
    let server = try desktop.start([
      "Xvfb", "-displayfd", "1", "-auth", scratch["key"], "-nolisten", "tcp", "-noreset",
    ])
    defer {
      server.signal(SIGTERM)
      _ = try? server.wait()
    }
    try waitUntil("it started") { server.output.hasSuffix("\n") }
    let variables = ["DISPLAY": ":" + server.output.dropLast(), "XAUTHORITY": scratch["missing"]]
    let message = try desktop.xalert("message", "Hi", variables: variables).wait()
    #expect(
      message.status == 69 && message.errors.contains("XAUTHORITY")
        && message.errors.count { $0 == "\n" } == 1)
    let doctor = try desktop.xalert("doctor", variables: variables).wait()
    #expect(
      doctor.status == 69
        && doctor.output.contains("authority: \(scratch["missing"]) cannot be read")
        && !doctor.output.contains("xhost"))
  }

  @Test(
    .tags(.onlyX11),
    arguments: [
      ([:], "crontab"), (["SUDO_USER": "a"], "--preserve-env"), (["SSH_CONNECTION": "a"], "ssh -X"),
      (["INVOCATION_ID": "a"], "import-environment"),
      (["DISPLAY": ":7"], "set DISPLAY=:1"), (["DISPLAY": "seven"], "set DISPLAY=:1"),
      (["DISPLAY": "localhost:10.0"], "ssh -X"),
    ])
  func adviceFitsWhereTheCommandRuns(variables: [String: String], advice: String) {
    let remedies = AccessCheck(environment: .init(variables), localDisplays: [1]).failure
      .compactMap(\.remedy)
    #expect(remedies.count == 1 && remedies[0].contains(advice))
  }
}
