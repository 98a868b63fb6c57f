import Testing
import XAlertSharing
import XAlertSupport
import XAlertTestSupport
import XAlertWindowing

struct TextParsingTests {
  @Test func jsonIsReadAsPeopleWriteIt() throws {
    let text = "// note\n{\u{A0}\"a\": [1, 2.5, TRUE,], /* b */ \"b\": \"\\u00e9\\ud83d\\ude00\",}"
    #expect(try JSONParser.parse(text).text == #"{"a":[1,2.5,true],"b":"é😀"}"#)
  }

  @Test(arguments: [
    ("{\n\"a\": 1\n\"b\": 2}", #"line 3: expected ',' or '}', but found '"b": 2}'"#),
    ("{'a': 1}", "line 1: expected a key in double quotes, but found ''a': 1}'"),
    (#"{"a": 1, "a": 2}"#, #"line 1: the key "a" is given twice; keep one"#),
    (#"["C:\dir"]"#, #"line 1: unknown escape; write a backslash as \\"#),
    ("[\"a\nb\"]", #"line 1: a text has no closing quote; add one, and write a line break as \n"#),
    ("[1e999]", "line 1: expected a value (text goes in double quotes), but found '1e999]'"),
    ("[1,\n", "line 2: expected a value (text goes in double quotes), but found the end"),
    ("{} {}", "line 1: text follows the end; remove it"),
  ])
  func jsonErrorsNameTheLine(text: String, message: String) {
    #expect(refusal { try JSONParser.parse(text) } == message)
  }

  @Test func jsonNestsUpToItsLimit() {
    func nested(_ depth: Int) -> String? {
      let text = String(repeating: "[", count: depth) + String(repeating: "]", count: depth)
      return refusal { try JSONParser.parse(text) }
    }
    #expect(nested(32) == nil)
    #expect(nested(33) == "line 1: nested deeper than the limit of 32 levels; flatten it")
    #expect(nested(200_000) == nested(33))
  }

  @Test func noEncodingIsGuessed() {
    #expect(TextDecoding.decode([0x93, 0x63, 0x61, 0x66, 0xE9]) == "\u{FFFD}caf\u{FFFD}")
    #expect(TextDecoding.decode(Array("café".utf8) + [0xFF]) == "café\u{FFFD}")
  }

  @Test(
    arguments: [
      ([0x81, 0xE9], "\u{FFFD}\u{FFFD}"), ([0xFF, 0xFE, 0, 0xD8, 0x61, 0, 0x62], "\u{FFFD}a"),
      ([0xFE, 0xFF, 0xDC, 0, 0, 0x61, 0xD8, 0], "\u{FFFD}a\u{FFFD}"),
      ([0xFF, 0xFE, 0, 0, 0, 0, 0x11, 0, 0x61, 0, 0, 0, 0x62, 0], "\u{FFFD}a"),
      ([0x61, 0x0D, 0x0D, 0x0A, 0x0A, 0x62], "a\n\n\nb"),
    ] as [([UInt8], String)])
  func damageCostsOneCharacter(bytes: [UInt8], text: String) {
    #expect(TextDecoding.decode(bytes) == text)
  }

  @Test func aFileOfNothingButMarksIsEmpty() {
    #expect(TextDecoding.decode(Array(String(repeating: "\u{FEFF}", count: 300_000).utf8)) == "")
  }

  @Test(arguments: [
    ("#F00", Color(hex: 0xFF0000)), ("#0000", .clear), (" #2563eb ", Color(hex: 0x2563EB)),
    ("#00000033", Color(hex: 0, alpha: 0.2)), ("#ffff00003333", Color(hex: 0xFF0033)),
    ("rgb(255, 0, 51)", Color(hex: 0xFF0033)),
    ("RGBA(100%,0,0,.5)", Color(hex: 0xFF0000, alpha: 0.5)),
    ("Light Grey", Color(hex: 0xD3D3D3)), ("green", Color(hex: 0x008000)), ("transparent", .clear),
    // X11 means other colours by these names, as it does by `green`.
    ("gray", Color(hex: 0x808080)), ("grey", Color(hex: 0x808080)),
    ("maroon", Color(hex: 0x800000)), ("purple", Color(hex: 0x800080)),
    ("rebeccapurple", Color(hex: 0x663399)), ("gray50", Color(hex: 0x7F7F7F)),
  ])
  func colours(text: String, color: Color) {
    #expect(Color(text) == color)
  }

  @Test(arguments: [
    "", "#", "#12345", "#ggg", "#１２３", "123456", "rgb(1,2)", "rgb(256,0,0)", "rgb(nan,0,0)",
    "reddish", "red\0dish", "#100200255", "#+1+1+1",
  ])
  func notColours(text: String) {
    #expect(Color(text) == nil)
  }

  @Test func everyOfferedNameIsAColour() {
    #expect(Color.cssNames.count == 141 && Color.cssNames.allSatisfy { Color($0) != nil })
  }

  @Test func aCutListOfDesktopSettingsKeepsItsWholeEntries() {
    let bytes = ParserCheck.xsettings.samples[0]
    #expect(XSettings(bytes).strings == ["Gtk/FontName": "Inter 11"])
    #expect(XSettings(bytes.dropLast()).strings.isEmpty)
    #expect(XSettings(bytes.dropLast()).integers == ["Xft/DPI": 192 * 1024])
  }

  @Test func aTicketIsRead() throws {
    let text = String(decoding: ParserCheck.ticket.samples[0], as: UTF8.self)
    let record = try #require(TicketRecord(text: text, isSkipped: false))
    #expect((record.pid, record.owner, record.notice.title) == (9, 7, "T"))
    #expect(TicketRecord(text: record.text, isSkipped: false) == record)
    #expect(TicketRecord(text: #"{"owner":1}"#, isSkipped: false) == nil)
  }
}
