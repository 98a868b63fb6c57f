import Testing
import XAlertCommand
import XAlertSupport
import XAlertTestSupport

@testable import XAlertPanels

@MainActor
struct ExactTextTests {
  let desktop = FakeDesktop.make()

  /// One of each way to hide, and the plain things that they could pass for.
  static let hiders: [[UInt8]] =
    [
      "\u{200B}", "\u{200D}", "\u{202E}", "\u{2066}", "\u{FEFF}", "\u{AD}", "\u{FE0F}", "\u{3164}",
      "\u{E000}", "\u{378}", "\u{E0041}", "\u{A0}", "\u{2009}", "\u{2028}", "\u{2800}", "\u{1B}[8m",
      "\0", "\r", "\u{8}", "\u{85}", "\t", " ", "\n", "\u{301}", "\u{308}", "é", "e", "е", "a", "а",
      "ο", "o", "ｅ", "–", "-", "’", "'", "\u{FFFD}", "‹U+200B›", "⇥", "¶", "א", "ב",
      String(repeating: " ", count: 40), "\n\n\n\n",
    ].map { Array($0.utf8) } + [[0xFF], [0xC3], [0xE9], [0xED, 0xA0, 0x80]]

  static func asking(_ code: ExactText) -> Alert {
    var alert = Alert("Run this?", buttons: [.cancel(), .ok()])
    alert.code = code
    return alert
  }

  static func pair(_ random: inout SeededRandom) -> (ExactText, ExactText) {
    var parts = ["rm", " ", "-r", " ", "/tmp/", "old"].map { Array($0.utf8) }
    for _ in 0..<random.below(3) {
      parts.insert(random.pick(hiders), at: random.below(parts.count + 1))
    }
    let place = random.below(parts.count + 1)
    let both = [random.pick(hiders), random.pick([random.pick(hiders), []])].map {
      ExactText(bytes: Array(parts[..<place].joined()) + $0 + parts[place...].joined())
    }
    return (both[0], both[1])
  }

  nonisolated static let escapes: [(String, String?)] = [
    ("rm -r /tmp/old", nil), ("if x:\n        y\n\n\nz\n", nil), ("привет café 日本語 हिन्दी", nil),
    ("a\u{200B}b", "a‹U+200B›b"), ("\u{1B}[8mx", "‹ESC›[8mx"), ("a\u{202E}bc", "a‹U+202E›bc"),
    ("a \nb  ", "a‹SP›\nb‹2×SP›"), ("a\r\n", "a‹CR›\n"), ("a\u{A0}b", "a‹U+00A0›b"),
    ("a" + String(repeating: " ", count: 99) + "b", "a‹99×SP›b"), ("a\n\n\n\nb", "a\n‹3×LF›\nb"),
    ("pаy", "p‹а U+0430›y"), ("ср a", "‹с U+0441›‹р U+0440› a"), ("cafe\u{301}", "cafe‹U+0301›"),
    ("ｒm –f", "‹ｒ U+FF52›m ‹– U+2013›f"), ("‹ESC›", "‹U+2039›ESC‹U+203A›"), ("a\tb", "a⇥  b"),
    ("か\u{3099}", "か‹U+3099›"), ("\u{212B}", "‹\u{212B} U+212B›"), ("\u{FEFF}#!", "‹U+FEFF›#!"),
    ("\u{FE58}f ≫", "‹\u{FE58} U+FE58›f ‹≫ U+226B›"), ("g\u{966}", "g‹\u{966} U+0966›"),
    ("a\u{5D9}", "a‹U+05D9›"), ("\u{FEE9}k", "‹U+FEE9›k"), ("a\u{13441}", "a‹U+13441›"),
  ]

  @Test(arguments: escapes)
  func whatCouldHideIsAnEscape(text: String, shown: String?) throws {
    desktop.show(Self.asking(ExactText(text)))
    let control = try desktop.panelControl("code")
    #expect(
      control.role == .code && Array((control.value ?? "").utf8) == Array((shown ?? text).utf8))
    #expect((control.error != nil) == (shown != nil))
  }

  @Test func invalidBytesAndAnIndentOfTabsShow() {
    #expect(ExactText(bytes: [0x61, 0xE9, 0xFF, 0xFF]).shown == "a‹0xE9›‹2×0xFF›")
    let rows = ExactRows(code: Array("\tx".utf8))
    #expect(rows.shown == "⇥   x" && !rows.hasMarks)
  }

  @Test func textsThatDifferReadDifferently() {
    var random = SeededRandom(seed: 26)
    var sources: [[UInt8]: ExactText] = [:]
    for _ in 0..<1500 {
      let (one, other) = Self.pair(&random)
      for text in [one, other] {
        #expect(sources.updateValue(text, forKey: Array(text.shown.utf8)) ?? text == text)
      }
    }
  }

  @Test func textsThatDifferLookDifferent() throws {
    var random = SeededRandom(seed: 27)
    for _ in 0..<60 {
      let (one, other) = Self.pair(&random)
      let pictures = try [one, other].map { text in
        let desktop = FakeDesktop.make(settings: AlertSettings(isAnimated: false))
        desktop.show(Self.asking(text))
        return try desktop.picture()
      }
      #expect((pictures[0] == pictures[1]) == (one == other), "\(one.shown) and \(other.shown)")
    }
  }

  @Test(arguments: [
    "mv אבג דהו 12", String(repeating: "日本語x😀", count: 80),
    String(repeating: "ab\u{200B}", count: 900),
  ])
  func nothingIsCutOrReordered(text: String) throws {
    let panel = try Panel(Self.asking(ExactText(text)))
    desktop.show(panel)
    desktop.settle()
    let view = try #require(panel.documents.first { $0 is ExactView })
    var shown = 0
    for shape in view.document.numbers.compactMap(view.document.shaped) {
      #expect(shape.width <= view.frame.width)
      for (run, next) in zip(shape.runs, shape.runs.dropFirst()) {
        #expect(run.range.upperBound == next.range.lowerBound)
        #expect((run.origin.y, run.origin.x) < (next.origin.y, next.origin.x))
      }
      for run in shape.runs where run.layout.isRightToLeft {
        #expect(!shape.text.slice(run.range).contains(" "))
      }
      shown += shape.runs.last?.range.upperBound ?? 0
    }
    #expect(shown == ExactText(text).shown.utf8.count)
  }

  @Test(arguments: [("x\n", "lines out of view"), ("x ", "% out of view")])
  func itSaysHowMuchIsOutOfView(unit: String, note: String) throws {
    let panel = try Panel(Self.asking(ExactText(String(repeating: unit, count: 5000) + "end")))
    desktop.show(panel)
    desktop.settle()
    let view = try #require(panel.documents.first as? ExactView)
    #expect(view.outOfView?.hasSuffix(note) == true)
  }

  @Test func itStaysInSightWhileTheRestScrolls() throws {
    var alert = Self.asking("rm -r /tmp/old")
    alert.message = StyledText(String(repeating: "A line\n", count: 300))
    alert.fields = (1...30).map { .text("f\($0)", label: "Field \($0)") }
    desktop.show(alert)
    let (code, field) = (
      try desktop.panelControl("code").frame, try desktop.panelControl("f1").frame
    )
    for _ in 1...29 { try desktop.key(.tab) }
    #expect(try desktop.panelControl("f1").frame.y < field.y)
    #expect(try desktop.panelControl("code").frame == code)
    #expect(try desktop.panelControl("f30").frame.maxY <= code.y)
    #expect(try code.y > 0 && code.maxY < desktop.panelControl("OK").frame.y)
  }

  @Test func itGivesUpItsRowsLast() {
    var code = BlockHeight(600, compact: 100, minimum: 20)
    code.givesWayLast = true
    var fit = ColumnHeights(
      [code, BlockHeight(600, compact: 100, minimum: 20)], spacings: [0, 0], padding: 0)
    for floor in [\BlockHeight.compact, \.minimum] { fit.shrink(to: 130, floor: floor) }
    #expect(fit.heights == [100, 30])
  }

  @Test func thePanelIsCopiedWithTheCodeItself() throws {
    desktop.show(Self.asking("ls\tx"))
    try desktop.shortcut("c")
    #expect(try desktop.readyWindow().clipboards[.standard] == "Run this?\nls\tx")
  }

  /// The two look the same to a comparison of strings.
  @Test(arguments: [false, true]) func aChangeRestartsTheGuard(isDiff: Bool) throws {
    let part: WritableKeyPath<AlertChange, [UInt8]?> = isDiff ? \.diff : \.code
    var alert = Self.asking("caf\u{E9}")
    alert.diff = alert.code
    desktop.show(alert)
    desktop.settle()
    try desktop.update { $0[keyPath: part] = Array("caf\u{E9}".utf8) }
    #expect(desktop.presenter.listings.first?.notice.state == .ready)
    try desktop.update { $0[keyPath: part] = Array("cafe\u{301}".utf8) }
    #expect(desktop.presenter.listings.first?.notice.state == .opening)
  }

  @Test func filesAreTakenByteForByte() throws {
    let scratch = try Scratch()
    try scratch.write("run.sh", "\u{FEFF}ls\r\n")
    try scratch.write("a.diff", DiffTests.plain)
    let file = try scratch.write("a.json", #"{"code-file":"run.sh","diff":"a.diff"}"#)
    try desktop.start("show", file)
    #expect(try desktop.panelControl("code").value == "‹U+FEFF›ls‹CR›\n")
    #expect(try desktop.panelControl("diff").value == "3 files, +5 -3")
  }

  @Test(arguments: [
    (["--code", "a", "--code-file", "b"], "both --code and --code-file"),
    (["--markup", "--markdown"], "both --markup and --markdown"),
    (["--code-file", "-", "--diff", "-"], "--code-file and --diff cannot both read stdin"),
    (["--diff", "/dev/zero"], "limit of 16 MiB"), (["--code-file", "/dev/zero"], "limit of 1 MiB"),
  ])
  func badInputIsRefused(flags: [String], cause: String) {
    let error = #expect(throws: AlertError.self) { try desktop.start(["confirm", "T"] + flags) }
    #expect(error?.description.mentions(cause) == true)
  }
}

extension Panel {
  var documents: [DocumentBlock] {
    (Mirror(reflecting: self).descendant("host") as? BlockHost)?.documents ?? []
  }
}
