import Testing
import XAlertPanels
import XAlertSupport
import XAlertTestSupport

@MainActor
struct FilePickerTests {
  let desktop = FakeDesktop.make()
  let files = FakeFiles()
  let here = "/home/ada/Documents"

  @Test func foldersComeFirstAndNumbersCount() throws {
    desktop.showPicker()
    #expect(
      desktop.fileRows == [
        "Recipes", "Reports", "Budget.ods", "chapter 9.md", "chapter 10.md", "notes.txt",
        "Photo.PNG",
      ])
    try desktop.shortcut("h")
    #expect(desktop.fileRows[2] == ".secret")
  }

  @Test func aHeadingSortsAndThenReverses() throws {
    desktop.showPicker()
    try desktop.pick("notes.txt")
    try desktop.press("Size")
    #expect(desktop.fileRows[2...4] == ["chapter 10.md", "chapter 9.md", "Budget.ods"])
    try desktop.shortcut("2")
    #expect(desktop.fileRows.last == "chapter 10.md" && desktop.fileRows.first == "Recipes")
    try desktop.press("Modified")
    #expect(
      try desktop.fileRows[2] == "notes.txt" && desktop.panelControl("files").value == "notes.txt")
  }

  @Test func typingFiltersAndReturnTakesTheBestMatch() throws {
    let outcomes = desktop.showPicker()
    try desktop.type("P")
    #expect(
      desktop.fileRows == ["Recipes", "Reports", "chapter 9.md", "chapter 10.md", "Photo.PNG"])
    try desktop.key(.return)
    #expect(outcomes.responses == [[here + "/Photo.PNG"]])
  }

  @Test func anInputMethodsTextIsTypedToo() throws {
    files.add("报告 2028.txt")
    let outcomes = desktop.showPicker(on: files)
    try desktop.send([.composing(Composition("bao gao")), .committed("报告")])
    try desktop.key(.return)
    #expect(outcomes.responses == [[here + "/报告 2028.txt"]])
  }

  @Test func aScriptGetsNoGuess() throws {
    let outcomes = desktop.showPicker()
    try desktop.fill("notes")
    try desktop.press("Open")
    #expect(outcomes.all.isEmpty && desktop.pickerLine == "“notes” does not exist")
  }

  @Test(arguments: [
    ("rep", "Reports/"), ("ch", "chapter "), ("Re", "Re"), ("~/Mu", "/home/ada/Music/"),
    ("/etc/h", "/etc/hosts"),
    ("udg", "Budget.ods"), (".s", ".secret"), ("..", "../"), ("file:///et", "/etc/"),
  ])
  func tabCompletes(typed: String, completed: String) throws {
    desktop.showPicker()
    try desktop.type(typed)
    try desktop.key(.tab)
    #expect(desktop.pathText == completed && desktop.focus == "path")
  }

  @Test func tabMovesOnWhenThereIsNothingToAdd() throws {
    desktop.showPicker()
    try desktop.type("notes.txt")
    try desktop.key(.tab)
    #expect(desktop.focus == "places")
    try desktop.key(.down)
    try desktop.key(.return)
    #expect(desktop.fileRows == ["song.ogg"] && desktop.focus == "path")
  }

  @Test(arguments: [
    "~/Music/song.ogg", "file:///home/ada/Music/song.ogg", "../Music/./song.ogg",
    "'/home/ada/Music/song.ogg'", "/home/ada//Music/song.ogg\n",
  ])
  func aPastedPathIsAccepted(text: String) throws {
    let outcomes = desktop.showPicker()
    try desktop.send([.pasted(text), .key(KeyPress(.return))])
    #expect(outcomes.responses == [["/home/ada/Music/song.ogg"]])
  }

  @Test func theKeysGoDownUpAndBack() throws {
    desktop.showPicker()
    try desktop.type("rep")
    try desktop.key(.return)
    #expect(desktop.fileRows == ["2028"] && desktop.pathText == "")
    try desktop.key(.backspace)
    #expect(desktop.shownFolder == here + "/Reports")
    try desktop.key(.up, .alt)
    #expect(try desktop.shownFolder == here && desktop.panelControl("files").value == "Reports")
    try desktop.key(.left, .alt)
    #expect(desktop.shownFolder == here + "/Reports")
    try desktop.key(.home, .alt)
    #expect(desktop.shownFolder == "/home/ada")
  }

  @Test func thePointerEntersGoesBackByTheBreadcrumbAndAccepts() throws {
    let outcomes = desktop.showPicker()
    try desktop.clickFile("Reports", count: 2)
    #expect(desktop.fileRows == ["2028"])
    try desktop.click(at: desktop.panelControl("files").frame.origin.offsetBy(x: 60, y: -24))
    #expect(desktop.shownFolder == "/home/ada")
    try desktop.pick("Music", in: "places")
    try desktop.clickFile("song.ogg", count: 2)
    #expect(outcomes.responses == [["/home/ada/Music/song.ogg"]])
  }

  @Test func backRetracesTheFoldersAndThenRests() throws {
    desktop.showPicker()
    #expect(try !desktop.panelControl("back").isEnabled)
    try desktop.pick("Music", in: "places")
    try desktop.press("Back")
    #expect(try desktop.shownFolder == here && !desktop.panelControl("back").isEnabled)
  }

  @Test(arguments: [
    ("*.md", ["chapter 9.md", "chapter 10.md"]), ("*.png", ["Photo.PNG"]),
    ("chapter ?.md", ["chapter 9.md"]), ("~/Music/*.OGG", ["song.ogg"]), ("*.pdf", []),
  ])
  func aPatternNarrowsAndReturnTakesNothingUnasked(pattern: String, rows: [String]) throws {
    let outcomes = desktop.showPicker()
    try desktop.type(pattern)
    try desktop.key(.return)
    #expect(desktop.fileRows == rows && outcomes.all.isEmpty && desktop.pickerLine == nil)
  }

  @Test func aStarInANameIsOnlyAStar() throws {
    files.add("a*b.txt")
    let outcomes = desktop.showPicker(on: files)
    try desktop.type("a*")
    try desktop.key(.return)
    #expect(outcomes.responses == [[here + "/a*b.txt"]])
  }

  @Test func recentFilesOfOneNameStayApart() throws {
    files.add("/etc/notes.txt")
    files.recent = ["/etc/notes.txt", SystemText(here + "/notes.txt"), "/etc/hosts"]
    let outcomes = desktop.showPicker(on: files)
    try desktop.pick("Recent", in: "places")
    #expect(desktop.fileRows == ["hosts", "notes.txt", "notes.txt"])
    try desktop.pick("Home", in: "places")
    #expect(try desktop.panelControl("sort-name").value == "ascending")
    try desktop.press("Back")
    try desktop.type("not")
    try desktop.key(.down)
    try desktop.press("Name")
    try desktop.key(.return)
    #expect(outcomes.responses == [["/etc/notes.txt"]])
    desktop.showPicker(.save, on: files)
    #expect(throws: TestFailure.self) { try desktop.pick("Recent", in: "places") }
  }

  /// In `keys`, `v` is Down, `>` is Tab, `!` is Return and `+` is Ctrl-Space.
  @Test(
    arguments: [
      ("notes.txt!", ["notes.txt"]), ("bud!", ["Budget.ods"]), ("vvv!", ["Budget.ods"]),
      ("chapv!", ["chapter 10.md"]), ("rep!2!m!", ["Reports/2028/may.txt"]),
      ("rep>2>m>!", ["Reports/2028/may.txt"]), ("vvv+vv+!", ["Budget.ods", "chapter 10.md"]),
    ], [true, false])
  func keysThatComeBeforeTheRowsTakeTheSameFile(_ test: (String, [String]), isSlow: Bool) throws {
    let (keys, names) = test
    files.isSlow = isSlow
    let outcomes = desktop.showPicker(on: files) { $0.allowsSeveral = true }
    if isSlow { files.releaseNext() }
    for key in keys {
      switch key {
      case "v": try desktop.key(.down)
      case ">": try desktop.key(.tab)
      case "!": try desktop.key(.return)
      case "+": try desktop.key(.space, .control)
      default: try desktop.type(String(key))
      }
    }
    files.release()
    desktop.clock.advance(by: .seconds(1))
    #expect(outcomes.responses == [names.map { "\(here)/\($0)" }])
  }

  @Test func aPressThatHasWaitedLongForItsRowsTakesNone() throws {
    files.isSlow = true
    let outcomes = desktop.showPicker(.folder, on: files)
    files.releaseNext()
    for key in [KeyPress.Key.down, .return, .return] { try desktop.key(key) }
    desktop.clock.advance(by: .seconds(6))
    files.release()
    desktop.clock.advance(by: .seconds(1))
    #expect(outcomes.all.isEmpty && desktop.shownFolder == here)
  }

  @Test func aFilterHidesFilesButNotOneThatIsNamed() throws {
    let outcomes = desktop.showPicker {
      $0.filters = ["Images | *.png", "Text | *.txt *.md"].compactMap(FileFilter.init(parsing:))
    }
    #expect(desktop.fileRows == ["Recipes", "Reports", "Photo.PNG"])
    try desktop.pick("Text", in: "filter")
    #expect(desktop.fileRows.dropFirst(2) == ["chapter 9.md", "chapter 10.md", "notes.txt"])
    try desktop.type("Budget.ods")
    try desktop.key(.return)
    #expect(outcomes.responses == [[here + "/Budget.ods"]])
  }

  @Test func severalAreMarkedByKeysAndClicksAndOutlastTyping() throws {
    let outcomes = desktop.showPicker { $0.allowsSeveral = true }
    try desktop.clickFile("Photo.PNG")
    try desktop.clickFile("chapter 9.md", .control)
    try desktop.key(.down, .shift)
    try desktop.type("bud")
    try desktop.key(.space, .control)
    try desktop.key(.return)
    #expect(
      outcomes.responses == [
        ["Budget.ods", "chapter 9.md", "chapter 10.md", "Photo.PNG"].map { "\(here)/\($0)" }
      ])
  }

  @Test func pickRefusesWhatCannotBeChosen() throws {
    desktop.showPicker()
    #expect(throws: TestFailure.self) { try desktop.pick("notes.txt", "Photo.PNG") }
    #expect(throws: TestFailure.self) { try desktop.pick("absent") }
    let open = try desktop.panelControl("Open")
    #expect(!open.isEnabled && open.value == "Choose a file")
  }

  @Test func aFolderIsTheOneShownOrTheOneUnderTheCursor() throws {
    let shown = desktop.showPicker(.folder)
    #expect(desktop.fileRows == ["Recipes", "Reports"])
    try desktop.fill("notes.txt")
    try desktop.press("Choose")
    #expect(desktop.pickerLine == "“notes.txt” is not a folder")
    try desktop.fill("")
    for key in [KeyPress.Key.down, .return, .return] { try desktop.key(key) }
    let picked = desktop.showPicker(.folder)
    try desktop.pick("Reports")
    try desktop.press("Choose")
    #expect(shown.responses + picked.responses == [[here + "/Recipes"], [here + "/Reports"]])
  }

  @Test func savingKeepsTheExtensionAndTheNameAcrossFolders() throws {
    let outcomes = desktop.showPicker(.save, on: files) { $0.start = "draft.txt" }
    try desktop.type("note")
    try desktop.clickFile("Recipes", count: 2)
    try desktop.key(.return)
    #expect(outcomes.responses == [[here + "/Recipes/note.txt"]])
  }

  @Test func replacingAsksAndStartsTheGuardAgain() throws {
    let outcomes = desktop.showPicker(.save) { $0.name = "notes.txt" }
    let window = try desktop.readyWindow()
    for label in ["Save", "Replace"] {
      let point = try #require(desktop.top?.controls.first { $0.label == label }).frame.center
      for event in [AlertEvent.pointerDown(PointerPress(at: point)), .pointerUp(point)] {
        window.send(.input(event))
      }
      desktop.clock.advance(by: .milliseconds(100))
    }
    let card = try desktop.panelControl("message").frame
    for label in ["Cancel", "Replace"] {
      #expect(try card.contains(desktop.panelControl(label).frame.center))
    }
    #expect(outcomes.all.isEmpty && desktop.pickerLine == "“notes.txt” already exists. Replace it?")
    for key in [KeyPress.Key.return, .escape] {
      try desktop.key(key)
      #expect(outcomes.all.isEmpty && desktop.pickerLine == nil)
      try desktop.press("Save")
    }
    try desktop.press("Replace")
    #expect(outcomes.responses == [[here + "/notes.txt"]])
  }

  @Test func aSecondReturnThatMeetsALateQuestionDoesNotReplace() throws {
    let outcomes = desktop.showPicker(.save, on: files) { $0.name = "notes.txt" }
    files.isSlow = true
    try desktop.key(.return)
    let window = try desktop.readyWindow()
    files.release()
    window.send(.input(.key(KeyPress(.return))))
    desktop.settle()
    #expect(outcomes.all.isEmpty && desktop.buttonLabels == ["Cancel", "Replace"])
  }

  @Test func aNewFolderIsMadeAndEntered() throws {
    let outcomes = desktop.showPicker(.save, on: files) { $0.name = "a.txt" }
    try desktop.shortcut("n", [.control, .shift])
    try desktop.fill("Recipes")
    try desktop.press("Create")
    #expect(desktop.pickerLine == "Cannot create “Recipes”: file exists")
    try desktop.fill("New")
    try desktop.key(.return)
    try desktop.press("Save")
    #expect(
      outcomes.responses == [[here + "/New/a.txt"]]
        && files.kinds[SystemText(here + "/New/a.txt")] == nil)
  }

  @Test func aFolderIsMadeByNamingItIfTheRequestSaysSo() throws {
    let suggested = desktop.showPicker(.folder, on: files) {
      ($0.makesFolder, $0.start) = (true, "New")
    }
    #expect(desktop.pathText == "New" && desktop.pickerLine == nil)
    try desktop.key(.return)
    let typed = desktop.showPicker(.folder, on: files) { $0.makesFolder = true }
    try desktop.type("Rec")
    try desktop.key(.return)
    #expect(suggested.responses + typed.responses == [[here + "/New"], [here + "/Rec"]])
    #expect(
      files.kinds[SystemText(here + "/New")] == .folder
        && files.kinds[SystemText(here + "/Rec")] == .folder)
  }

  @Test func everyControlHasANameForAScreenReader() throws {
    desktop.showPicker(.save) { $0.filters = [FileFilter("Text", patterns: ["*.txt"])] }
    #expect(desktop.top?.controls.filter(\.label.isEmpty).map(\.id) == [])
  }

  @Test func aStraySpaceIsNoNameToSaveUnder() throws {
    let outcomes = desktop.showPicker(.save)
    try desktop.type(" ")
    try desktop.key(.return)
    #expect(try desktop.panelControl("Save").value == "Enter a name" && outcomes.all.isEmpty)
  }

  @Test func faultsAreALineAndThePickerStays() throws {
    (files.kinds[SystemText(here + "/link")], files.unreadable) = (
      .danglingLink, [SystemText(here + "/Recipes")]
    )
    let outcomes = desktop.showPicker(on: files)
    try desktop.clickFile("link", count: 2)
    #expect(desktop.pickerLine == "“link” is a link to something that does not exist")
    files.kinds[SystemText(here + "/notes.txt")] = nil
    try desktop.clickFile("notes.txt", count: 2)
    #expect(
      desktop.pickerLine == "“notes.txt” does not exist" && !desktop.fileRows.contains("notes.txt"))
    try desktop.clickFile("Recipes", count: 2)
    #expect(
      desktop.pickerLine == "Cannot read “Recipes”: permission denied" && outcomes.all.isEmpty)
  }

  @Test func aStartThatIsAFileIsChosenAndOneThatIsMissingIsSaid() throws {
    let outcomes = desktop.showPicker { $0.start = "/etc/hosts" }
    try desktop.key(.return)
    desktop.showPicker { $0.start = "/no/such/file" }
    #expect(outcomes.responses == [["/etc/hosts"]])
    #expect(desktop.shownFolder == here && desktop.pickerLine == "“/no/such” does not exist")
  }

  @Test func aDiskThatNeverAnswersHoldsUpNeitherCancelNorTheTimeout() throws {
    files.isSlow = true
    let cancelled = desktop.showPicker(on: files)
    try desktop.fill("notes.txt")
    try desktop.press("Open")
    try desktop.press("Cancel")
    let timed = desktop.showPicker(on: files, options: AlertOptions(timeout: .seconds(1)))
    desktop.clock.advance(by: .seconds(10))
    #expect(cancelled.all + timed.all == [.dismissed(.cancelled), .dismissed(.timeout)])
  }

  @Test func typingWithdrawsAnAnswerThatIsStillBeingChecked() throws {
    let outcomes = desktop.showPicker(on: files)
    try desktop.type("notes")
    files.isSlow = true
    try desktop.key(.return)
    try desktop.key(.backspace)
    files.release()
    desktop.settle()
    #expect(outcomes.all.isEmpty)
  }

  @Test(arguments: [("notes", true), ("notes.txt", false)])
  func aPressIsVoidOnceReturnWouldTakeAnotherRow(typed: String, isVoid: Bool) throws {
    files.add("notes")
    files.isSlow = true
    let outcomes = desktop.showPicker(on: files)
    files.releaseNext()
    try desktop.type(typed)
    try desktop.key(.return)
    // The folder's rows come while the typed name is being checked, and the cursor goes to one.
    files.kinds[SystemText(here + "/notes")] = nil
    files.releaseNext()
    files.add("notes")
    files.release()
    desktop.clock.advance(by: .seconds(1))
    #expect(outcomes.responses == (isVoid ? [] : [[here + "/notes.txt"]]))
  }

  @Test func aPathThatIsStillBeingCheckedAnswersNoNewQuestion() throws {
    let outcomes = desktop.showPicker(on: files)
    try desktop.type("notes")
    files.isSlow = true
    try desktop.key(.return)
    try desktop.update { $0.title = "Delete" }
    files.release()
    desktop.clock.advance(by: .milliseconds(100))
    #expect(outcomes.all.isEmpty)
    #expect(desktop.presenter.listings.first?.footnote?.hasPrefix("Too soon") == true)
    try desktop.key(.return)
    #expect(outcomes.responses == [[here + "/notes.txt"]])
  }

  @Test(arguments: ["two\nlines", "-rf", "~", "\u{301}x", " edge ", "bell\u{7}"])
  func anAwkwardNameIsKeptByEveryRoad(name: String) throws {
    files.kinds[SystemText("\(here)/\(name)")] = .file
    let opened = desktop.showPicker(on: files)
    try desktop.pick(name)
    try desktop.press("Open")
    let filled = desktop.showPicker(on: files)
    try desktop.fill("./" + name)
    try desktop.press("Open")
    let saved = desktop.showPicker(.save, on: files) { $0.confirmsOverwrite = false }
    try desktop.pick(name)
    try desktop.press("Save")
    #expect([opened, filled, saved].allSatisfy { $0.responses == [["\(here)/\(name)"]] })
  }

  @Test func aFieldCompletesAndBrowsesAndComesBackToItsForm() throws {
    let field = AlertField.path(
      "key", label: "Key", FileRequest(), placeholder: "", isRequired: true
    ) { [files] in files }
    let outcomes = desktop.showForm(field, .text("name", value: "kept"))
    try desktop.type("~/Mu")
    try desktop.key(.tab)
    #expect(try desktop.panelControl("key").value == "/home/ada/Music/")
    try desktop.press("Browse")
    try desktop.key(.escape)
    #expect(desktop.top?.title == "Form" && desktop.focus == "key")
    try desktop.press("Browse")
    try desktop.clickFile("song.ogg", count: 2)
    try desktop.press("OK")
    #expect(
      outcomes.responses.map(\.fields) == [
        ["key": .text("/home/ada/Music/song.ogg"), "name": .text("kept")]
      ])
  }
}
