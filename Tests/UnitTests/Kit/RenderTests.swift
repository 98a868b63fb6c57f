import Testing
import XAlertTestSupport

@MainActor
struct RenderTests {
  let scratch: Scratch

  init() throws {
    scratch = try Scratch()
  }

  @discardableResult
  func render(_ name: String, _ flags: String...) throws -> Picture {
    let result = try RunningProgram.xalert(
      ["confirm", "Deploy?", "--render", scratch[name]] + flags)
    #expect(result.status == 0 && result.output.isEmpty && result.errors.isEmpty)
    return try Picture(contentsOf: scratch[name])
  }

  @Test func theSameInputGivesTheSameBytes() throws {
    try render("a")
    try render("b")
    #expect(try scratch.read("a") == scratch.read("b"))
  }

  @Test func scaleThemeStyleAndMomentAreHonoured() throws {
    let plain = try render("plain")
    let inside = Point(x: 60, y: 70)
    #expect(plain.color(at: inside) == .white && plain.color(at: .zero) == .clear)
    #expect(try render("large", "--scale", "2").width == 2 * plain.width)
    #expect(try render("dark", "--theme", "dark").color(at: inside) == Theme.dark.panel)
    #expect(try render("card", "--style", "card").height > plain.height)
    let early = try render("early", "--render-at", "50")
    #expect(
      early.width > plain.width
        && abs(early.color(at: inside.offsetBy(x: 20)).alpha - 0.4375) < 0.01)
    #expect(try render("late", "--render-at", "200") == plain)
  }

  @Test func compareSaysHowManyPixelsDifferAndWhere() throws {
    let plain = try render("a")
    try render("b", "--ok", "Go")
    #expect(
      try RunningProgram.xalert(["compare", scratch["a"], scratch["a"]]).output
        == "0 pixels differ\n")
    #expect(
      try RunningProgram.xalert(["compare", scratch["a"], scratch["b"], "--tolerance", "255"])
        .status == 0)

    let one = plain.cropped(to: Rect(x: 100, y: 60, width: 8, height: 8))
    try one.write(to: scratch["one"])
    one.bitmap.pixels[8 * 5 + 3] -= 10
    try one.write(to: scratch["other"])
    let result = try RunningProgram.xalert([
      "compare", scratch["one"], scratch["other"], "--tolerance=9", "--diff", scratch["diff"],
    ])
    #expect(
      result.status == 1 && result.output == "1 pixel differs, by up to 10, within 1x1 at 3,5\n")
    #expect(
      try Picture(contentsOf: scratch["diff"]).color(at: Point(x: 3, y: 5)) == Color(hex: 0xFF0000))

    let sized = try RunningProgram.xalert([
      "compare", scratch["a"], scratch["one"], "--tolerance", "255",
    ])
    #expect(sized.status == 1 && sized.output.hasPrefix("the size is 8x8, not "))
    #expect(
      try RunningProgram.xalert(["compare", scratch["a"], scratch.write("text", "no picture")])
        .status == 64)
  }

  @Test func theAssertionRecordsComparesAndExplains() throws {
    let (light, dark) = (try render("light"), try render("dark", "--theme", "dark"))
    let file = scratch["SomeTests.swift"]
    #expect(RecordMode(["CI": "true", "XALERT_RECORD": "all"]) == .never)
    #expect(throws: TestFailure.self) { try light.assertMatches("x", record: .never, file: file) }
    #expect(throws: AlertError.self) { try scratch.read("References/x.png") }
    #expect(throws: TestFailure.self) { try light.assertMatches("x", record: .missing, file: file) }
    try light.assertMatches("x", record: .never, file: file)

    #expect(throws: TestFailure.self) {
      try dark.assertMatches("x", tolerance: 100, record: .missing, file: file)
    }
    #expect(try Picture(contentsOf: scratch["References/Failures/x.expected.png"]) == light)
    #expect(try Picture(contentsOf: scratch["References/Failures/x.actual.png"]) == dark)
    #expect(
      try Picture(contentsOf: scratch["References/Failures/x.difference.png"]).width == light.width)
    try dark.assertMatches("x", record: .all, file: file)
    #expect(try Picture(contentsOf: scratch["References/x.png"]) == dark)
  }
}
