import Glibc
import XAlertCore

/// Steps, each with a mark for its state. A long list scrolls, and goes along with the work.
final class ChecklistBlock: Block, ViewBlock {
  private static let mostRows: Int = 10
  private static let widest: Double = 512

  private var steps: [AlertStep] = []
  /// The step that the work has come to.
  private var current: Int = 0
  /// Where the user has scrolled to. It holds until the work moves on to another step.
  private var chosenOffset: Double?
  private var rowHeight: Double = 28
  private var bar: ScrollBar = ScrollBar()
  /// The width of each label, which is measured once for each size of font.
  private var widths: [String: Double] = [:]

  init(_ steps: [AlertStep]) {}

  func update(to new: [AlertStep]) -> Bool {
    let old = steps
    guard new != old else { return true }
    steps = new
    let started = new.indices.last {
      new[$0].state == .running && ($0 >= old.count || old[$0] != new[$0])
    }
    let isStillRunning = current < new.count && new[current].state == .running
    let place = started ?? (isStillRunning ? current : ChecklistBlock.reached(in: new))
    if place != current { (current, chosenOffset) = (place, nil) }
    return true
  }

  override var scrolls: Bool { frame.height > 0 && overflow > 0 }
  override var acceptsFocus: Bool { scrolls }
  override var showsHover: Bool { false }
  override var focusOnClick: Block? { nil }
  override var hitArea: Rect { frame.trimmed(sides: -Metrics.padding) }

  override var controls: [Control] {
    steps.enumerated().map { place, step in
      Control(
        .step, id: "step-\(place + 1)", label: step.label, frame: row(place),
        isFocused: place == current, value: step.state.rawValue)
    }
  }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    let known = rowHeight == ChecklistBlock.rowHeight(in: env) ? widths : [:]
    widths = steps.reduce(into: [:]) {
      $0[$1.label] = known[$1.label] ?? env.layout($1.label, style(for: .running)).size.width
    }
    let wanted = (widths.values.max() ?? 0) + Toggle.textInset + 1
    return max(standard, min(wanted, ChecklistBlock.widest))
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    rowHeight = ChecklistBlock.rowHeight(in: env)
    return BlockHeight(
      Double(min(steps.count, ChecklistBlock.mostRows)) * rowHeight, compact: 3 * rowHeight,
      minimum: rowHeight)
  }

  override func arrange(in env: BlockEnvironment) {
    bar.place(beside: frame, share: frame.height / (frame.height + overflow), in: env)
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    [.steps(steps, current: current)]
  }

  override func draw(with pen: Pen) {
    pen.canvas.clip(to: Path(hitArea)) {
      for (place, step) in steps.enumerated() {
        let line = row(place)
        guard line.maxY > frame.y, line.y < frame.maxY else { continue }
        pen.drawMark(of: step.state, in: pen.env.mirrored(line.leadingSquare(), in: line))
        let isDim = step.state == .waiting || step.state == .skipped
        pen.draw(
          step.label, style: style(for: step.state),
          in: pen.env.mirrored(line.trimmed(leading: Toggle.textInset), in: line),
          color: isDim ? pen.theme.secondaryText : pen.theme.text)
      }
    }
    if scrolls { bar.draw(at: offset / overflow, for: self, with: pen) }
    if pen.state.isFocused(self) { pen.drawFocusRing(around: frame, radius: 5) }
  }

  override func canScroll(by steps: Double) -> Bool { steps < 0 ? offset > 0 : offset < overflow }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    guard scrolls else { return .ignored }
    switch event {
    case .key(let press): return handleUnusedKey(press, in: state)
    case .scroll(_, let steps): return scroll(to: offset + steps * 2 * rowHeight)
    default:
      return bar.drag(event, from: offset / overflow).map { scroll(to: $0 * overflow) } ?? .ignored
    }
  }

  override func handleUnusedKey(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    guard scrolls, let distance = press.scrollDistance(line: rowHeight, height: frame.height) else {
      return .ignored
    }
    return scroll(to: offset + distance)
  }

  /// A step that runs, or else the last that has been begun.
  private static func reached(in steps: [AlertStep]) -> Int {
    steps.lastIndex { $0.state == .running }
      ?? steps.lastIndex { $0.state == .done || $0.state == .failed } ?? 0
  }

  private static func rowHeight(in env: BlockEnvironment) -> Double {
    max(28, env.lineHeight().rounded(.up) + 8)
  }

  private var overflow: Double { max(0, Double(steps.count) * rowHeight - frame.height) }

  /// Left alone, it has the current step in the middle, below whole rows.
  private var offset: Double {
    let rowsAbove = max(0, ((frame.height / rowHeight - 1) / 2).rounded(.down))
    return max(0, min(chosenOffset ?? (Double(current) - rowsAbove) * rowHeight, overflow))
  }

  private func row(_ place: Int) -> Rect {
    frame.top(rowHeight).offsetBy(y: Double(place) * rowHeight - offset)
  }

  private func style(for state: AlertStep.State) -> TextStyle {
    TextStyle(weight: state == .running || state == .failed ? .medium : .regular, lineLimit: 1)
  }

  private func scroll(to place: Double) -> BlockReaction {
    chosenOffset = max(0, min(place, overflow)).rounded()
    return .redraw
  }
}

extension Pen {
  /// Each state of a step has a shape of its own, so none depends on colour.
  fileprivate func drawMark(of state: AlertStep.State, in rect: Rect) {
    let (radius, centre) = (rect.width / 2, rect.center)
    switch state {
    case .waiting: outline(rect, radius: radius, with: theme.secondaryText.opacity(0.7))
    case .running:
      canvas.drawSpinner(in: rect, width: 2, color: theme.accent, context: self.state.context)
    case .done:
      fill(rect, radius: radius, with: theme.success)
      let tick = [(-3.75, 0.25), (-1.25, 2.75), (3.75, -2.75)]
      stroke(tick, at: centre, with: theme.panel, width: 1.75)
    case .failed:
      fill(rect, radius: radius, with: theme.error)
      for x in [-3.0, 3] { stroke([(-x, -3), (x, 3)], at: centre, with: theme.panel, width: 1.75) }
    case .skipped:
      fill(rect, radius: radius, with: theme.button)
      stroke([(-3, 0), (3, 0)], at: centre, with: theme.secondaryText, width: 2)
    }
  }
}
