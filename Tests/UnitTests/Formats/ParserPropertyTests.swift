import Testing
import XAlertSupport
import XAlertTestSupport

struct ParserPropertyTests {
  @Test func aBadLineThatEndsInCRLFCostsAKeyFileNothingElse() {
    #expect(ParserCheck.keyFile.brokenRule(Array("a|\r".utf8)) == nil)
  }

  @Test(arguments: ParserCheck.allCases) func damagedInputKeepsTheRules(check: ParserCheck) {
    var random = SeededRandom(seed: 4)
    for _ in 0..<400 {
      var bytes = random.pick(check.samples)
      for _ in 0..<random.below(5) {
        let (place, donor) = (random.below(bytes.count + 1), random.pick(check.samples))
        let removed = place..<min(bytes.count, place + random.below(6))
        let copied = Array(donor.dropFirst(random.below(donor.count)).prefix(random.below(12)))
        bytes.replaceSubrange(removed, with: random.pick([copied, [UInt8(random.below(256))], []]))
      }
      #expect(check.brokenRule(bytes) == nil, "\(bytes)")
    }
  }

  @Test func anyValueSurvivesBeingWrittenAndRead() throws {
    var random = SeededRandom(seed: 5)
    func value(depth: Int) -> JSON {
      switch random.below(depth > 3 ? 4 : 6) {
      case 0: random.pick([.null, .bool(true), .bool(false)])
      case 1: .number(Double(random.below(1 << 40) - 1 << 39) / random.pick([1, 7, 1e-30, 1e30]))
      case 2, 3: .string(Self.text(&random, from: "a\"\\/\n\r\t\0\u{1F}é😀 "))
      case 4: .array((0..<random.below(4)).map { _ in value(depth: depth + 1) })
      default:
        .object((0..<random.below(4)).map { JSON.Member("\($0)\"", value(depth: depth + 1)) })
      }
    }
    for _ in 0..<300 {
      let json = value(depth: 0)
      #expect(try JSONParser.parse(json.text) == json)
    }
  }

  @Test func anyTextSurvivesAnyWayOfSavingIt() {
    var random = SeededRandom(seed: 6)
    for _ in 0..<100 {
      let text = "Text that is mostly in Latin letters: " + Self.text(&random, from: "ab \né語😀")
      for bytes in Saving.allCases.map({ $0.bytes(of: text) }) {
        #expect(TextDecoding.decode(bytes, unmarked: .ofStoredFile(bytes)) == text)
      }
    }
  }

  @Test func anyEscapedTextSurvivesMarkup() {
    var random = SeededRandom(seed: 7)
    for _ in 0..<200 {
      let text = "x" + Self.text(&random, from: "<>&/bi;amp é")
      let escaped = text.map { ["<": "&lt;", "&": "&amp;"][$0] ?? String($0) }.joined()
      let bold = StyledText.Span(.bold, range: 0..<text.utf8.count)
      #expect(StyledText(markup: "<b>\(escaped)</b>") == StyledText(text, spans: [bold]))
    }
  }

  private static func text(_ random: inout SeededRandom, from alphabet: String) -> String {
    (0..<random.below(8)).map { _ in String(random.pick(Array(alphabet.unicodeScalars))) }.joined()
  }
}
