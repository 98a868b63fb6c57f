import Testing
import XAlertAccess
import XAlertPanels
import XAlertSupport
import XAlertTestSupport

/// The file, date and colour pickers as a screen reader meets them.
@MainActor
struct PickerReaderTests {
  private let reader = Listener()
  private var desktop: FakeDesktop { reader.desktop }
  private let leapDay = AlertDate("2028-02-29")

  @Test func thePathBoxSteersTheFilesAndEachFolderIsAnnounced() throws {
    desktop.showPicker()
    #expect(try reader.window.focus?.name == "Name")
    #expect(reader.takeSentences() == ["Documents, Items: 7"])
    try desktop.key(.down)
    let row = try #require(try reader.window.currentRow)
    #expect(row.name == "Recipes" && row.description == "folder")
    #expect(reader.takeEvents().contains(.currentRow(row.id)))
    try desktop.key(.return)
    #expect(reader.takeSentences() == ["Recipes, Items: 0"])
    try desktop.type("x")
    #expect(reader.takeSentences() == ["No matches"])
  }

  @Test func theCursorIsKnownInALargeFolder() throws {
    desktop.showPicker(on: FakeFiles((1...300).map { "f\($0)" }))
    try desktop.key(.end)
    #expect(try reader.window.currentRow?.name == "f300")
  }

  @Test func aReaderMarksSeveralFilesAndTakesOneBack() throws {
    let outcomes = desktop.showPicker { $0.allowsSeveral = true }
    for place in [2, 3, 5, 3] { #expect(try reader.perform(.activateChild(place), on: "files")) }
    #expect(try reader.object("files").states.contains(.multiselectable))
    try desktop.press("Open")
    #expect(
      outcomes.responses.first?.map { FilePath.name(of: SystemText($0)) } == [
        "Budget.ods", "notes.txt",
      ])
  }

  @Test func everyToolOfTheFilePickerHasANameAndWorks() throws {
    desktop.showPicker(.save) { $0.filters = [FileFilter("Text", patterns: ["*.txt"])] }
    #expect(try reader.objects.allSatisfy { !$0.name.isEmpty })
    let heading = try reader.object("sort-name")
    #expect(heading.name == "Name, sorted ascending" && heading.description.isEmpty)
    #expect(try reader.perform(.activateChild(0), on: "folders"))
    #expect(desktop.shownFolder == "/home/ada")
    #expect(try reader.perform(.focus, on: "places"))
    try desktop.key(.down)
    #expect(try reader.window.currentRow?.name == "Documents")
  }

  @Test func aCalendarsPopupTakesTheReadersFocusAndGivesItBack() throws {
    var alert = Alert("Trip")
    alert.fields = [.date("day", label: "Day", value: leapDay)]
    desktop.show(alert)
    try desktop.key(.down, .alt)
    #expect(try reader.perform(.focus, on: "day-calendar"))
    try desktop.key(.right)
    #expect(
      try reader.window.currentRow?.name == AlertDate("2028-03-01")?.formatted("%A %-d %B %Y"))
    #expect(reader.alert?.isTakingText == false)
    try desktop.key(.return)
    #expect(try reader.window.focus?.text?.string == "2028-03-01")
  }

  @Test func aDateThatIsSteppedInItsBoxIsSaid() throws {
    var alert = Alert("Trip")
    alert.fields = [.date("day", label: "Day", value: leapDay)]
    desktop.show(alert)
    try desktop.key(.up)
    #expect(reader.takeSentences() == [AlertDate("2028-03-01")?.formatted("%A %-d %B %Y")])
  }

  @Test func whatComesBackIsANewObject() throws {
    desktop.showPicker(.folder)
    try desktop.key(.down)
    let row = try #require(try reader.window.currentRow)
    try desktop.key(.return)
    #expect(try reader.window.currentRow == nil && reader.spoken?.find(row.id) == nil)
    try desktop.key(.up, .alt)
    try desktop.key(.down)
    let again = try #require(try reader.window.currentRow)
    #expect(again.name == row.name && again.id != row.id && reader.spoken?.find(again.id) != nil)

    let (list, box) = (try reader.object("files").id, try reader.object("path").id)
    try desktop.press("New folder")
    #expect(try reader.window[list] == nil)
    try desktop.key(.escape)
    #expect(try reader.object("files").id != list && reader.object("path").id == box)
  }

  @Test func theFirstStopOfAFieldSaysItsLabel() throws {
    var alert = Alert("Trip")
    alert.fields = [.date("day", label: "Leaving", value: leapDay, isInline: true)]
    desktop.show(alert)
    #expect(try reader.window.focus?.name.hasPrefix("Leaving, ") == true)
  }

  @Test func coloursAreToldByName() throws {
    desktop.show(Prompt.color("Paint", value: Color(hex: 0x0000FF)))
    let (shade, hue) = (try reader.object("color-shade"), try reader.object("color-hue"))
    #expect(shade.role == .slider && shade.name == "Shade, saturation 100%, brightness 100%")
    #expect(hue.number?.range == 0...360 && hue.description == "blue")
    #expect(try reader.perform(.focus, on: "color-palette"))
    #expect(try reader.window.currentRow?.name == "light red")
  }

  @Test(arguments: [
    (0x000000, "black"), (0xFFFFFF, "white"), (0x808080, "grey"), (0xFF0010, "red"),
    (0x004400, "dark green"), (0xF472B6, "light pink"), (0xEAB308, "yellow"),
  ])
  func aColourHasAName(hex: Int, name: String) {
    #expect(HSVColor(Color(hex: .init(hex))).name == name)
  }

  @Test func aReaderThatMovesTheFocusKeepsWhatWasBeingComposed() throws {
    desktop.show(Prompt.input("Name"))
    try desktop.send([.composing(Composition("ni"))])
    #expect(try reader.perform(.focus, on: "Cancel"))
    #expect(try desktop.panelControl("text").value == "ni" && reader.alert?.isComposing == false)
  }
}
