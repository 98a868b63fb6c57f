import Testing
import XAlertTestSupport

struct MarkupTests {
  @Test func whatIsNotMarkupStaysText() {
    let text = StyledText(markup: "<b>Load</b> < 3 & stuck in <main>")
    #expect(text == StyledText("Load < 3 & stuck in <main>", spans: [.init(.bold, range: 0..<4)]))
  }

  @Test(arguments: [
    "a<b and c>d", "cp <a> <img> <p> </i>", "AT&T &bogus; &#0; &#xD800; &", "<b", "<a href=\"x>y",
    "<b></b>", "<br>", "<img src='a.png'>", "  two  spaces\n\tand a tab ", "<me@example.org>",
  ])
  func literal(markup: String) {
    #expect(StyledText(markup: markup) == StyledText(markup))
  }

  @Test(arguments: [
    ("&lt;b&gt; &amp;lt; &#233;&#x1F600;&nbsp;", "<b> &lt; é😀\u{A0}"), ("a<br>b<BR />c", "a\nb\nc"),
    ("see <img src='a.png' alt='A &amp; B'/>", "see A & B"), ("<markup>a<b/></markup>", "a"),
  ])
  func text(markup: String, shown: String) {
    #expect(StyledText(markup: markup) == StyledText(shown))
  }

  static let red = StyledText.Attribute.color(Color(hex: 0xFF0000))
  static let styles: [(String, [StyledText.Attribute])] = [
    ("<I>", [.italic]), ("<u>", [.underline]), ("<s>", [.strikethrough]), ("<tt>", [.code]),
    ("<code>", [.code]), ("<strong>", [.bold]), ("<big>", [.scale(1.2)]),
    ("<small>", [.scale(1 / 1.2)]), ("<font color=red>", [red]),
    ("<span foreground = '#F00' weight=\"700\" style='italic'>", [.bold, .italic, red]),
    ("<span font='DejaVu Sans Mono Bold 21'>", [.bold, .code, .scale(2)]),
    ("<span style='color: red; text-decoration: underline'>", [.underline, red]),
    ("<span size='21504'>", [.scale(2)]), ("<span size='9999999'>", [.scale(3)]),
    ("<span size='1%' color='nonsense' alpha='1'>", [.scale(0.7)]),
    ("<b><span weight='normal'>", []), ("<a href='file:///notes.txt'>", []),
    ("<a href='https://example.org/?a=1&amp;b=>&c'>", [.link("https://example.org/?a=1&b=>&c")]),
  ]

  @Test(arguments: styles) func aTagLeftOpenRunsToTheEnd(
    tag: String, attributes: [StyledText.Attribute]
  ) {
    let spans = attributes.map { StyledText.Span($0, range: 2..<3) }
    #expect(StyledText(markup: "é\(tag)x") == StyledText("éx", spans: spans))
  }

  @Test func crossedAndNestedTags() {
    #expect(
      StyledText(markup: "<b>a<i>b</b>c</i>d").spans
        == [.init(.bold, range: 0..<2), .init(.italic, range: 1..<3)])
    #expect(
      StyledText(markup: "<span color='red'>a<span color='white'>b</span>c</span>").spans == [
        .init(Self.red, range: 0..<1), .init(.color(.white), range: 1..<2),
        .init(Self.red, range: 2..<3),
      ])
  }

  @Test(arguments: [
    ("<qt>\n  a \n <b> b </b> c\n</qt>", "a b c"),
    ("<h1>T</h1><p>a</p><p>b<br>c", "T\n\na\n\nb\nc"),
    ("a<ul><li> b</li><li><p>c</ul>d", "a\n\n• b\n• c\n\nd"),
    ("<ol><li>a<ul><li>b</ul><li>c</ol>", "1. a\n    • b\n2. c"),
    ("<pre>a\n  b\n</pre>c", "a\n  b\n\nc"), ("<tr><td>a</td><td>b</td></tr><tr><td>c", "a\tb\nc"),
    ("<!DOCTYPE html><head><style>p {}</style></head><!-- x -->a <main></b>", "a <main>"),
  ])
  func html(markup: String, shown: String) {
    #expect(StyledText(markup: markup, syntax: .html).string == shown)
  }

  @Test func htmlIsToldFromPlainTextByItsFirstLine() {
    #expect(["a <b>b", "\n<html>", "<!DOCTYPE html>"].allSatisfy(StyledText.looksLikeHTML))
    #expect(!["", "a < b", "a\n<b>b", "<main>"].contains(where: StyledText.looksLikeHTML))
  }

  /// A reader that went back over its input would not finish these.
  @Test(arguments: ["<", "&", "<a href=\"", "<b>x", "<i>x</b>", "<!--"])
  func aLongRunIsReadInOnePass(unit: String) {
    let count = (1 << 17) / unit.utf8.count
    let text = StyledText(markup: String(repeating: unit, count: count), syntax: .html)
    #expect(text.string.utf8.count >= count)
    #expect(text.spans.count <= 1)
  }
}
