import Testing
import XAlertCommand
import XAlertDialects
import XAlertNotifications
import XAlertSupport
import XAlertTestSupport

/// Stored files open however they were saved. An alert file must be valid, since its values get printed.
@MainActor
struct OldEncodingTests {
  let scratch: Scratch

  init() throws { scratch = try Scratch() }

  func saved(_ text: String, as encoding: String) -> [UInt8] {
    Charset(named: encoding, width: encoding.hasPrefix("UTF-16") ? 2 : 1).encode(text)
  }

  @Test func aConfigFileOpensAndEachDamagedValueGetsAWarning() throws {
    let config =
      "{\n\u{A0}\"style\": \"“card”\", \"theme\": \"thème.json\", \"width\": 480} // café"
    let path = try scratch.write("xalert/config.json", bytes: saved(config, as: "WINDOWS-1252"))
    let user = UserSettings(["XDG_CONFIG_HOME": scratch.path])
    #expect(user.mistakes.isEmpty && user.settings == AlertSettings(style: .card, width: 480))
    #expect(
      user.warnings.map(\.description)
        == ["style", "theme"].map {
          "'\(path)': \"\($0)\" is not UTF-8; convert it from its own encoding, as in: "
            + "iconv -f WINDOWS-1252 -t UTF-8 '\(path)' > new.json"
        })
  }

  @Test(arguments: ["WINDOWS-1251", "UTF-16LE", "UTF-16BE"])
  func aThemeAndAHistoryOpen(encoding: String) throws {
    let theme = saved(##"{"name": "Тема", "panel": "#000001"}"##, as: encoding)
    #expect(try Theme(contentsOf: scratch.write("t.json", bytes: theme)).panel == Color(hex: 1))
    let history = #"{"version":1,"notifications":[{"id":9,"time":1,"app":"Т","title":"Lunch?"}]}"#
    try scratch.write("xalert/history.json", bytes: saved(history, as: encoding))
    let file = HistoryFile(in: scratch.path, clock: FakeDesktop.make().clock)
    #expect(file?.takeRecords().map(\.title) == ["Lunch?"])
  }

  /// The files are as the last release wrote them. In both, each character stands for one byte.
  @Test(arguments: [
    ("", "ké", "ké", true), ("", "k\u{A0}", "k\u{A0}", true), ("n=Ã¼\n", "kÃ©é", "kÃ©é", true),
    ("ï»¿", "ké", "ké", true), ("n=ü\n", "kÃ©", "ké", true), ("n=ü\n", "kÃ©é", "kéé", true),
    ("UTF-16", "ké", "ké", true), ("", "ké", "kè", false), ("", "ké", "kÃ©", false),
    ("", "k\u{A0}", "k", false),
  ])
  func aKeptAnswerHoldsWhateverItsKeysBytes(
    start: String, key: String, written: String, holds: Bool
  ) throws {
    func bytes(_ text: String) -> [UInt8] { text.unicodeScalars.map { UInt8($0.value) } }
    let entry = bytes("[Notification Messages]\n\(written)=false\n")
    let file = start == "UTF-16" ? [0xFF, 0xFE] + entry.flatMap { [$0, 0] } : bytes(start) + entry
    let name = SystemText(try scratch.write("rc", bytes: file) + ":").appending(
      SystemText(bytes: bytes(key)))
    let plan = Dialect.kdialog.plan(["--yesno", "Go?", "--dontagain", name], environment: [:])
    let desktop = FakeDesktop.make()
    var status: Int32?
    if case .show(let job, _) = plan { job.start(desktop.presenter) { status = $0.status } }
    desktop.settle()
    #expect(desktop.display.history.isEmpty == holds)
    #expect(status == (holds ? 1 : nil))
  }

  @Test(arguments: ["WINDOWS-1251", "UTF-16LE"])
  func keptAnswersOpenAndTheRestOfTheirFileStays(encoding: String) throws {
    let (start, end) = ("[General]\nname=Тема\n[Notification Messages]\n", "old=false\n")
    let path = try scratch.write("rc", bytes: saved(start + end, as: encoding))
    #expect(
      try DialectTests.Call("kdialog", "--yesno", "Go?", "--dontagain", path + ":old").exit?.status
        == 1)
    let file = EditedFile(try scratch.read("rc"), unmarked: .ofStoredFile(try scratch.read("rc")))
    let edited = file.text.dropLast(end.count) + "new=true\n" + end
    #expect(file.bytes(with: String(edited)) == saved(start + "new=true\n" + end, as: encoding))
  }

  @Test func anAlertFileWithAMarkMayEndInPartOfAUnit() throws {
    let bytes = saved("\u{FEFF}{\"title\": \"Тема\"}", as: "UTF-16LE") + [0x0A]
    _ = try Parser().plan(["show", try scratch.write("a.json", bytes: bytes)], environment: [:])
  }

  @Test(arguments: [
    ("WINDOWS-1251", " in line 2; convert it from its own encoding, as in: iconv -f WINDOWS-1252"),
    ("UTF-16LE", "; convert it with: iconv -f UTF-16LE"),
  ])
  func anAlertFileIsRefused(encoding: String, advice: String) throws {
    let path = try scratch.write("a.json", bytes: saved("{\n\"title\": \"Тема\"}", as: encoding))
    let error = try #require(throws: AlertError.self) {
      _ = try Parser().plan(["show", path], environment: [:])
    }
    #expect(Exit(error).status == 64)
    #expect(error.description == "'\(path)' is not UTF-8\(advice) -t UTF-8 '\(path)' > new.json")
  }
}
