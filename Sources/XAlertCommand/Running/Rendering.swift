import XAlertKit
import XAlertSupport

/// A request to draw an alert to a file, with no display.
package struct Rendering {
  package static let file: Option = Option(
    "render", "FILE.png", help: "draw the panel to a file and exit; needs no display")
  package static let moment: Option = Option(
    "render-at", "MS", help: "with --render, draw this moment of the opening animation")

  private let path: SystemText
  private let moment: Duration?

  package init?(_ arguments: some OptionSource) throws(AlertError) {
    moment = try arguments.value(of: Rendering.moment, ValueText.number(in: 0...60_000))
      .map { .milliseconds($0) }
    guard let path = arguments.raw(Rendering.file) else {
      if moment != nil { throw .command(.noRenderFile) }
      return nil
    }
    self.path = path
  }

  @MainActor
  func draw(_ job: some Job) throws(AlertError) -> Action {
    let clock = SteppedClock()
    let display = OffscreenDisplay(clock: clock)
    let presenter = AlertPresenter(display: display, clock: clock)
    presenter.makeCard = ToastCard.quiet
    var ending: Exit?
    job.start(presenter) { ending = $0 }
    clock.advance(by: .zero)
    guard let window = display.windows.last, let picture = window.render() else {
      if let ending { return .exit(ending) }
      throw .command(.nothingToRender)
    }
    let opening = Motion(window.request.options.settings.resolvedStyle.opening, at: .zero)
    try picture.posed(moment.map(opening.pose) ?? Pose()).writePNG(to: path)
    return .exit(Exit())
  }
}
