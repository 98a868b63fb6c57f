import Testing
import XAlertCairo
import XAlertTestSupport

@testable import XAlertPanels

@MainActor
struct TallyTests {
  @Test(arguments: ["2 files,", "ملفان,", "2 קבצים,"])
  func eachSignStandsLeftOfItsNumber(words: String) {
    Project.prepare
    let text = Tally(words: words, added: "+2", removed: "-1").styled(in: .light)
    let layout = CairoResources(RenderSettings()).layout(text, style: TextStyle(), width: nil)
    let end = text.string.utf8.count
    let places = (end - 5..<end).compactMap { layout.rects(for: $0..<$0 + 1).first?.x }
    #expect(places.count == 5 && places == places.sorted())
  }
}
