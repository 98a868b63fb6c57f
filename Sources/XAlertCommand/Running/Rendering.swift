import XAlertCairo
import XAlertHarness
import XAlertKit
import XAlertSupport

/// A request to draw an alert to a file, with no display.
package struct Rendering {
  package static let file: Option = Option(
    "render", "FILE.png", help: "draw the panel to a file and exit; needs no display")
  package static let moment: Option = Option(
    "render-at", "MS", help: "with --render, draw this moment of the opening animation")
  private static let panel: Option = Option(
    "panel", help: "with --render, draw the panel alone, as 'check' sees it")
  static let options: [Option] = [file, moment, panel]

  private let path: SystemText
  private let moment: Duration?
  /// For the panel alone: the size of the private desktop that it is to look as if it were on.
  private let desktop: Size?

  package init?(_ arguments: some OptionSource) throws(AlertError) {
    moment = try arguments.value(of: Rendering.moment, ValueText.number(in: 0...60_000))
      .map { .milliseconds($0) }
    guard let path = arguments.raw(Rendering.file) else {
      guard let option = Rendering.options.first(where: arguments.has) else { return nil }
      throw .command(.needsRenderFile(option))
    }
    self.path = path
    desktop = arguments.has(Rendering.panel) ? DesktopPlan.size(in: arguments.environment) : nil
    if desktop != nil, moment != nil {
      throw .command(.both(Rendering.panel.flag, Rendering.moment.flag))
    }
  }

  @MainActor
  func draw(_ job: some Job) throws(AlertError) -> Action {
    let clock = SteppedClock()
    let display =
      desktop.map { OffscreenDisplay(size: $0, clock: clock) } ?? OffscreenDisplay(clock: clock)
    let presenter = AlertPresenter(display: display, clock: clock)
    presenter.makeCard = ToastCard.quiet
    var ending: Exit?
    job.start(presenter) { ending = $0 }
    clock.advance(by: .zero)
    guard let window = display.windows.last, let picture = picture(of: window) else {
      if let ending { return .exit(ending) }
      throw .command(.nothingToRender)
    }
    try picture.writePNG(to: path)
    return .exit(Exit())
  }

  @MainActor
  private func picture(of window: OffscreenWindow) -> Bitmap? {
    let (mode, settings) = (window.request.mode, window.request.options.settings)
    guard desktop != nil else {
      let opening = Motion(settings.resolvedStyle.opening, at: .zero)
      return window.render()?.posed(moment.map(opening.pose) ?? Pose())
    }
    let backdrop = mode == .overlay ? settings.resolvedBackdrop : .clear
    return window.render(frame: mode == .window ? .plain : .shadowed)?.onBareScreen(under: backdrop)
  }
}
