import Testing
import XAlertPanels
import XAlertSupport
import XAlertTestSupport

@MainActor
struct FilePictureTests {
  @Test(arguments: ["light", "dark"]) func pictures(theme: String) throws {
    let options = AlertOptions(settings: AlertSettings(theme: theme == "dark" ? .dark : .light))
    let (desktop, files) = (FakeDesktop.make(), FakeFiles())
    files.kinds[files.workingFolder.appending("/old link")] = .danglingLink
    desktop.showPicker(on: files, options: options) {
      ($0.allowsSeveral, $0.filters) = (true, [FileFilter("All files", patterns: ["*"])])
    }
    try desktop.pick("notes.txt")
    try desktop.clickFile("Photo.PNG", .control)
    try desktop.picture().assertMatches("file-open-\(theme)", tolerance: 8)
    try desktop.press("Cancel")
    desktop.showPicker(.save, options: options) { $0.start = "Reports/2028/may.txt" }
    try desktop.press("Save")
    try desktop.picture().assertMatches("file-replace-\(theme)", tolerance: 8)
  }

  @Test(arguments: ["light", "dark"]) func fields(theme: String) throws {
    let desktop = FakeDesktop.make(settings: AlertSettings(theme: theme == "dark" ? .dark : .light))
    desktop.showForm(
      .folder("from", label: "From", value: "~/Documents"),
      .file("to", label: "To", placeholder: "An archive", isForSaving: true))
    try desktop.picture().assertMatches("file-fields-\(theme)", tolerance: 8)
  }

  @Test func aSmallScreenKeepsTheNamesAndTheButtons() throws {
    let small = FakeDesktop.make(size: Size(width: 480, height: 420))
    small.showPicker(.folder)
    try small.picture().assertMatches("file-small", tolerance: 8)
  }
}
