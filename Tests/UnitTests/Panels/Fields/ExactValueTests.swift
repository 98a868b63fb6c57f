import Testing
import XAlertPanels
import XAlertSupport
import XAlertTestSupport

/// A value is read whole and exactly or refused, and one that is left alone comes back as given.
@MainActor
struct ExactValueTests {
  let desktop = FakeDesktop.make()

  /// `count` thousandths, in a form that owes nothing to `DecimalNumber`'s arithmetic.
  private func thousandths(_ count: Int) throws -> DecimalNumber {
    try #require(DecimalNumber("\(count)e-3"))
  }

  @Test func decimalArithmeticAgreesWithIntegers() throws {
    var random = SeededRandom(seed: 1)
    for _ in 0..<300 {
      let size = random.pick([10, 10_000, 1 << 50])
      let (left, right) = (random.below(2 * size) - size, random.below(2000) - 1000)
      let (first, second, step) = (try thousandths(left), try thousandths(right), abs(right) + 1)
      try #require(try first + second == thousandths(left + right))
      try #require(
        try first - second == thousandths(left - right) && (first < second) == (left < right))
      try #require(
        try first.remainder(over: thousandths(step)) == thousandths((left % step + step) % step))
      try #require(DecimalNumber(first.text) == first)
    }
  }

  @Test(arguments: [".", ",", nil] as [Character?])
  func everyNumberReadsBackFromItsOwnText(mark: Character?) throws {
    var (random, rules) = (SeededRandom(seed: 2), NumberRules(in: -1e15...1e15, step: nil, from: 0))
    rules.locale = NumberLocale(decimalMark: mark)
    for _ in 0..<300 {
      let number =
        Double(random.below(2_000_000) - 1_000_000) / random.pick([1, 1e3, 7, 3e14, 1e-8])
      try #require(rules.reading(of: rules.text(of: DecimalNumber(number))) == .number(number))
    }
  }

  @Test func onlyWholeStepsAreTaken() throws {
    var random = SeededRandom(seed: 3)
    for _ in 0..<200 {
      let (base, step) = (random.below(2000) - 1000, random.pick([10, 250, 1000, 1_048_576_000]))
      let rules = NumberRules(
        in: -1e15...1e15, step: Double(step) / 1000, from: Double(base) / 1000)
      let (count, miss) = (base + random.below(100_000) * step, random.pick([0, 0, 1, -1]))
      let expected: NumberRules.Reading =
        miss == 0
        ? .number(Double(count) / 1000) : .fault("In steps of \(try thousandths(step).text)")
      try #require(rules.reading(of: "\(count + miss)e-3") == expected)
    }
  }

  @Test(
    arguments: [
      ("2.000", ",", ["2000", "2"]), ("2,500", ",", ["2.5"]), ("2,500", ".", ["2500", "2.5"]),
      ("2.500", ".", ["2.5"]), ("-2.500", nil, ["-2500", "-2.5"]), ("0.125", ",", ["0.125"]),
      ("2.5", ",", ["2.5"]), ("1.000,5", ",", []), ("1 000", ",", []), ("٢٫٥", nil, ["2.5"]),
      ("1\u{20E3}", ".", []), ("1e", ".", []), ("-", ".", []), ("1e-10", ".", ["0.0000000001"]),
    ] as [(String, Character?, [String])])
  func aLocaleSaysWhatAMarkMayMean(text: String, mark: Character?, readings: [String]) {
    #expect(NumberLocale(decimalMark: mark).readings(of: text).map(\.text) == readings)
  }

  @Test(arguments: [
    (#""step":1"#, "2.000", "That could mean two things. Enter 2000 or 2"),
    (#""step":1"#, "2.9999999", "In steps of 1"),
    (#""step":1048576"#, "1048577", "In steps of 1048576"),
    (#""step":0.01"#, "1234567890.12", #"{"n":1234567890.12}"#),
    (#""min":0"#, "0.1234567890123456789", "That has too many digits"),
    (#""max":1"#, "1.00000000000000000001", "At most 1"),
    (#""min":0"#, "0,00001", #"{"n":0.00001}"#),
  ])
  func aTypedNumber(keys: String, typed: String, result: String) throws {
    let ending = try desktop.showFile(#"{"fields":[{"id":"n","type":"number",\#(keys)}]}"#)
    try desktop.type(typed)
    try desktop.key(.return)
    #expect(ending.fields ?? desktop.errors["n"] == result)
  }

  @Test(
    arguments: ["0.000012345678", "1e-10", "2.50", "1.234", "0.12345678901234567890"],
    ["number", "slider"])
  func anUntouchedNumberComesBackAsGiven(value: String, type: String) throws {
    let ending = try desktop.showFile(
      #"{"fields":[{"id":"n","type":"\#(type)","value":\#(value)}]}"#)
    try desktop.press("OK")
    #expect(ending.fields == #"{"n":\#(value)}"#)
  }

  @Test func anArrowKeepsWhatIsNoNumberAndStepsExactly() throws {
    desktop.showForm(.number("n", step: 0.01))
    for (typed, stepped) in [("1,000", "1,000"), ("1234567890.12", "1234567890.13")] {
      try desktop.fill(typed)
      try desktop.key(.up)
      #expect(try desktop.panelControl("n").value == stepped)
    }
  }

  @Test func aSliderStepsExactlyAndTakesOnlyItsSteps() throws {
    let outcomes = desktop.showForm(.slider("s", AlertSlider(in: 1e7...2e7, step: 0.1)))
    for text in ["10000000.25", "0x989680", "10000000.0000000001"] {
      #expect(throws: TestFailure.self) { try desktop.fill(text) }
    }
    for key in [KeyPress.Key.right, .right, .right, .return] { try desktop.key(key) }
    #expect(outcomes.responses.map { $0.fields["s"]?.number } == [10_000_000.3])
  }

  @Test func aDumbTerminalSaysWhyASliderRefuses() {
    let terminal = FakeTerminal(["TERM": "dumb"])
    terminal.open(.asking(.slider("s", AlertSlider(in: 0...10, step: 0.5))))
    terminal.type("2.2\n", "2,5\n")
    #expect(terminal.transcript.mentions("In steps of 0.5") && terminal.fields["s"] == .number(2.5))
  }

  @Test func aDumbTerminalTakesAnItemThatIsNoRowsNumber() {
    let terminal = FakeTerminal(["TERM": "dumb"])
    terminal.open(.asking(.dropdown("d", items: ["2027", "2028"])))
    terminal.type("2028\n")
    #expect(terminal.fields["d"]?.selection?.items == ["2028"])
  }

  @Test(arguments: ["1.10", "12345678901234567890", "1", #""1""#], ["choice", "dropdown"])
  func anItemsValueKeepsItsDigitsAndItsType(value: String, type: String) throws {
    let items = ["1.1", "1.10", "12345678901234567891", "12345678901234567890", "1", #""1""#]
      .map { #"{"value":\#($0)}"# }.joined(separator: ",")
    let ending = try desktop.showFile(
      #"{"fields":[{"id":"a","type":"\#(type)","items":[\#(items)],"value":\#(value)}]}"#)
    try desktop.press("OK")
    #expect(ending.fields == #"{"a":\#(value)}"#)
  }

  @Test func aStartBetweenTwoStepsComesBackToo() throws {
    let outcomes = desktop.showForm(.number("n", value: 0.1 + 0.2, step: 0.1))
    try desktop.press("OK")
    #expect(outcomes.responses.map { $0.fields["n"]?.number } == [0.1 + 0.2])
  }

  @Test func halfACharacterIsRefused() {
    let error = #expect(throws: AlertError.self) {
      try desktop.showFile(#"{"fields":[{"id":"a","value":"caf\udce9"}]}"#)
    }
    #expect(error?.description.mentions("half of a character") == true)
  }

  @Test func textComesBackAsGiven() throws {
    let ending = try desktop.showFile(
      #"{"fields":[{"id":"a","value":1.10},{"id":"b","value":"x\ny"},{"id":"c","type":"choice","items":[{"value":007},{"value":.5}],"value":[007,0.5],"multiple":true}]}"#
    )
    try desktop.press("OK")
    #expect(ending.fields == #"{"a":"1.10","b":"x\ny","c":["007",0.5]}"#)
  }

  @Test(arguments: [
    "1st Monday of March 2028", "2nd Thursday of March 2028", "Monday 1 March 2028",
    "before 1 March 2028", "1 March 2028 BC", "1 March 2028?", "10:11 2028", "2028 2 29 г. до",
    "2028年2日1月x", "March 2028th 1", "-2028-03-01", "2028-03+01",
  ])
  func noPartOfADateIsSkipped(text: String) {
    Project.prepare
    #expect(DateLocale.current.date(in: text) == nil)
  }

  @Test func everyDayReadsBackFromEachOfItsForms() throws {
    Project.prepare
    var (random, locale) = (SeededRandom(seed: 4), DateLocale.current)
    for _ in 0..<100 {
      let date = try #require(AlertDate("1000-01-01")).adding(days: random.below(3_000_000))
      let putsDayFirst = random.pick([true, false])
      locale.putsDayFirst = putsDayFirst
      let forms = [
        "%F", "%Y%m%d", "%A, %B %-d, %Y", "%a %-d %b %Y", "the %-dth of %B %Y", "%Y年%-m月%-d日",
        putsDayFirst ? "%-d.%-m.%Y" : "%m/%d/%Y",
      ]
      for form in forms { try #require(locale.date(in: date.formatted(form)) == date, "\(form)") }
    }
  }

  @Test(arguments: [
    "100 50 0", "1 2 3", "#10 05 00", "rgb(1 0, 5, 5)", "rgb(0x10, 0, 0)", "rgb(1.5, 0, 0)",
    "255255255255", "rgba(0, 0, 0, 0.999)", "gray 5 0",
  ])
  func aColourIsNotJoinedUpOrRounded(text: String) throws {
    let outcomes = desktop.showForm(.color("c"))
    try desktop.fill(text)
    try desktop.press("OK")
    #expect(outcomes.all.isEmpty && desktop.errors["c"]?.hasPrefix("Enter a colour") == true)
  }

  @Test func everyColourReadsBackFromEachOfItsForms() throws {
    var random = SeededRandom(seed: 5)
    for _ in 0..<100 {
      let parts = (0..<3).map { _ in random.below(256) }
      let hex = parts.map { String($0 + 256, radix: 16).dropFirst() }.joined()
      for text in [hex, " #\(hex.uppercased()) ", "rgb( \(parts[0]), \(parts[1]),\(parts[2]) )"] {
        try #require(Color(typed: text)?.hexText(withAlpha: false) == "#" + hex)
      }
    }
  }

  @Test(arguments: ["rgb(1.5,0,0)", "rgba(0,0,0,0.123)", "rgba(0,0,0,0.999)", "#123456789abc"])
  func aStartingColourIsNotRounded(text: String) {
    let error = #expect(throws: AlertError.self) {
      try desktop.showFile(
        #"{"fields":[{"id":"c","type":"color","alpha":true,"value":"\#(text)"}]}"#)
    }
    #expect(error?.description.mentions("needs no rounding, such as #") == true)
  }

  @Test func everyOpacityReadsBackAsOtherProgramsWriteIt() throws {
    for level in 0...255 {
      for scale in [1e3, 1e6] {
        let share = (Double(level) / 255 * scale).rounded() / scale
        let color = try Color.read("rgba(0,0,0,\(share.plainText))")
        try #require(Int((color.alpha * 255).rounded()) == level)
      }
    }
    for percent in 0...100 { _ = try Color.read("rgba(0,0,0,\(percent)%)") }
  }

  @Test func aNumberInQuotesKeepsItsDigits() throws {
    let ending = try desktop.showFile(
      #"{"fields":[{"id":"n","type":"number","value":"0.1234567890123456789"}]}"#)
    try desktop.press("OK")
    #expect(ending.fields == #"{"n":0.1234567890123456789}"#)
  }

  @Test func anUntouchedColourComesBackAsGiven() throws {
    let color = Color(red: 0.3, green: 0.5, blue: 0.7)
    let outcomes = desktop.show(Prompt.color("Ink", value: color))
    try desktop.press("OK")
    let call = try DialectTests.Call("zenity", "--color-selection", "--color=rgba(1,2,3,0.123)")
    try call.desktop.press("OK")
    #expect(outcomes.responses == [color] && call.exit?.output == "rgba(1,2,3,0.123)\n")
  }
}
