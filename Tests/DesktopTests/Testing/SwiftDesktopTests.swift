import Glibc
import Testing
import XAlertFiles
import XAlertSupport
import XAlertTestSupport

/// What `XAlertTesting` promises on both of its desktops.
@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct SwiftDesktopTests {
  init() { Project.prepare }

  private func make(isReal: Bool) throws -> (presenter: AlertPresenter, user: TestUser) {
    guard isReal else {
      let desktop = FakeDesktop()
      return (desktop.presenter, desktop.user)
    }
    let desktop = try XvfbDesktop(width: 640, height: 480)
    return (desktop.presenter, desktop.user)
  }

  private func form(checkedBy validator: @escaping Alert.Validator) -> Alert {
    var alert = Alert("Sign up", buttons: [.cancel(), .ok()])
    (alert.fields, alert.validator) = ([.text("name")], validator)
    return alert
  }

  @Test(arguments: [false, true]) func awaitedCallsLetTasksAndValidatorsRun(isReal: Bool)
    async throws
  {
    let (presenter, user) = try make(isReal: isReal)
    let alert = form { answer in
      await MainActor.run { answer.fields["name"] == .text("ada") ? [:] : ["name": "Taken"] }
    }
    let asking = Task { await presenter.response(to: alert).response?.button }
    try await user.fill("admin")
    try await user.press("OK")
    #expect(try await user.waitForAlert().control("name").error == "Taken")
    try await user.wait(forText: "Taken")
    try await user.fill("ada", in: "name")
    try await user.wait(until: "name", is: "ada")
    try await user.press("OK")
    #expect(await asking.value == "OK")
  }

  @Test(arguments: [false, true]) func aFailureNamesTheCallersLineAndTheCause(isReal: Bool)
    async throws
  {
    var (presenter, user) = try make(isReal: isReal)
    user.timeout = .zero
    presenter.enqueue(Alert("Many", buttons: Array(repeating: .ok(), count: 33)))
    do throws(TestFailure) {
      try await user.press("OK")
      Issue.record("an invalid alert was pressed")
    } catch {
      #expect(error.description.hasPrefix("\(#filePath):\(#line - 3): "))
      #expect(error.reason.contains("limit of 32"))
    }
  }

  @Test func itsOwnAlertsGetNoneOfTheTestersIcons() throws {
    let (home, usual) = (try Scratch(), Environment.variable("HOME") ?? "/")
    let red =
      ##"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0H9V9H0z" fill="#f00"/></svg>"##
    try home.write(".icons/testers-own.svg", red)
    func showsIt(_ picture: Picture) -> Bool {
      (0..<picture.height).contains {
        picture.color(at: Point(x: Double(picture.width / 2), y: Double($0)))
          == Color(hex: 0xFF0000)
      }
    }
    try RunningProgram.xalert(
      ["message", "Hi", "--icon=testers-own", "--render", home["own.png"]],
      variables: ["HOME": home.path])
    try #require(showsIt(Picture(contentsOf: home["own.png"])))

    let desktop = try XvfbDesktop(width: 640, height: 480)
    setenv("HOME", home.path, 1)
    defer { setenv("HOME", usual, 1) }
    desktop.presenter.enqueue(Alert("Hi", icon: .image(.named("testers-own"))))
    #expect(try !showsIt(desktop.panelPicture()))
  }

  @Test(arguments: [false, true]) func eachDesktopHasItsOwnRememberedAnswers(isReal: Bool)
    async throws
  {
    let key = "test-\(UInt64.random(in: 0 ... .max))"
    var alert = Alert("Sync?", buttons: [.cancel(), .ok()])
    alert.memory = AlertMemory(key)
    for _ in 0..<2 {
      let real = isReal ? try XvfbDesktop.make() : nil
      let (presenter, user) = try real.map { ($0.presenter, $0.user) } ?? make(isReal: false)
      let request = presenter.enqueue(alert)
      try await user.press("remember")
      // On a real desktop only real input is remembered.
      if let real { try real.click("OK") } else { try await user.press("OK") }
      #expect(await request.outcome.response?.trigger == .press)
      #expect(AlertMemory.keys == [key])
      #expect(!AnswerFile(in: .current).entries.contains { $0.key == key })
      withExtendedLifetime(user) {}
    }
  }

  @Test func itsOwnAlertsTellTheTimeInUTC() throws {
    setenv("TZ", "JST-9", 1)
    defer { setenv("TZ", "UTC", 1) }
    _ = try XvfbDesktop(width: 64, height: 64)
    #expect(LocalFiles().text(ofTime: 0, isBrief: false) == "1970-01-01 00:00")
  }

  @Test func aBlockingPressWaitsForTheValidator() throws {
    let (desktop, outcomes) = (FakeDesktop(), Outcomes<AlertAnswer>())
    desktop.validatorPatience = .seconds(60)
    let slow = form { _ in
      try await Task.sleep(for: .milliseconds(50))
      return [:]
    }
    desktop.presenter.enqueue(slow, completion: outcomes.record)
    try desktop.press("OK")
    #expect(outcomes.responses.count == 1)
  }

  @Test func itsPixelsAreThoseOfTheCommandsDesktop() throws {
    let (tester, fonts) = (try Tester(), "/usr/share/fonts/truetype/dejavu")
    try tester.run(
      "xalert confirm Go? & xalert screenshot --panel --timeout 60 go.png",
      options: ["--fonts", fonts, "--scale", "1.5"])
    setenv("GTK_THEME", "Adwaita:dark", 1)
    defer { unsetenv("GTK_THEME") }
    let desktop = try XvfbDesktop(scale: 1.5, fonts: fonts)
    desktop.presenter.enqueue(Alert("Go?", buttons: [.cancel(), .ok()]))
    #expect(try desktop.panelPicture() == Picture(contentsOf: tester.folder["go.png"]))
  }

  @Test func whatAProgramLeavesBehindEndsWithTheDesktop() throws {
    var desktop: XvfbDesktop? = try XvfbDesktop(width: 64, height: 64)
    let stray = try #require(try desktop?.run(["sh", "-c", "setsid sleep 600 & echo $!"]).output)
    let ids = [stray.trimmed, "\(try #require(desktop?.server.id))"]
    try waitUntil("both ran") { ids.allSatisfy(isRunning) }
    desktop = nil
    try waitUntil("both had gone") { !ids.contains(where: isRunning) }
  }
}
