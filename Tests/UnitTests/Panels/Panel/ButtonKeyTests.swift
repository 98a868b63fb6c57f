import Testing
import XAlertAccess
import XAlertCommand
import XAlertSupport
import XAlertTestSupport

/// `--key` and Ctrl-Return.
@MainActor
struct ButtonKeyTests {
  let desktop = FakeDesktop.make()
  let menu = Alert(
    "Leave?",
    buttons: [
      AlertButton("Suspend", key: "s"), AlertButton("Restart", key: "shift+s"),
      AlertButton("Open", key: "Ctrl+O"), AlertButton("Help", key: "?"),
      AlertButton("Log", key: "f2"),
      AlertButton("Cancel", role: .cancel, key: "q"),
    ])

  @Test(
    arguments: [
      (KeyPress(.character("s"), text: "s"), "Suspend"),
      (KeyPress(.character("s"), text: "S"), "Suspend"),
      (KeyPress(.character("s"), modifiers: .shift, text: "S"), "Restart"),
      (KeyPress(.character("q"), modifiers: .shift, text: "Q"), "Cancel"),
      (KeyPress(.character("ы"), text: "ы", alternatives: ["s"]), "Suspend"),
      (KeyPress(.character("щ"), modifiers: .control, alternatives: ["o"]), "Open"),
      (KeyPress(.character("?"), modifiers: .shift, text: "?"), "Help"),
      (KeyPress(.character("o"), modifiers: [.control, .shift]), nil),
      (KeyPress(.character("s"), modifiers: .logo), nil), (KeyPress(.other), nil),
      (KeyPress(.character("s"), text: "s", isRepeat: true), nil),
      (KeyPress(.character("q"), text: "q", isRepeat: true), nil),
    ] as [(KeyPress, String?)])
  func aKeyPressesItsButton(press: KeyPress, button: String?) throws {
    let ending = try desktop.start(
      ["ask", "Leave?", "--json"]
        + menu.buttons.flatMap {
          [
            $0.role == .cancel ? "--cancel" : "--button", $0.label, "--key",
            "\($0.key ?? "")=\($0.label)",
          ]
        })
    try desktop.send([.key(press)])
    #expect(
      try ending.exit.map { try JSONParser.parse($0.output)["button"]?.string ?? "" } == button)
  }

  @Test func aKeyIsGuardedAsReturnIs() throws {
    var answer: String?
    desktop.presenter.enqueue(menu) { answer = $0.response?.button }
    desktop.clock.advance(by: .milliseconds(100))
    try #require(desktop.display.stack.first).send(.input(.key(KeyPress(typing: "s"))))
    desktop.clock.advance(by: .milliseconds(50))
    #expect(desktop.presenter.listings.first?.footnote != nil)
    desktop.clock.advance(by: .seconds(3))
    try desktop.type("well s")
    #expect(answer == nil && desktop.top != nil)
    desktop.clock.advance(by: .seconds(3))
    try desktop.type("s")
    #expect(answer == "Suspend")
  }

  @Test func aDisabledButtonsKeyDoesNothing() throws {
    let ending = try desktop.start("confirm", "Go?", "--delay=60", "--key=g=OK", "--key=f1=OK")
    try desktop.type("g")
    #expect(ending.exit == nil)
  }

  @Test func aKeyComesBeforeTheField() throws {
    let ending = try desktop.showFile(
      #"{"fields":[{"id":"a"}],"buttons":["Save",{"label":"Use","key":"ctrl+u"}],"key":["ctrl+==Save"]}"#
    )
    #expect(try desktop.panelControl("Save").keys.map(\.caption) == ["Ctrl+="])
    try desktop.type("kept")
    try desktop.shortcut("u")
    #expect(
      ending.exit?.output.mentions(#""button":"Use""#) == true && ending.fields == #"{"a":"kept"}"#)
  }

  @Test(arguments: [
    (#""ok":"Send""#, true), (#""destructive":true"#, false),
    (#""buttons":[{"label":"Wipe","role":"danger","default":true}]"#, false),
  ])
  func ctrlReturnPressesOnlyAHarmlessDefault(buttons: String, answers: Bool) throws {
    let ending = try desktop.showFile(#"{"fields":[{"id":"a","type":"lines"}],\#(buttons)}"#)
    try desktop.type("x")
    try desktop.key(.return, .control)
    #expect(ending.exit?.status == (answers ? 0 : nil))
    #expect(ending.fields == (answers ? #"{"a":"x"}"# : nil))
  }

  @Test(arguments: [
    ("confirm A --key OK", "--key must be KEY=LABEL"),
    ("confirm A --key y=Yes", "the label in --key must be"),
    ("confirm A --key hyper+y=OK", "'hyper+y' is not a key"),
    ("confirm A --key f25=OK", "is not a key"),
    ("confirm A --key ctrl+=OK", "is not a key"),
    ("confirm A --key shift+1=OK", "depends on the layout"),
    ("confirm A --key return=OK", "for itself"), ("confirm A --key esc=OK", "for itself"),
    ("confirm A --key alt+ctrl+y=OK --key Control+Alt+Y=Cancel", "used twice"),
    ("input A --key y=OK", "a field needs"), ("choose A b --key shift+y=OK", "a field needs"),
    ("confirm A --type-to-confirm x --key delete=OK", "a field needs"),
    ("input A --key shift+space=OK", "a field needs"),
    ("input A --key shift+backspace=OK", "a field needs"),
    ("confirm A --toggle", "add --id"),
  ])
  func aMistakeIsRefused(line: String, cause: String) {
    let error = #expect(throws: AlertError.self) {
      _ = try Parser().plan(line.split(separator: " ").map(String.init), environment: [:])
    }
    #expect(error?.kind == .invalid && error?.description.mentions(cause) == true)
  }

  @Test(arguments: [
    ("s", "Suspend"), ("S", "Restart"), ("\u{F}", "Open"), ("\u{1B}OQ", "Log"),
    ("\u{1B}[12~", "Log"),
    ("\u{1B}[[B", "Log"),
  ])
  func aTerminalTakesTheKeys(bytes: String, button: String) {
    let terminal = FakeTerminal()
    terminal.open(menu)
    #expect(terminal.lines.contains { $0.mentions("Open (Ctrl+O)") })
    terminal.type(bytes)
    #expect(terminal.outcome?.response?.button == button)
  }

  @Test func aKeyThatIsStillDownDoesNotAnswerOnATerminal() {
    let terminal = FakeTerminal()
    terminal.open(menu, wait: .milliseconds(600))
    for _ in 0..<60 { terminal.type("s", pause: .milliseconds(30)) }
    terminal.clock.advance(by: .seconds(3))
    #expect(terminal.outcome == nil)
    terminal.type("s")
    #expect(terminal.outcome?.response?.button == "Suspend")
  }

  @Test func aTerminalOffersNoKeyThatItWouldTakeForAnother() {
    let terminal = FakeTerminal()
    terminal.open(Alert("Go?", buttons: [.ok(), AlertButton("Later", key: "shift+return")]))
    #expect(!terminal.rawFrame.mentions("Shift"))
    terminal.type("\u{1B}[13;2u")
    #expect(terminal.outcome?.response?.button == "Later")
  }

  @Test func aDumbTerminalTakesALetterAsALine() {
    let terminal = FakeTerminal(["TERM": "dumb"])
    terminal.open(Alert("Go?", buttons: [AlertButton("Suspend"), AlertButton("Halt", key: "s")]))
    #expect(terminal.transcript.mentions("2) Halt (S)"))
    terminal.type("s\n")
    #expect(terminal.outcome?.response?.button == "Halt")
  }

  @Test(arguments: ["light", "dark"]) func theButtonsShowTheirKeys(theme: String) throws {
    try desktop.start(
      "ask", "Leave this session?", "--theme", theme, "--button=Suspend", "--danger=Shut down",
      "--cancel=Cancel", "--key=s=Suspend", "--key=ctrl+return=Shut down")
    try desktop.picture().assertMatches("keys-" + theme, tolerance: 2)
  }

  @Test(arguments: [true, false]) func aSummonedMenuTakesItsKeyAtOnce(byHotkey: Bool) throws {
    let hands = try Hands()
    try hands.show(menu, byHotkey: byHotkey)
    hands.type("s", after: 150)
    #expect(hands.isOpen != byHotkey)
  }

  @Test(arguments: ["cs", "has", "rss"]) func aKeyWithinAWordDoesNotAnswer(word: String) throws {
    let hands = try Hands()
    try hands.show(menu)
    hands.type(word, after: 3000)
    let terminal = FakeTerminal()
    terminal.open(menu)
    terminal.type(word)
    #expect(hands.isOpen && terminal.outcome == nil)
  }

  @Test func aRefusedKeyWorksAtTheNextTry() throws {
    let hands = try Hands()
    try hands.show(menu)
    hands.type("s", after: 200)
    #expect(hands.isOpen)
    hands.type("s", after: 700)
    #expect(!hands.isOpen)
  }

  @Test func aReaderHearsTheKey() throws {
    let reader = Listener()
    reader.desktop.show(menu)
    #expect(try reader.object("Open").description == "Ctrl+O")
  }
}
