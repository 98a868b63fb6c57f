import Glibc
import Testing
import XAlertFiles
import XAlertPanels
import XAlertSupport
import XAlertTestSupport

/// A printed path names the chosen file, and no tick is dropped.
@MainActor
struct ChosenPathTests {
  let desktop = FakeDesktop.make()
  let files = FakeFiles()
  let here = "/home/ada/Documents"

  @Test(arguments: [
    ("link/../f", "real/f"), ("link/f", "link/f"), ("real/sub/../f", "real/f"),
    ("link/../../link/./x/../f", "link/f"), ("broken/../f", "broken/../f"),
  ])
  func twoDotsLeadWhereTheSystemSays(given: String, resolved: String) throws {
    let scratch = try Scratch()
    try scratch.write("real/sub/f", "")
    try #require(
      symlink("real/sub", scratch["link"]) == 0 && symlink("none", scratch["broken"]) == 0)
    let root = try #require(SystemText(taking: realpath(scratch.path, nil)))
    let path = LocalFiles(patience: .seconds(60)).resolve(SystemText(given), from: root)
    withExtendedLifetime(scratch) { #expect(path == root.appending("/" + resolved)) }
  }

  @Test(arguments: [
    ("a\nb", "\n", "its path has a line break"), ("a|b", "|", "its path has “|”"),
    ("a:", "::", "its path has “::”"),
  ])
  func aNameThatTheOutputCannotCarryIsRefused(name: String, separator: String, reason: String)
    throws
  {
    files.add(name)
    let outcomes = desktop.showPicker(on: files) { $0.separators = [SystemText(separator)] }
    try desktop.pick(name)
    try desktop.press("Open")
    #expect(outcomes.all.isEmpty && desktop.pickerLine?.mentions(reason) == true)
  }

  @Test func aClickAddsToTicksAndNothingDropsThem() throws {
    let outcomes = desktop.showPicker {
      $0.allowsSeveral = true
      $0.filters = ["*", "*.md"].compactMap(FileFilter.init(parsing:))
    }
    try desktop.clickFile("Budget.ods", .control)
    for name in ["notes.txt", "Budget.ods"] { try desktop.clickFile(name) }
    try desktop.pick("*.md", in: "filter")
    for _ in 1...2 { try desktop.shortcut("a") }
    try desktop.clickFile("Recipes", count: 2)
    try desktop.key(.up, .alt)
    try desktop.pick("*", in: "filter")
    try desktop.pick("Music", in: "places")
    try desktop.clickFile("song.ogg", count: 2)
    #expect(
      outcomes.responses == [
        [here + "/Budget.ods", here + "/notes.txt", "/home/ada/Music/song.ogg"]
      ])
  }

  @Test(arguments: [
    ("summary", false, "summary.pdf"), ("summary", true, "summary"), ("a.txt", false, "a.txt"),
    ("a.pdf", false, "a.pdf"), ("Recipes/a", false, "Recipes/a.pdf"),
  ])
  func savingOffersTheFiltersExtension(typed: String, deletes: Bool, shown: String) throws {
    let outcomes = desktop.showPicker(.save) {
      $0.filters = [FileFilter("PDF", patterns: ["*.pdf"])]
    }
    try desktop.type(typed)
    if deletes { try desktop.key(.backspace) }
    #expect(desktop.pathText == shown)
    try desktop.key(.return)
    #expect(outcomes.responses == [["\(here)/\(shown)"]])
  }

  @Test(arguments: [("año", "año.txt"), ("AÑO.TXT", "año.txt"), ("ano.txt", "ano.txt")])
  func theNameThatWasTypedWins(typed: String, name: String) throws {
    for name in ["ano.txt", "año.txt", "anó.txt"] { files.add(name) }
    let outcomes = desktop.showPicker(on: files)
    try desktop.type(typed)
    try desktop.key(.return)
    #expect(outcomes.responses == [["\(here)/\(name)"]])
  }
}
