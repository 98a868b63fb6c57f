import Observation
import Testing
import XAlertTestSupport

@MainActor @Observable
private final class Basket {
  var count = 1
  var ink = Color(hex: 0xFF0000)
}

@MainActor
struct ComposedTests {
  enum Choice: Equatable {
    case upload, later
    case rated(Int)
  }

  /// Two buttons that know only the pointer.
  final class Halves: AlertContent {
    var isSensitive = false
    var summary: AlertSummary {
      let controls = [0, 1].map {
        Control(
          .button, label: "Half \($0)", frame: Rect(x: Double($0) * 30, y: 0, width: 30, height: 20)
        )
      }
      return AlertSummary(title: "", controls: controls, isSensitive: isSensitive)
    }

    func layout(in space: LayoutSpace) -> Size { Size(width: 60, height: 20) }
    func draw(on canvas: any Canvas, in context: AlertContext) {
      canvas.fill(
        Path(Rect(x: 0, y: 0, width: 60, height: 20), radius: 4), with: Color(hex: 0xF59E0B))
    }
    func handle(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<Int> {
      if case .pointerUp(let point) = event { .answer(Int(point.x / 30)) } else { .ignored }
    }
  }

  let desktop = FakeDesktop.make()
  let halves = Halves()

  func upload(_ title: String = "Upload the photos?") -> CustomAlert<Choice> {
    CustomAlert(title) {
      AlertRow {
        AlertDrawing(width: 64, height: 64, label: "A ring") { canvas, space in
          var ring = Path()
          ring.arc(around: space.bounds.center, radius: 28, from: -90, to: 180)
          canvas.stroke(ring, with: space.theme.accent, width: 6)
        }
        AlertColumn {
          AlertText("412 photos", style: .heading)
          AlertText("1.6 GB", style: .secondary)
          AlertEmbed(halves) { .rated($0) }
        }
        AlertSpacer()
        ValueButton("Later", .later)
      }
      AlertProgressBar(0.4, label: "Preparing")
      AlertButton.cancel()
      ValueButton("Upload", .upload)
    }
  }

  @Test(arguments: [
    ("Upload", AlertOutcome.answered(Choice.upload)), ("Later", .answered(.later)),
    ("Half 1", .answered(.rated(1))), ("Cancel", .dismissed(.cancelled)),
  ])
  func anyViewAnswers(label: String, outcome: AlertOutcome<Choice>) throws {
    let pressed = desktop.show(upload())
    try desktop.press(label)
    let clicked = desktop.show(upload())
    try desktop.click(at: desktop.panelControl(label).frame.center)
    #expect(pressed.all == [outcome] && clicked.all == [outcome])
  }

  @Test(arguments: [
    ("composed", "Upload the photos?"), ("composed-mirrored", "להעלות את התמונות?"),
  ])
  func itsLook(name: String, title: String) throws {
    desktop.show(upload(title))
    try desktop.picture().assertMatches(name, tolerance: 8)
  }

  @Test func scriptsAndReadersGetItsWordsAndTabGoesInItsOrder() throws {
    desktop.show(upload())
    desktop.settle()
    #expect(desktop.top?.text == "A ring\n412 photos\n1.6 GB")
    let order = try (0..<4).map { _ in
      try desktop.key(.tab)
      return desktop.top?.controls.first(where: \.isFocused)?.label
    }
    #expect(order.dropFirst() == ["Later", "Cancel", "Upload"])
  }

  @Test func aTerminalShowsItAndAnswersForEmbeddedContent() {
    let (terminal, outcomes) = (FakeTerminal(), Outcomes<Choice>())
    terminal.presenter.enqueue(upload(), completion: outcomes.record)
    terminal.clock.advance(by: .seconds(2))
    for words in ["A ring", "412 photos", "Half 1", "Later", "Upload"] {
      #expect(terminal.lines.contains { $0.contains(words) })
    }
    terminal.type("\t", "\t", "\r")
    #expect(outcomes.responses == [.rated(1)])
  }

  @Test func itFollowsObservableStateAndKeepsTheTyping() throws {
    let basket = Basket()
    let outcomes = desktop.show(
      AlertForm("Order", editing: "") {
        AlertText("\(basket.count) items")
        FormField("Note", \.self)
        AlertDrawing(height: 20) { canvas, space in
          canvas.fill(Path(space.bounds), with: basket.ink)
        }
      })
    try desktop.type("by no")
    basket.count = 2
    try desktop.type("on")
    #expect(desktop.top?.text == "2 items")
    let below = try desktop.panelControl("Note").frame.center.offsetBy(y: 46)
    #expect(try desktop.picture().color(at: below) == Color(hex: 0xFF0000))
    let paints = try desktop.readyWindow().paintCount
    basket.ink = Color(hex: 0x0000FF)
    #expect(try desktop.readyWindow().paintCount > paints)
    #expect(try desktop.picture().color(at: below) == Color(hex: 0x0000FF))
    try desktop.press("OK")
    #expect(outcomes.responses == ["by noon"])
  }

  @Test func aChangeByTheCallerStartsTheGuardButOneByTheUserDoesNot() throws {
    let basket = Basket()
    let outcomes = desktop.show(
      CustomAlert<Int>("Order") {
        AlertText("\(basket.count) items")
        AlertAction("More") { basket.count += 1 }
        ValueButton("Buy", basket.count)
      })
    let more = try desktop.panelControl("More").frame.center
    for _ in 0..<3 {
      desktop.inject(.pointerDown(PointerPress(at: more)), .pointerUp(more))
      desktop.clock.advance(by: .milliseconds(100))
    }
    #expect(desktop.top?.text == "4 items")
    basket.count = 99
    desktop.clock.advance(by: .milliseconds(50))
    desktop.inject(.key(KeyPress(.return)), .pointerDown(PointerPress(at: more)), .pointerUp(more))
    desktop.clock.advance(by: .seconds(3))
    #expect(outcomes.all.isEmpty && basket.count == 99)
    try desktop.key(.return)
    #expect(outcomes.responses == [99])
  }

  @Test func otherStateIsFollowedOnRequestAndAScriptsUpdateStays() throws {
    final class Person { var name = "Ada" }
    let person = Person()
    let request = desktop.presenter.enqueue(CustomAlert<Int>("Hello") { AlertText(person.name) })
    try desktop.update { $0.title = "Welcome" }
    person.name = "Zoë"
    #expect(request.update())
    desktop.settle()
    #expect(desktop.top?.title == "Welcome" && desktop.top?.text == "Zoë")
  }

  @Test func embeddedContentFillsInAFormAndKeepsItsSecrets() throws {
    halves.isSensitive = true
    let outcomes = desktop.show(AlertForm("Rate", editing: 0) { AlertEmbed(halves, \.self) })
    try desktop.press("Half 1")
    #expect(outcomes.all.isEmpty && desktop.top?.isSensitive == true)
    try desktop.press("OK")
    #expect(outcomes.responses == [1])
  }

  @Test func markdownCodeAndDiffsAreViewsAndNewCodeStartsTheGuard() throws {
    let basket = Basket()
    let outcomes = desktop.show(
      CustomAlert<Int>("Deploy?") {
        AlertMarkdown("## Notes\n\n- **Faster** starts\n- Fewer crashes")
        AlertCode("make deploy\u{200B} N=\(basket.count)")
        AlertCode("make clean")
        AlertDiff("--- a/f\n+++ b/f\n@@ -1 +1 @@\n-old\n+new\n")
        ValueButton("Deploy", basket.count)
      })
    try desktop.picture().assertMatches("composed-documents", tolerance: 8)
    #expect(desktop.top?.text.contains("Faster starts") == true)
    #expect(try desktop.panelControl("code").value == "make deploy‹U+200B› N=1")
    #expect(try desktop.panelControl("code-2").value == "make clean")
    basket.count = 2
    desktop.clock.advance(by: .milliseconds(50))
    desktop.inject(.key(KeyPress(.return)))
    desktop.clock.advance(by: .seconds(3))
    #expect(outcomes.all.isEmpty)
    try desktop.key(.return)
    #expect(outcomes.responses == [2])
  }

  @Test func anActionMayUseThePresenter() throws {
    let outcomes = desktop.show(
      CustomAlert<Int>("Order") {
        AlertAction("Help", key: "f1") { desktop.presenter.present(Alert("Advice")) }
        AlertAction("Quit") { desktop.presenter.dismissAll() }
      })
    try desktop.click(at: desktop.panelControl("Help").frame.center)
    #expect(desktop.top?.title == "Advice")
    try desktop.press("OK")
    try desktop.press("Quit")
    #expect(outcomes.all == [.dismissed(.withdrawn)])
  }

  @Test func aHiddenOrDisabledButtonCannotBePressed() throws {
    let outcomes = desktop.show(
      AlertForm("", editing: 0) {
        AlertRow { ValueButton("Hidden", 1, key: "f2") }.visible { $0 > 0 }
        AlertRow { ValueButton("Off", 2, key: "f3") }.disabled()
      })
    for label in ["Hidden", "Off"] {
      #expect(throws: TestFailure.self) { try desktop.press(label) }
    }
    #expect(outcomes.all.isEmpty)
  }

  @Test func mistakesFailWithTheirCause() {
    let alerts: [String: CustomAlert<String>] = [
      "the field 'Name' needs a value to work on; use an AlertForm": CustomAlert {
        FormField("Name", \.self)
      },
      "a view's width or height is nan; give one from 0 to 10,000": CustomAlert {
        AlertDrawing(height: .nan) { _, _ in }
      },
      "a FormPage lies within a row, a column or a page; move it out": CustomAlert {
        AlertRow { FormPage { AlertText("x") } }
      },
    ]
    for (cause, alert) in alerts {
      let outcomes = desktop.show(alert)
      desktop.settle()
      #expect(outcomes.all == [.failed(.invalid(cause))])
    }
  }

  @Test func aCanvasTurnsScalesAndSurvivesNonsense() throws {
    let red = Color(hex: 0xFF0000)
    let sheet = AlertDrawing<Int>(height: 100) { canvas, _ in
      var wild = Path()
      wild.arc(around: .zero, radius: 5, from: .nan, to: .infinity)
      canvas.fill(wild, with: red)
      canvas.transform(by: .scale(x: 0, y: .nan)) { Issue.record("it drew at no size") }
      canvas.transform(by: .rotation(degrees: 90, around: Point(x: 50, y: 50))) {
        canvas.transform(by: .scale(x: 100, y: 100)) {
          canvas.fill(Path(Rect(x: 0.6, y: 0.4, width: 0.3, height: 0.2)), with: red)
        }
      }
      var pie = Path(through: [Point(x: 200, y: 50)])
      pie.arc(around: Point(x: 200, y: 50), radius: 40, from: 0, to: -90)
      canvas.fill(pie, with: red)
    }
    desktop.show(CustomAlert { sheet })
    let picture = try desktop.picture()
    let isRed = [(50.0, 75.0), (75, 50), (215, 35), (215, 65)].map {
      picture.color(at: Point(x: 24 + $0, y: 24 + $1)) == red
    }
    #expect(isRed == [true, false, true, false])
  }
}
