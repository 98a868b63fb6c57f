import Testing
import XAlertCommand
import XAlertPanels
import XAlertTestSupport

@MainActor
struct FileRequestTests {
  @Test(arguments: [
    ("Images | *.png *.jpg", "Images", ["*.png", "*.jpg"]), ("*.txt", "*.txt", ["*.txt"]),
    ("A|B |*.a;*.b, .c ", "A|B", ["*.a", "*.b", "*.c"]), ("| image/*", "image/*", ["image/*"]),
  ])
  func aFilterIsRead(text: String, name: String, patterns: [String]) {
    #expect(FileFilter(parsing: text) == FileFilter(name, patterns: patterns))
  }

  @Test func namesSortAsPeopleExpect() {
    let names = ["2", "010", "11", "a.txt", "a b.txt", "Éclair", "eel", "Zoo", "zoo"]
    #expect(FileEntry.sorted(names.reversed().map { FileEntry($0) }).map(\.name) == names)
  }

  @Test(arguments: [
    (["--save", "--folder"], "both --save and --folder were given; keep one"),
    (["--save", "--multiple"], "both --save and --multiple were given; keep one"),
    (
      ["--filter", "Images |"],
      "--filter must have a pattern, as in 'Images | *.png *.jpg', not 'Images |'"
    ),
    (["--picker", "gtk"], "--picker must be auto, builtin or portal, not 'gtk'"),
  ])
  func aBadCallIsRefused(flags: [String], complaint: String) {
    #expect(throws: AlertError(.invalid, complaint)) {
      _ = try Parser().plan(["file"] + flags, environment: [:])
    }
  }

  @Test func anAlertFileHasPathFields() throws {
    let desktop = FakeDesktop.make()
    let ending = try desktop.showFile(
      #"{"title":"T","fields":[{"id":"a","type":"file","value":"/x/../y","filter":["*.a"],"save":true},{"id":"b","type":"folder"}]}"#
    )
    try desktop.press("OK")
    #expect(ending.fields == #"{"a":"/y","b":""}"#)
  }
}
