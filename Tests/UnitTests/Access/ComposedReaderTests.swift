import Testing
import XAlertAccess
import XAlertTestSupport

/// Composed alerts, as a screen reader finds and works them.
@MainActor
struct ComposedReaderTests {
  /// One button that knows only the pointer.
  final class Tile: AlertContent {
    var words = ""
    var summary: AlertSummary {
      let control = Control(.button, id: "button-0", label: "Pick", frame: Rect(size: size))
      return AlertSummary(title: "", text: words, controls: [control])
    }
    private let size = Size(width: 280, height: 30)

    func layout(in space: LayoutSpace) -> Size { size }
    func draw(on canvas: any Canvas, in context: AlertContext) {}
    func handle(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<Void> {
      if case .pointerUp = event { .answer(()) } else { .ignored }
    }
  }

  let reader = Listener()
  let tiles = [Tile(), Tile()]
  var desktop: FakeDesktop { reader.desktop }

  var pair: CustomAlert<Int> {
    CustomAlert("Which?") {
      for (place, tile) in tiles.enumerated() { AlertEmbed(tile) { place } }
    }
  }

  @Test func everyViewIsInTheTreeAndAButtonTellsOfItsRow() throws {
    tiles[0].words = "A tile"
    let outcomes = desktop.show(
      AlertForm("Hosts", editing: "") {
        AlertDrawing(height: 8, label: "A chart") { _, _ in }
        AlertEmbed(tiles[0]).disabled()
        for host in ["web", "db"] {
          AlertRow {
            AlertText(host)
            ValueButton("Use", host)
          }
        }
        FormField("Other", \.self)
      })
    #expect(
      try reader.objects.map { "\($0.role.name): \($0.name) (\($0.description))" } == [
        "label: A chart\nA tile\nweb\ndb ()", "push button: Pick ()", "push button: Use (web)",
        "push button: Use (db)", "entry: Other ()", "push button: Cancel ()", "push button: OK ()",
      ])
    #expect(try !reader.object("Pick").states.contains(.enabled))
    let second = try #require(try reader.objects.first { $0.description == "db" }?.control)
    #expect(try reader.perform(.activate, on: second.id))
    #expect(outcomes.responses == ["db"])
  }

  @Test(arguments: 0...2)
  func controlsWithOneIDStayApart(place: Int) throws {
    let outcomes = desktop.show(pair)
    let ids = try reader.objects.compactMap(\.control?.id)
    #expect(try reader.perform(.activate, on: ids[place]))
    #expect(outcomes.all == [place < 2 ? .answered(place) : .dismissed(.cancelled)])
  }

  @Test func aControlThatHasScrolledAwayIsStillTheOnePressed() throws {
    let outcomes = desktop.show(
      CustomAlert<Int>("Which?") {
        AlertDrawing(height: 3000) { _, _ in }
        AlertEmbed(tiles[0]) { 1 }
      })
    #expect(try reader.perform(.activate, on: "Pick"))
    #expect(outcomes.responses == [1])
  }

  @Test func newWordsOfEmbeddedContentAreSaidAndStartTheGuard() throws {
    let request = desktop.presenter.enqueue(pair)
    _ = reader.takeSentences(after: 5)
    tiles[1].words = "Sold out"
    request.update()
    desktop.clock.advance(by: .milliseconds(50))
    #expect(request.state != .ready)
    #expect(reader.takeSentences(after: 5) == ["Sold out"])
  }

  @Test func twoBarsAreTwoObjects() throws {
    desktop.show(
      CustomAlert<Int>("Copying") {
        AlertProgressBar(0.2, label: "All files")
        AlertProgressBar(0.9, label: "This file")
      })
    #expect(try reader.object("progress").number?.value == 20)
    #expect(try reader.object("progress-2").number?.value == 90)
  }
}
