import Testing
import XAlertTestSupport

@testable import XAlertPanels

/// Lists that are only typed as such.
@MainActor
struct PlainListTests {
  static let english = String(repeating: "some more words ", count: 9) + "end"
  static let arabic = String(repeating: "بعض الكلمات هنا ", count: 9) + "انتهى"
  let desktop = FakeDesktop.make()

  func show(_ message: StyledText, title: String = "Notes") throws -> DocumentBlock {
    var alert = Alert(title)
    alert.message = message
    let panel = try Panel(alert)
    desktop.show(panel)
    desktop.settle()
    return try #require(panel.documents.first { $0.viewID == "message" })
  }

  @Test(arguments: [
    ("- a", "- "), ("  * a", "  * "), ("•  a", "•  "), ("12. a", "12. "), ("٣) a", "٣) "),
    ("-5 degrees", nil), ("2028. a", nil), ("1.5 l", nil), ("- ", nil), ("a - b", nil), ("", nil),
  ])
  func aMarkerIsASignOrANumberAndThenASpace(line: String, marker: String?) {
    #expect(line.listMarker == marker)
  }

  @Test(arguments: ["- ", "* ", "• ", "1. ", "  - "], [0, 1, 2, 3])
  func anItemWrapsBesideItsMarker(marker: String, directions: Int) throws {
    let isRightToLeft = directions & 1 == 1
    let words = isRightToLeft ? Self.arabic : Self.english
    let view = try show(
      StyledText("\n" + marker + words), title: directions & 2 == 0 ? "Notes" : "ملاحظات")
    let shape = try #require(view.visible.first).shape
    let rows = shape.rects(for: 1 + marker.utf8.count..<shape.text.utf8.count)
    let starts = rows.map { isRightToLeft ? view.frame.width - $0.maxX : $0.x }
    #expect(rows.count > 1 && starts[0] > 6)
    #expect(starts.allSatisfy { abs($0 - starts[0]) <= 1 }, "\(starts)")
  }

  @Test func otherLinesStayAsTheyWere() throws {
    let heights = try ["- ", "= "].map { marker in
      let shape = try #require(
        PlainListTests().show(StyledText("One\n\n\(marker)two\r\n\(Self.english)\n")).visible.first
      ).shape
      #expect(shape.rects(for: 12..<shape.text.utf8.count).allSatisfy { $0.x == 0 })
      return shape.height
    }
    #expect(heights[0] == heights[1])
  }

  @Test func aCopyIsTheTextAsItWasGiven() throws {
    let text = "Changes:\r\n- \(Self.english)\n\n2. \(Self.arabic)\nlast"
    let view = try show(StyledText(text))
    let shape = try #require(view.visible.first).shape
    let ends = [3, text.utf8.count - 2].map {
      shape.caret(at: $0).center.offsetBy(x: view.frame.x, y: view.frame.y)
    }
    try desktop.send([
      .pointerDown(PointerPress(at: ends[0])), .pointerMoved(ends[1]), .pointerUp(ends[1]),
    ])
    #expect(try desktop.readyWindow().clipboards[.primary] == String(text.dropFirst(3).dropLast(2)))
  }

  @Test func aMarkerIsLevelWithATallScript() throws {
    let view = try show(StyledText(markdown: "- كلمة"), title: "ملاحظات")
    let (picture, frame) = (try desktop.picture(), view.frame)
    let dot = (Int(frame.y)..<Int(frame.maxY)).filter {
      picture.color(at: Point(x: frame.maxX - 9, y: Double($0))) != .white
    }
    #expect(abs(Double(try #require(dot.first)) + 2.5 - frame.center.y) <= 1.5)
  }

  @Test func aToastHangsItsItemsAndSaysThatItIsCutShort() throws {
    let item = "A line that is too long for the width of any toast at all"
    let message = "Changes:\n• \(item)\n• \(item) www.example.org\n1. \(item)\n2. Short\n3. Unseen"
    desktop.presenter.notify(Toast("Updated", message: message))
    try desktop.picture().assertMatches("toast-list", tolerance: 8)
  }
}
