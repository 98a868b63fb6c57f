import Testing
import XAlertCommand
import XAlertDialects
import XAlertSupport
import XAlertTestSupport

/// What the dialects show. `ParityTests` has their statuses and output.
@MainActor
struct DialectTests {
  @MainActor
  final class Call {
    let desktop = FakeDesktop.make()
    var exit: Exit?

    init(_ words: String..., environment: Environment = [:]) throws {
      let (dialect, words) = try #require(Dialect.selected(by: words))
      switch dialect.plan(words, environment: environment) {
      case .exit(let exit): self.exit = exit
      case .show(let job, _): job.start(desktop.presenter) { [weak self] in self?.exit = $0 }
      case .handOver(let feature): throw TestFailure("\(feature) was handed over")
      }
      desktop.settle()
    }

    func labels(_ role: Control.Role) -> [String]? {
      desktop.top?.controls.filter { $0.role == role }.map(\.label)
    }
  }

  @Test func zenityDropsOnlyTheBackslashesThatWereForTheShell() throws {
    let call = try Call("zenity", "--question", #"--text=Delete \(2\)\nfiles \303\251\?\"#)
    #expect(call.desktop.top?.text == "Delete (2)\nfiles é?\\")
  }

  @Test(arguments: [
    (#"<b>Saved</b>\n3 &amp; 4"#, "Saved\n3 & 4"), ("a < b & c", "a < b & c"),
    ("<b>open", "open"), (#"caf\303\251"#, "café"), (#"C:\Users\\new"#, #"C:\Users\new"#),
  ])
  func zenityShowsItsTextHoweverBroken(_ text: String, _ shown: String) throws {
    #expect(try Call("zenity", "--info", "--text", text).desktop.top?.text == shown)
    #expect(try Call("zenity", "--info", "--no-markup", "--text=" + text).desktop.top?.text == text)
  }

  @Test(arguments: [
    (#"one\ntwo"#, "one\ntwo"), ("<b>Hi</b><br>you", "Hi\nyou"), ("a < b &amp; c", "a < b &amp; c"),
  ])
  func kdialogTellsHTMLFromText(_ text: String, _ shown: String) throws {
    #expect(try Call("/usr/bin/kdialog", "--msgbox", text).desktop.top?.text == shown)
  }

  @Test func markersLeaveLabels() throws {
    let zenity = try Call("zenity", "--question", "--ok-label=Save _as", "--cancel-label=a__b")
    #expect(zenity.labels(.button) == ["a_b", "Save as"])
    let kdialog = try Call(
      "kdialog", "--yesno", "Go?", "--yes-label=Save & quit", "--no-label=&A&&B")
    #expect(kdialog.labels(.button) == ["A&B", "Save & quit"])
    let entry = try Call("zenity", "--entry", "--text=Your _name for file_one")
    #expect(entry.desktop.top?.text == "Your name for file_one")
  }

  @Test func xmessageShowsUnknownFlagsAsWords() throws {
    let call = try Call("xalert", "xmessage", "-ce", "<b>a", "-b", "-5", "-title", "T", "-buttons")
    #expect(call.desktop.top?.text == "<b>a -b -5 -buttons")
    #expect(call.desktop.top?.title == "T")
  }

  @Test func aTitleBarDoesNotRepeatAnUntitledText() throws {
    let (xmessage, zenity) = try (
      Call("xmessage", "hello"), Call("zenity", "--info", "--title=", "--text=hello")
    )
    for (call, namesProgram) in [(xmessage, false), (zenity, true)] {
      let window = try call.desktop.readyWindow()
      window.screen.titleBar = .shown
      window.send(.screenChanged)
      call.desktop.settle()
      #expect(window.drawing?.repeatsTitle == namesProgram)
    }
    #expect(xmessage.desktop.top?.title == "xmessage")
  }

  @Test func aSuggestionGoesInTheEntry() throws {
    let call = try Call("zenity", "--entry", "--entry-text=one", "two", "three")
    try call.desktop.pick("three")
    try call.desktop.press("OK")
    #expect(call.exit == Exit(output: "three\n"))
  }

  @Test func aDismissalIsNeverAnAnswer() throws {
    let calls = [
      (try Call("zenity", "--question", environment: ["ZENITY_ESC": "0"]), 1),
      (try Call("xmessage", "-timeout", "9", "hi"), 1), (try Call("kdialog", "--yesno", "Go?"), 2),
      (try Call("ssh-askpass", "--help"), 1),
    ]
    for (call, status) in calls {
      call.desktop.presenter.dismissAll()
      call.desktop.settle()
      #expect(call.exit == Exit(status: Int32(status)))
    }
  }

  @Test func onlyAskpassTakesTheScreenUnlessAsked() throws {
    func mode(_ call: Call) throws -> AlertSettings.Mode {
      try call.desktop.readyWindow().request.mode
    }
    #expect(try mode(Call("zenity", "--info")) == .window)
    #expect(try mode(Call("xmessage", "hi")) == .window)
    #expect(try mode(Call("kdialog", "--msgbox", "hi")) == .window)
    #expect(try mode(Call("zenity", "--info", environment: ["XALERT_MODE": "overlay"])) == .overlay)
    #expect(try mode(Call("xalert-askpass")) == .overlay)
  }

  @Test(arguments: [
    ("Username for 'https://example.org': ", Control.Role.text),
    ("Unknown host.\nContinue connecting (yes/no/[fingerprint])? ", .text),
    ("Please type 'yes', 'no' or the fingerprint: ", .text),
    ("Password for 'https://Username for @example.org': ", .password),
    ("Enter passphrase for key '/keys/(yes/no)?/<b>id': ", .password),
  ])
  func askpassHidesOnlySecrets(_ prompt: String, _ role: Control.Role) throws {
    let call = try Call("ssh-askpass", prompt)
    #expect(call.desktop.top?.text == prompt.trimmed)
    #expect(call.desktop.top?.isSensitive == true)
    #expect(call.labels(role)?.count == 1)
  }

  @Test func aNoticeCannotBeAccepted() throws {
    let call = try Call(
      "ssh-askpass", "Touch your key", environment: ["SSH_ASKPASS_PROMPT": "none"])
    try call.desktop.press("Close")
    #expect(call.exit == Exit(status: 1))
  }

  @Test func aBadFlagIsNamedWithAGuess() throws {
    let call = try Call("zenity", "--question", "--default-cancle")
    #expect(
      call.exit?.complaint == "unknown option --default-cancle; did you mean --default-cancel?")
  }

  @Test func aSuggestionTakesThePlaceOfWhatWasTyped() throws {
    let call = try Call("zenity", "--entry", "red", "green")
    try call.desktop.type("bl")
    try call.desktop.click(at: call.desktop.panelControl("items").frame.center.offsetBy(y: 10))
    #expect(try call.desktop.panelControl("text").value == "green")
    try call.desktop.pick("red")
    try call.desktop.press("OK")
    #expect(call.exit?.output == "red\n")
  }

  @Test(arguments: [("--entry", "<b>x</b> &amp;\ny"), ("--password", #"<b>x</b> &amp;\ny"#)])
  func zenityReadsNoMarkupAboveATextField(_ kind: String, _ shown: String) throws {
    #expect(try Call("zenity", kind, #"--text=<b>x</b> &amp;\ny"#).desktop.top?.text == shown)
  }

  @Test func aSlidersTextMayLookLikeAFlag() throws {
    #expect(try Call("kdialog", "--slider", "-dB", "0", "10").desktop.top?.text == "-dB")
  }

  @Test func aSlidersTextMayStandAnywhere() throws {
    for call in [
      try Call("kdialog", "--slider", "--title", "T", "Vol", "-3", "10", "1"),
      try Call("kdialog", "--title", "T", "--slider=Vol", "-3", "10", "1"),
      try Call("kdialog", "Vol", "-3", "10", "1", "--slider", "--title=T"),
    ] {
      #expect(call.desktop.top?.title == "T" && call.desktop.top?.text == "Vol")
      try call.desktop.press("OK")
      #expect(call.exit == Exit(output: "-3\n"))
    }
  }
}
