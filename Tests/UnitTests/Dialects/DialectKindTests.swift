import Glibc
import Testing
import XAlertCommand
import XAlertSupport
import XAlertTestSupport

/// What the parity cases cannot reach: kept answers, formats, and what the panels start with.
@MainActor
struct DialectKindTests {
  private typealias Call = DialectTests.Call

  private func tickAndPress(_ button: String, in call: Call) throws {
    try call.desktop.click(
      at: call.desktop.panelControl("checkbox").frame.origin.offsetBy(x: 8, y: 8))
    try call.desktop.press(button)
  }

  private func text(of name: String, in scratch: Scratch) throws -> String {
    String(decoding: try scratch.read(name), as: UTF8.self)
  }

  @Test(arguments: [
    ("--yesno", "Yes", "true", 0), ("--warningyesnocancel", "No", "false", 1),
    ("--msgbox", "OK", "false", 0), ("--warningcontinuecancel", "Continue", "false", 0),
    ("--sorry", "OK", "false", 0), ("--error", "OK", "false", 0),
  ])
  func aTickedAnswerIsKept(_ kind: String, _ button: String, _ entry: String, _ status: Int32)
    throws
  {
    let scratch = try Scratch()
    func ask() throws -> Call {
      try Call("kdialog", kind, "Go?", "--dontagain", "rc:a=b", environment: ["HOME": scratch.path])
    }
    try ask().desktop.press(button)
    try tickAndPress(button, in: ask())
    #expect(
      try text(of: ".config/rc", in: scratch) == "[Notification Messages]\na\\x3db=\(entry)\n")
    #expect(try ask().exit == Exit(status: status))
  }

  @Test(arguments: ["--yesnocancel", "--warningcontinuecancel"])
  func cancelIsNeverKept(_ kind: String) throws {
    let scratch = try Scratch()
    try tickAndPress(
      "Cancel", in: Call("kdialog", kind, "Go?", "--dontagain", scratch["rc"] + ":go"))
    #expect(!Files.exists(scratch["rc"]))
  }

  @Test func keepingLeavesTheRestOfTheFileAndItsLink() throws {
    let scratch = try Scratch()
    let before = "# mine\r\n[Notification Messages]\r\ngo = maybe\r\n[Other]\r\ngo=true\r\n"
    symlink(try scratch.write("real", before), scratch["rc"])
    try tickAndPress(
      "No", in: Call("kdialog", "--yesno", "Go?", "--dontagain", scratch["rc"] + ":go"))
    #expect(
      try text(of: "real", in: scratch)
        == "# mine\r\n[Notification Messages]\r\ngo=false\r\n[Other]\r\ngo=true\r\n")
  }

  @Test func aNewPasswordMustBeRepeated() throws {
    let call = try Call("kdialog", "--newpassword", "Key")
    try call.desktop.type("one")
    for _ in 0..<2 where try !call.desktop.panelControl("again").isFocused {
      try call.desktop.key(.tab)
    }
    try call.desktop.type("two")
    try call.desktop.key(.return)
    try waitUntil("it was refused") {
      call.desktop.settle()
      return try call.desktop.panelControl("again").error == "The passwords differ"
    }
    #expect(call.exit == nil)
  }

  @Test(arguments: [
    ("dd.MM.yy", "9.2.28", "09.02.28"),
    ("dddd, MMMM d 'day' yyyy", "2028-02-29", "Tuesday, February 29 day 2028"),
    ("ddd MMM d yyyy", "wed feb  9 2028", "Wed Feb 9 2028"), ("yyyyMMdd", "20280229", "20280229"),
    ("d''M y", "2028-02-29", "29'2 y"), ("d%M 'At' yyyy", "1%2 at 0987", "1%2 At 0987"),
  ])
  func kdialogReadsAndPrintsQtDates(_ format: String, _ given: String, _ printed: String) throws {
    let call = try Call("kdialog", "--calendar", "When", "--dateformat", format, "--default", given)
    try call.desktop.press("OK")
    #expect(call.exit == Exit(output: printed + "\n"))
  }

  @Test(arguments: [
    "%s %s %s", "%d %d %n", "%d %d %f", "%d %d %*d", "%d %d %99999d", "%d %d %", "%1$d %d %d",
  ])
  func aColourFormatTakesOnlyThreeNumbers(_ format: String) throws {
    #expect(try Call("kdialog", "--getcolor", "--format", format).exit?.status == 255)
  }

  @Test(arguments: [
    ("rgba(1,2,3,0.3)", "rgba(1,2,3,0.3)"), ("transparent", "rgba(0,0,0,0)"),
    ("nonsense", "rgb(255,255,255)"),
  ])
  func zenityGivesBackAnUntouchedColour(_ given: String, _ printed: String) throws {
    let call = try Call("zenity", "--color-selection", "--color", given)
    try call.desktop.press("OK")
    #expect(call.exit == Exit(output: printed + "\n"))
  }

  @Test(arguments: [
    ("Text (plain) (*.txt);;All files(*)", ["Text (plain)", "All files"], ["a.txt"]),
    (#"*.png *.TXT |Both (2)\n*|All"#, ["Both (2)", "All"], ["a.txt", "b.png"]),
    ("all/allfiles", ["all/allfiles"], ["a.txt", "b.png", "c"]),
    ("image/png image/gif", ["image/png image/gif", "image/png", "image/gif"], ["b.png"]),
  ])
  func kdialogReadsEachFormOfFilter(_ filter: String, _ names: [String], _ rows: [String]) throws {
    let scratch = try Scratch()
    for name in ["a.txt", "b.png", "c"] { try scratch.write(name, "") }
    let call = try Call("kdialog", "--getopenfilename", scratch.path, filter)
    #expect(try call.desktop.panelControl("filter").children.map(\.label) == names)
    try waitUntil("the folder was read") {
      call.desktop.settle()
      return !call.desktop.fileRows.isEmpty
    }
    #expect(call.desktop.fileRows == rows)
  }

  @Test func aTypedDateMayBeAWord() throws {
    let call = try Call("zenity", "--calendar", "--year=2001", "--date-format=%F")
    try call.desktop.fill("Tomorrow")
    try call.desktop.press("OK")
    #expect(call.exit == Exit(output: "\(AlertDate.today.adding(days: 1))\n"))
  }

  @Test func theIconsAreThoseOfTheContext() throws {
    let scratch = try Scratch()
    try scratch.write(
      "icons/hicolor/index.theme",
      "[Icon Theme]\nDirectories=a,b\n[a]\nSize=48\nContext=Devices\n[b]\nSize=48\nContext=Places\n"
    )
    for name in ["a/disk.png", "b/home.png", "b/notes.txt"] {
      try scratch.write("icons/hicolor/" + name, "")
    }
    let call = try Call(
      "kdialog", "--geticon", "Desktop", "Place", environment: ["XDG_DATA_DIRS": scratch.path])
    #expect(try call.desktop.panelControl("items").children.count == 1)
    try call.desktop.press("OK")
    #expect(call.exit == Exit(output: "home\n"))
  }

  @Test(arguments: [KeyPress.Key.up, .space]) func aListHasNoChoiceUntilTheUserMakesOne(
    _ key: KeyPress.Key
  ) throws {
    let call = try Call("zenity", "--list", "--column=Disk", "sda", "sdb")
    #expect(try call.desktop.panelControl("items").value == "")
    try call.desktop.key(key)
    try call.desktop.key(.return)
    #expect(call.exit == Exit(output: "sda\n"))
  }

  @Test func filteringChoosesTheMatch() throws {
    let call = try Call("zenity", "--list", "--mid-search", "--column=Disk", "sda", "sdb")
    try call.desktop.type("b")
    try call.desktop.key(.return)
    #expect(call.exit == Exit(output: "sdb\n"))
  }

  @Test func theTextIsInTheTextColour() throws {
    let picture = try Call(
      "zenity", "--info", "--title=.", "--text=<span size='60000'>█</span>", "--ok-label=."
    ).desktop.picture()
    let column = (0..<picture.height).map {
      picture.color(at: Point(x: Double(picture.width / 2), y: Double($0)))
    }
    #expect(column.count { $0.isClose(to: Theme.light.text) } > 20)
  }
}
