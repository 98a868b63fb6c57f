import Testing
import XAlertSupport
import XAlertTestSupport

struct CharsetTests {
  @Test(arguments: [
    "UTF-8", "ISO-8859-1", "KOI8-R", "WINDOWS-1252", "CP1255", "EUC-JP", "BIG5-HKSCS", "GB18030",
    "no such set",
  ])
  func anyBytesComeBack(name: String) {
    let charset = Charset(named: name)
    var random = SeededRandom(seed: 11)
    let parts = ["é", "語", "👍", "\u{E01EF}", "\u{FFFD}", "\u{301}", "a", "\r\n"].map {
      Array($0.utf8)
    }
    for round in 0..<300 {
      let bytes = (0..<(round == 0 ? 3000 : round % 12)).flatMap { _ in
        Bool.random(using: &random)
          ? [UInt8.random(in: 0...255, using: &random)] : parts.randomElement(using: &random) ?? []
      }
      #expect(bytes.withUnsafeBytes { SystemText(bytes: $0, in: charset) }.bytes == bytes)
      #expect(charset.encode(charset.decode(bytes), from: bytes) == bytes)
    }
  }

  @Test(
    arguments: [
      ("UTF-8", [0x63, 0xE9, 0xC3, 0xBC, 0x80], "c\u{FFFD}ü\u{FFFD}"),
      ("ISO-8859-15", [0xE9, 0xA4], "é€"),
      ("KOI8-R", [0xE4, 0xC1], "Да"), ("EUC-JP", [0xB8, 0xEC, 0x21, 0xFF], "語!\u{FFFD}"),
    ] as [(String, [UInt8], String)])
  func bytesShowAsTheirLettersOrAsMarks(name: String, bytes: [UInt8], shown: String) {
    let text = Charset(named: name).decode(bytes)
    #expect(text == shown)
  }

  /// Each character of the cases stands for the byte of its number, and `?` for a replacement mark.
  @Test(arguments: [
    ("aé\nbè", "aX?\nb?Y", "aXé\nbèY"), ("aé\nbè\ncà", "c?\na?", "cà\naé"), ("é/è", "?/", "é/"),
    ("aé\nbè", "b?x", "bèx"), ("ï¿½é", "x??", "xï¿½é"), ("café naïve üb", " na?ve ?b", " naïve üb"),
    ("aé bè cà dù", "Xa? b c? d", "Xaé b cà d"), ("éè aà", "? a?", "ï¿½ aà"),
  ])
  func anEditKeepsInvalidBytesButNeverMixesThemUp(original: String, edited: String, result: String)
  {
    func bytes(_ text: String) -> [UInt8] { text.unicodeScalars.map { UInt8($0.value) } }
    let shown = String(edited.map { $0 == "?" ? "\u{FFFD}" : $0 })
    #expect(Charset.utf8.encode(shown, from: bytes(original)) == bytes(result))
  }

  @Test func aLetterThatTheSetLacksIsNotLost() {
    #expect(Charset(named: "ISO-8859-1").encode("üДü") == [0xFC, 0xD0, 0x94, 0xFC])
  }

  @Test(
    arguments: [
      ([0x61, 0x0A], [0xC3, 0xBC, 0x0A, 0x61, 0x0A]),
      ([0x61, 0x0D, 0x0A], [0xC3, 0xBC, 0x0D, 0x0A, 0x61, 0x0D, 0x0A]),
      ([0x61, 0x0D], [0xC3, 0xBC, 0x0D, 0x61, 0x0D]),
      ([0x0D, 0x0A, 0x0A, 0x0D], [0xC3, 0xBC, 0x0A, 0x0D, 0x0A, 0x0A, 0x0D]),
      ([0xEF, 0xBB, 0xBF, 0xE9], [0xEF, 0xBB, 0xBF, 0xC3, 0xBC, 0x0A, 0xE9]),
      ([0xE9, 0x81], [0xC3, 0xBC, 0x0A, 0xE9, 0x81]),
      ([0xC3, 0xA9, 0xFF, 0], [0xC3, 0xBC, 0x0A, 0xC3, 0xA9, 0xFF, 0]),
      ([0xFF, 0xFE, 0x0D, 0, 0x0A, 0], [0xFF, 0xFE, 0xFC, 0, 0x0D, 0, 0x0A, 0, 0x0D, 0, 0x0A, 0]),
      ([0, 0, 0xFE, 0xFF], [0, 0, 0xFE, 0xFF, 0, 0, 0, 0xFC, 0, 0, 0, 0x0A]),
    ] as [([UInt8], [UInt8])])
  func anEditedFileKeepsItsForm(saved: [UInt8], withNewLine: [UInt8]) {
    let file = EditedFile(saved)
    #expect(file.bytes(with: file.text) == saved)
    #expect(file.bytes(with: "ü\n" + file.text) == withNewLine)
  }

  @Test func invalidBytesThatAnEditJoinsShiftNoOthers() {
    let file = EditedFile([0xC3, 0x78, 0xA9, 0x20, 0xE9])
    #expect(
      file.bytes(with: "\u{FFFD}\u{FFFD} \u{FFFD}", typed: file.markBytes) == [
        0xC3, 0xA9, 0x20, 0xE9,
      ])
  }
}
