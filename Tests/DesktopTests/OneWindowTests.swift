import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport

/// `xalert session`.
@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.anyDisplay))
struct OneWindowTests {
  let desktop: XvfbDesktop
  let scratch: Scratch

  init() throws {
    (desktop, scratch) = (try XvfbDesktop.make(width: 800, height: 600), try Scratch())
  }

  /// The script runs in the scratch folder, and can `hold NAME` until that file is there.
  func start(_ script: String, _ flags: String...) throws -> RunningProgram {
    let path = try scratch.write(
      "setup.sh",
      "#!/bin/sh\ncd \(scratch.path)\nhold() { until [ -e $1 ]; do sleep 0.02; done; }\n\(script)\n",
      executable: true)
    return try desktop.start(
      ["env", "--default-signal", "xalert", "session"] + flags + ["--", path])
  }

  @discardableResult
  func wait(for title: String) throws -> ListedAlert {
    var top: ListedAlert?
    try waitUntil("'\(title)' was ready") {
      top = try desktop.alerts().first
      // A process that is slow to answer is listed by its ticket alone.
      return top?.title == title && top?.state == .ready && top?.frame != .zero
    }
    return try #require(top)
  }

  @Test(arguments: ["window", "overlay"])
  func eachCallHasItsOwnStreamsAndStatus(mode: String) throws {
    try scratch.write(
      "sub/check", "#!/bin/sh\n[ \"$MARK\" = set ] && [ -e check ]\n", executable: true)
    let session = try start(
      """
      zenity --entry --title Name
      { echo apple; hold more; echo pear; } | xalert choose Fruit
      (cd sub; echo '{"title": "Form", "fields": [{"id": "a"}]}' | MARK=set xalert show - --validate ./check)
      xalert progress Work -- sh -c 'echo oops >&2; exit 7'; echo $?
      xalert confirm Last; exit $((40 + $?))
      """, "--mode", mode)
    try wait(for: "Name")
    try desktop.type("Zoé\n")
    try wait(for: "Fruit")
    try scratch.write("more", "")
    #expect(try desktop.xalert("pick", "pear").wait().status == 0)
    #expect(try desktop.xalert("press", "OK").wait().status == 0)
    try wait(for: "Form")
    try desktop.click("OK")
    try wait(for: "Last")
    #expect(try desktop.alerts().count == 1)
    try desktop.click("Cancel")
    let result = try session.wait()
    #expect(result.status == 41 && result.errors == "oops\n")
    let lines = result.output.split(separator: "\n", omittingEmptySubsequences: false)
    #expect(lines.map { $0.prefix(21) } == ["Zoé", "pear", #"{"outcome":"accepted""#, "7", ""])
  }

  @Test(.tags(.onlyX11)) func theWindowKeepsItsPlaceAndSizeEvenAfterItWasClosed() throws {
    let neighbour = try Neighbour(on: desktop)
    _ = try desktop.startWindowManager("openbox", with: neighbour)
    let session = try start("xalert confirm One; xalert input Two; hold go; xalert message Three")
    try wait(for: "One")
    let window = try desktop.alertWindow()
    try desktop.run(["xdotool", "windowsize", "--sync", "\(window)", "500", "300"])
    try waitUntil("it was listed where it is") {
      let frame = try desktop.waitForAlert().frame
      return frame.width == 500 && abs(frame.center.x - 400) < 20
    }
    try desktop.run(["xdotool", "windowmove", "--sync", "\(window)", "40", "50"])
    // A call hears of a move from the session, a little after the manager has made it.
    try waitUntil("it was in its new place") {
      let frame = try desktop.waitForAlert().frame
      return frame.width == 500 && frame.x < 60 && frame.y < 100
    }
    let frame = try wait(for: "One").frame
    try desktop.click("OK")
    let second = try wait(for: "Two").frame
    #expect(second == frame)
    #expect(try desktop.alertWindow() == window)
    #expect(neighbour.focus == window)
    try desktop.click("OK")
    try desktop.waitForStates()
    try waitUntil("it was hidden") {
      neighbour.sendDelete(to: window)
      return !neighbour.isViewable(window)
    }
    try scratch.write("go", "")
    #expect(try wait(for: "Three").frame == frame && desktop.alertWindow() == window)
    try desktop.click("OK")
    #expect(try session.wait().status == 0)
  }

  @Test(arguments: ["window", "overlay"])
  func callsStackAndAKilledOneTakesOnlyItsPanel(mode: String) throws {
    let session = try start(
      """
      { hold ask; xalert confirm Sure; echo $? >&2; xalert-askpass Key >&2; hold end; } | xalert progress Work
      """, "--mode", mode)
    try wait(for: "Work")
    try scratch.write("ask", "")
    let question = try wait(for: "Sure")
    try desktop.waitForStates(.ready, .covered)
    kill(question.pid, SIGKILL)
    #expect(try wait(for: "Authentication required").text == "Key\nRequested by setup.sh")
    #expect(try desktop.xalert("press", "OK").wait().status == 64)
    try desktop.type("abc\n")
    try wait(for: "Work")
    try scratch.write("end", "")
    let result = try session.wait()
    #expect(result.status == 0 && result.errors.hasSuffix("137\nabc\n"))
  }

  @Test func whenItDiesOpenCallsFailAndLaterOnesOpenTheirOwn() throws {
    let session = try start(
      "command -v zenity >link; xalert confirm One; echo $?; zenity --info --title Two; echo $?")
    try wait(for: "One")
    session.signal(SIGKILL)
    try wait(for: "Two")
    let link = String(decoding: try scratch.read("link"), as: UTF8.self).trimmed
    try desktop.click("OK")
    try waitUntil("the links went with the script") { !Files.exists(link) }
    #expect(session.output == "69\n0\n")
  }

  @Test(arguments: ["window", "overlay"])
  func aCallIsNotListedAsReadyWhileItsSessionIsStopped(mode: String) throws {
    let session = try start("xalert confirm One", "--mode", mode)
    try wait(for: "One")
    session.signal(SIGSTOP)
    defer { session.signal(SIGCONT) }
    try waitUntil("it was listed as stuck") {
      let listed = try JSONParser.parse(desktop.xalert("list", "--json").wait().output).array?.first
      return listed?["state"]?.string == "covered" && listed?["responding"]?.bool == false
    }
    session.signal(SIGCONT)
    try wait(for: "One")
    #expect(try desktop.xalert("press", "OK").wait().status == 0 && session.wait().status == 0)
  }

  @Test(.tags(.onlyX11)) func aCallThatMayNotUseTheDisplayFailsAsItDoesAlone() throws {
    let call = "XAUTHORITY=/nonexistent setsid -w xalert confirm Two --fallback terminal; echo $?"
    let scripts = [
      "sh -c '\(call)'", "xalert session -- sh -c 'xalert confirm One --timeout 0.01; \(call)'",
    ]
    let results = try scripts.map { try Tester().run($0) }
    #expect(results.map(\.output) == ["69\n", "69\n"])
    #expect(results.allSatisfy { $0.errors.contains(/terminal.*cannot open display/) })
  }

  @Test func signalsReachTheScriptAndNothingIsLeft() throws {
    let session = try start(
      """
      command -v zenity; trap 'exit 9' TERM
      xalert confirm One --user "$(id -un)"; echo $?
      xalert confirm One & wait
      """)
    try wait(for: "One")
    session.signal(SIGTERM)
    let result = try session.wait()
    let lines = result.output.split(separator: "\n").map(String.init)
    #expect(result.status == 9 && lines.last == "64" && !Files.exists(lines[0]))
    try desktop.waitForStates()
  }

  @Test(.tags(.onlyX11)) func aWindowThatGrowsAndShrinksEndsWhereItBegan() throws {
    let neighbour = try Neighbour(on: desktop)
    defer { withExtendedLifetime(neighbour) {} }
    _ = try desktop.startWindowManager("openbox", with: neighbour)
    let session = try start("xalert confirm One; xalert input Two Text; xalert confirm Three")
    let first = try wait(for: "One").frame
    // It starts below the least size that the user can give it.
    try #require(first.height < 160)
    for title in ["Two", "Three"] {
      #expect(try desktop.xalert("press", "OK").wait().status == 0)
      try wait(for: title)
    }
    try waitUntil("it was back at \(first)") { try wait(for: "Three").frame == first }
    #expect(try desktop.xalert("press", "OK").wait().status == 0 && session.wait().status == 0)
  }

  @Test(.tags(.onlyX11), arguments: ["window", "overlay"])
  func aPanelLooksAsItDoesAloneInTheSessionsLook(mode: String) throws {
    let (call, look) = ("xalert input Name --value Ada", "--theme dark --mode \(mode)")
    var pictures: [Picture] = []
    for script in ["\(call) \(look)", "xalert session \(look) -- \(call)"] {
      let program = try desktop.start(["sh", "-c", script])
      pictures.append(try desktop.panelPicture())
      try desktop.click("OK")
      #expect(try program.wait().output == "Ada\n")
    }
    #expect(pictures[0] == pictures[1])
  }

  @Test(.tags(.onlyX11)) func onATerminalTheAnswersStay() throws {
    let tmux = try Tmux()
    try tmux.start(
      "xalert session -- sh -c 'xalert input Name; zenity --question --text Sure'",
      showing: "Cancel")
    try tmux.enter("Ada")
    try tmux.wait(for: "Yes")
    try tmux.keys("Enter")
    #expect(try tmux.result() == "0 Ada")
    #expect(try tmux.screen.mentions("Name · Ada") && tmux.screen.mentions("Sure · Yes"))
  }
}
