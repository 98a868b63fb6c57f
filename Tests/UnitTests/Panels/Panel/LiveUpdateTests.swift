import Testing
import XAlertCommand
import XAlertTestSupport

@MainActor
struct LiveUpdateTests {
  let desktop = FakeDesktop.make()

  @Test func aChangeKeepsWhatWasTyped() throws {
    let outcomes = desktop.showForm(.text("a", label: "Name"))
    try desktop.type("ab")
    try desktop.key(.left)
    try desktop.update {
      ($0.title, $0.text, $0.isMarkup, $0.errors) = ("New", "<b>x</b>", true, ["Name": "No"])
    }
    #expect(
      desktop.top?.title == "New" && desktop.top?.text == "x" && desktop.errors == ["a": "No"])
    try desktop.type("-")
    #expect(desktop.errors == [:])
    try desktop.press("OK")
    #expect(outcomes.responses.first?.fields["a"]?.text == "a-b")
  }

  @Test func aWaitingAlertChangesAtOnce() throws {
    desktop.show(Alert("First"))
    let handle = desktop.presenter.enqueue(Alert("Second"))
    desktop.settle()
    try desktop.update(2) { $0.title = "Renamed" }
    #expect(desktop.presenter.listings.map(\.notice.title) == ["First", "Renamed"])
    #expect(handle.update(Alert("Again")))
    desktop.settle()
    #expect(desktop.presenter.listings.map(\.notice.title) == ["First", "Again"])
    handle.dismiss()
    #expect(!handle.update(Alert("Too late")))
  }

  @Test(arguments: ["title", "text", "enable", "words above an added bar"])
  func aChangedQuestionStartsTheGuardAgain(change: String) throws {
    let outcomes = desktop.show(Alert("Go?", buttons: [.cancel(), .ok()]))
    desktop.settle()
    try desktop.update {
      ($0.buttons, $0.fraction) = (["OK": change != "enable"], change.count > 9 ? 0.5 : nil)
    }
    let window = try desktop.readyWindow()
    try desktop.update {
      if change == "enable" {
        $0.buttons = ["OK": true]
      } else if change == "title" {
        $0.title = "Wipe?"
      } else {
        $0.text = "All of it"
      }
    }
    window.send(.input(.key(KeyPress(.return))))
    desktop.settle()
    #expect(outcomes.all.isEmpty)
    try desktop.key(.return)
    #expect(outcomes.responses.map(\.button) == ["OK"])
  }

  @Test func aDisabledButtonIsPressedByNothing() throws {
    let ending = try desktop.start("confirm", "Go?", "--timeout=3", "--on-timeout=OK")
    try desktop.update { $0.buttons = ["OK": false] }
    try desktop.key(.return)
    try desktop.click(at: desktop.panelControl("OK").frame.center)
    desktop.clock.advance(by: .seconds(5))
    #expect(ending.exit?.status == 5)
  }

  @Test func aRefusedChangeChangesNothing() throws {
    desktop.showForm(.text("a"))
    #expect(throws: RemoteRefusal.refused("this alert has no field 'b'; use one of 'a'")) {
      try desktop.update { ($0.title, $0.errors) = ("New", ["b": "x"]) }
    }
    desktop.presenter.present(Prompt.password("Secret"))
    #expect(throws: RemoteRefusal.self) { try desktop.update(2) { $0.title = "Harmless" } }
    #expect(desktop.presenter.listings.map(\.summary.title) == ["Secret", "Form"])
  }

  @Test func aToastChangesToo() throws {
    desktop.presenter.notify(Toast("Copying", buttons: [AlertButton("Open")]))
    try desktop.update { ($0.title, $0.fraction, $0.buttons) = ("Half", 0.5, ["Open": false]) }
    #expect(
      desktop.top?.title == "Half" && desktop.top?.controls.map(\.isEnabled) == [false, true])
  }

  @Test(arguments: [true, false]) func thePanelEasesToItsNewSize(isAnimated: Bool) throws {
    desktop.show(
      Alert("Go?"), options: AlertOptions(settings: AlertSettings(isAnimated: isAnimated)))
    let window = try desktop.readyWindow()
    var heights = [try #require(window.drawing).size.height]
    try desktop.update { $0.text = "1\n2\n3\n4\n5\n6" }
    #expect(window.drawing?.summary.text.isEmpty == false)
    for _ in 0..<30 {
      heights.append(try #require(window.drawing).size.height)
      desktop.clock.advance(by: .milliseconds(16))
    }
    #expect(
      heights == heights.sorted() && (isAnimated ? Set(heights).count > 6 : Set(heights).count == 2)
    )
    #expect(desktop.clock.isIdle)
  }

  @Test func noEscape() throws {
    let ending = try desktop.start("confirm", "Go?", "--no-escape")
    try desktop.key(.escape)
    try desktop.send([.closeRequested])
    #expect(ending.exit == nil)
    try desktop.press("Cancel")
    #expect(ending.exit?.status == 1)
  }

  @Test func onlyACountdownIsNamedAsTheTrigger() throws {
    let words = ["confirm", "Go?", "--json", "--timeout=2", "--on-timeout=OK"]
    let pressed = try desktop.start(words)
    try desktop.press("OK")
    let timed = try desktop.start(words)
    desktop.clock.advance(by: .seconds(3))
    #expect(
      pressed.exit?.output == #"{"outcome":"accepted","button":"OK","button-id":"ok","shown":true}"#
        + "\n")
    #expect(
      timed.exit?.output
        == #"{"outcome":"accepted","button":"OK","button-id":"ok","shown":true,"trigger":"timeout"}"#
        + "\n")
  }

  @Test(arguments: [
    ["--value=101"], ["--step=done"], ["--step=a=gone"], ["--error=x"], ["--markup"],
  ])
  func aBadUpdateIsRefusedWithNoDisplay(flags: [String]) {
    let error = #expect(throws: AlertError.self) {
      try Parser().plan(["update"] + flags, environment: [:])
    }
    #expect(error?.kind == .invalid)
  }

  /// Two halves, each of which is a control.
  final class Switch: AlertContent {
    var events: [AlertEvent] = []
    var summary: AlertSummary {
      let halves = [0, 1].map {
        Control(
          .checkbox, label: "Half \($0)",
          frame: Rect(x: Double($0) * 50, y: 0, width: 50, height: 30))
      }
      return AlertSummary(title: "", controls: halves)
    }

    func layout(in space: LayoutSpace) -> Size { Size(width: 100, height: 30) }

    func draw(on canvas: any Canvas, in context: AlertContext) {
      canvas.fill(Path(summary.controls[1].frame), with: Color(hex: 0xFF0000))
    }

    func handle(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<Int> {
      events.append(event)
      return if case .pointerUp = event { .answer(1) } else { .ignored }
    }
  }

  @Test func anAccessoryIsDrawnAndClickedInItsOwnPlace() throws {
    let accessory = Switch()
    let outcomes = desktop.showForm { $0.accessory = accessory }
    let centre = try desktop.panelControl("Half 1").frame.center
    #expect(try desktop.picture().color(at: centre) == Color(hex: 0xFF0000))
    try desktop.click(at: centre)
    #expect(
      accessory.events.first == .attached
        && accessory.events.contains(.pointerUp(Point(x: 75, y: 15))))
    #expect(outcomes.all.isEmpty)
    try desktop.key(.return)
    #expect(outcomes.responses.map(\.button) == ["OK"])
  }

  @Test(arguments: [("banner", 100), ("logo", 200)]) func aPictureHeadsTheAlert(
    name: String, height: Int
  ) throws {
    let pixels = (0..<400 * height).flatMap { index -> [UInt8] in
      [UInt8(index % 400 / 2), 90, 220, 255]
    }
    var alert = Alert("Welcome", message: "This takes a minute.")
    alert.banner = .pixels(width: 400, height: height, rgba: pixels)
    desktop.show(alert)
    try desktop.picture().assertMatches(name, tolerance: 8)
  }
}
