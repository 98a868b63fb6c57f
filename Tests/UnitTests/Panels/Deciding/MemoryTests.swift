import Glibc
import Testing
import XAlertCommand
import XAlertSupport
import XAlertTestSupport

@MainActor
struct MemoryTests {
  let desktop = FakeDesktop.make()
  let scratch: Scratch
  let question = ["confirm", "Wipe the cache?", "All of it", "--remember", "wipe"]

  init() throws { scratch = try Scratch() }

  var environment: Environment { ["XDG_STATE_HOME": scratch.path] }
  var store: String { scratch["xalert/remembered.json"] }

  @discardableResult
  func start(_ words: [String]) throws -> FakeDesktop.Ending {
    try desktop.start(words, environment: environment)
  }

  func remember(_ words: [String]) throws {
    try start(words)
    try desktop.press("remember")
    try desktop.press("OK")
  }

  func asks(_ words: [String]) throws -> Bool {
    defer {
      desktop.presenter.dismissAll()
      desktop.settle()
    }
    return try start(words).exit == nil
  }

  @discardableResult
  func forget(_ words: String...) throws -> String? {
    guard case .exit(let exit) = try Parser().plan(["forget"] + words, environment: environment)
    else { return nil }
    return exit.output
  }

  @Test func anAnswerComesAgainWithNoDisplay() throws {
    try remember(question)
    desktop.display.disconnect()
    #expect(
      try start(question + ["--json", "--theme", "dark"]).exit?.output
        == #"{"outcome":"accepted","button":"OK","button-id":"ok","shown":false,"trigger":"remembered"}"#
        + "\n")
  }

  @Test func theStoreIsPrivateAndHasNoWordOfTheQuestion() throws {
    try remember(["choose", "Wipe which?", "alpha", "beta", "--remember", "k"])
    let text = try Files.readText(store, limit: 4096)
    var file = stat()
    #expect(stat(store, &file) == 0 && file.st_mode & 0o777 == 0o600)
    #expect(!["Wipe", "alpha", "OK"].contains(where: text.mentions))
  }

  @Test(arguments: [
    ["--ok", "Wipe"], ["--destructive"], ["--remember", "other"], ["--checkbox", "Logs too"],
    ["--type-to-confirm", "yes"], ["--icon", "error"], ["--reason"], ["--default", "Cancel"],
    ["--key", "y=OK"],
  ])
  func anotherQuestionAsks(flags: [String]) throws {
    try remember(question)
    #expect(try asks(question + flags) && !asks(question))
    #expect(try asks(["confirm", "Wipe the cache?All", " of it", "--remember", "wipe"]))
  }

  @Test(arguments: [
    (["a", "--markdown"], ["> a", "--markdown"]),
    (["- a\n- b", "--markdown"], ["- a\n  - b", "--markdown"]),
    (["--checkbox", "Logs"], ["--checkbox", "Logs", "--checked"]),
  ])
  func soDoTheSameWordsShownOtherwise(first: [String], second: [String]) throws {
    let words = ["confirm", "Wipe?", "--remember", "k"]
    func asking(_ rest: [String]) -> [String] {
      rest.last == "--markdown" ? words + ["--markdown", "--", rest[0]] : words + rest
    }
    try remember(asking(first))
    #expect(try asks(asking(second)) && !asks(asking(first)))
  }

  @Test(arguments: ["--banner", "--icon"])
  func aPictureCountsByWhatIsInItsFile(flag: String) throws {
    func draw(_ name: String) throws {
      let picture = try Files.read(
        Project.root + "/Tests/UnitTests/References/\(name).png", limit: 1 << 20)
      try scratch.write("shot.png", bytes: picture)
    }
    let words = question + [flag, scratch["shot.png"]]
    try draw("toast-low")
    try remember(words)
    #expect(try !asks(words))
    try draw("toast-critical")
    #expect(try start(words).exit == nil)
    try draw("toast-group")
    for label in ["remember", "OK"] { try desktop.press(label) }
    #expect(try asks(words))
  }

  @Test func aScriptsPressIsNotKept() throws {
    let ending = try start(question)
    try desktop.press("remember")
    try desktop.presenter.perform(.press(label: "OK"), on: 1, isTrusted: false)
    desktop.settle()
    #expect(try ending.exit?.status == 0 && asks(question))
  }

  @Test func noAnswerComesAfterTheDeadline() throws {
    try remember(question)
    #expect(try start(question + ["--deadline", "2020-01-01T00:00"]).exit?.status == 5)
    #expect(try start(question + ["--deadline", "9000-01-01T00:00"]).exit?.status == 0)
  }

  @Test func onlyATickedPressThatGoesAheadIsKept() throws {
    try start(question)
    try desktop.press("OK")
    try start(question)
    try desktop.press("remember")
    try desktop.press("Cancel")
    let timed = try start(question + ["--timeout", "2", "--on-timeout", "OK"])
    try desktop.press("remember")
    desktop.clock.advance(by: .seconds(5))
    try start(["message", "Done", "--remember", "done"])
    try desktop.press("remember")
    try desktop.key(.escape)
    #expect(timed.exit?.status == 5 && !Files.exists(store))
  }

  @Test func aFormsValuesComeBack() throws {
    let form = try scratch.write(
      "form.json",
      #"""
      {"title": "Set up", "remember": "setup", "checkbox": "Mail me", "fields": [
        {"id": "a"}, {"id": "b", "type": "number"}, {"id": "c", "type": "slider", "value": 7},
        {"id": "d", "type": "choice", "multiple": true, "items": ["x", {"label": "Y", "value": 2}]},
        {"id": "e", "type": "dropdown", "items": ["p", "q"], "value": "q"},
        {"id": "f", "type": "checkbox"}, {"id": "g", "visible-if": {"f": true}},
        {"id": "h", "type": "date", "value": "2028-02-29"}, {"id": "i", "type": "color"}]}
      """#)
    let first = try start(["show", form])
    try desktop.fill("café", in: "a")
    try desktop.pick("x", "Y", in: "d")
    for label in ["Mail me", "remember", "OK"] { try desktop.press(label) }
    let second = try start(["show", form])
    #expect(first.fields?.mentions(#""d":["x",2]"#) == true && second.fields == first.fields)
    #expect(second.exit?.output.mentions(#""checked":true"#) == true)
  }

  @Test func otherItemsAsk() throws {
    try remember(["choose", "Host", "a", "b", "--remember", "k"])
    #expect(try start(["choose", "Host", "a", "b", "--remember", "k"]).exit?.output == "a\n")
    #expect(try asks(["choose", "Host", "b", "a", "--remember", "k"]))
  }

  @Test(arguments: [
    (#""version":1"#, #""version":2"#), ("]}", ""), (#""button":1"#, #""button":7"#),
    (#""button":1"#, #""button":0"#), (#""until":null"#, #""until":5"#),
    (#""until":null"#, #""until":"soon""#), (#""fields":[]"#, #""fields":[1]"#),
  ])
  func aDamagedStoreOrAnOldAnswerAsks(part: String, damaged: String) throws {
    try remember(question)
    let text = try Files.readText(store, limit: 4096)
    try Files.write(Array(text.replacing(part, with: damaged).utf8), to: store)
    #expect(try asks(question))
  }

  @Test func aValueThatHasBeenAlteredAsks() throws {
    let words = ["input", "Name", "--value", "Ada", "--remember", "k"]
    try remember(words)
    let text = try Files.readText(store, limit: 4096)
    try Files.write(Array(text.replacing("Ada", with: "Adb").utf8), to: store)
    #expect(try asks(words))
  }

  @Test func aStoreThatOthersCanWriteAsks() throws {
    try remember(question)
    chmod(store, 0o666)
    #expect(try asks(question))
    try remember(question)
    #expect(try !asks(question))
  }

  @Test func theShorterTimeCounts() throws {
    try remember(question + ["--remember-for", "1d"])
    let text = try Files.readText(store, limit: 4096)
    let kept = try #require(JSONParser.parse(text)["answers"]?.array?[0]["kept"]?.integer)
    try Files.write(Array(text.replacing("\(kept)", with: "\(kept - 7200)").utf8), to: store)
    #expect(try !asks(question) && asks(question + ["--remember-for", "1h"]))
  }

  @Test func forgetting() throws {
    let other = ["confirm", "Sync?", "--remember", "sync"]
    try remember(question)
    try remember(other)
    #expect(
      try forget("--list")?.split(separator: "\n").map { $0.prefix(5) } == ["wipe\t", "sync\t"])
    try forget("wipe")
    #expect(try asks(question) && !asks(other))
    try forget("--all")
    #expect(try asks(other) && forget("--list") == "")
    #expect(throws: AlertError.self) { try forget() }
  }

  @Test(arguments: [
    ["password", "Key", "--remember", "k"], ["confirm", "A", "--remember", ""],
    ["confirm", "A", "--remember-for", "1h"],
  ])
  func whatCannotBeRememberedIsRefused(words: [String]) {
    #expect(throws: AlertError.self) { try start(words) }
  }

  @Test func aPlainTerminalStillAsksForTheButton() {
    let terminal = FakeTerminal(["TERM": "dumb"])
    var alert = Alert("Sync?", buttons: [.cancel(), .ok()])
    alert.memory = AlertMemory("k", lifetime: nil, in: AnswerFile(in: environment))
    terminal.open(alert)
    terminal.type("y\n")
    #expect(terminal.outcome == nil)
    terminal.type("2\n")
    #expect(AnswerFile(in: environment).entries.map(\.key) == ["k"])
  }
}
