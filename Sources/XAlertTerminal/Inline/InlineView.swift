import XAlertCore
import XAlertPanels

/// Draws a panel in place, below the shell's prompt, and gives it each key.
final class InlineView: TerminalView {
  private static let beatTime: Duration = .milliseconds(100)
  /// A key with Alt is sent as two bytes, which come closer together than this.
  private static let altGap: Duration = .milliseconds(50)

  private lazy var decoder: KeyDecoder = KeyDecoder(charset: look.charset)
  private var habits: KeyHabits = KeyHabits()
  private var memory: Frame.Memory = Frame.Memory()
  private var clipped: [Frame.PassageID] = []
  /// The first row in view of a frame that is too tall.
  private var top: Int = 0
  private var shown: [Line] = []
  private var beatTimer: AlertTimer?
  private var pauseTimer: AlertTimer?
  private var lastInput: Duration = .zero

  override func start(hadTypeAhead: Bool) {
    (shown, decoder) = ([], KeyDecoder(charset: look.charset))
    refresh()
  }

  override func stop() {
    beatTimer?.cancel()
    pauseTimer?.cancel()
  }

  override func leave() {
    guard let outline = window.outline else { return }
    var frame = Frame(
      look: look, columns: device.size.columns, allowance: .max, spacing: .noGaps, beat: 0,
      memory: Frame.Memory())
    frame.addFailure(in: outline)
    guard !frame.lines.isEmpty else { return }
    device.write(frame.lines.flatMap { look.bytes(of: $0) + "\r\n".utf8 })
  }

  override func refresh() {
    guard window.status.visibility == .visible, let outline = window.outline else { return }
    let (columns, rows) = device.size
    // What another program writes meanwhile lands on an empty first row.
    let margin = rows > 8 && window.request.mode != .toast ? [Line()] : []
    let frame = fit(outline, columns: columns, rows: rows - margin.count)
    (memory, clipped) = (frame.memory, frame.clipped)
    let lines = margin + crop(frame, to: rows - margin.count).map { $0.prefix(width: columns) }
    beatTimer?.cancel()
    if frame.isMoving, isAnimated {
      beatTimer = clock.schedule(after: InlineView.beatTime) { [weak self] in self?.refresh() }
    }
    guard lines != shown else { return }
    shown = lines
    device.show(frame: lines.map(look.bytes))
  }

  override func take(_ event: TerminalEvent) {
    switch event {
    case .input(let bytes):
      let isLate = clock.now - lastInput > InlineView.altGap
      lastInput = clock.now
      deliver(decoder.inputs(in: bytes, isLate: isLate))
      if decoder.isWaiting { window.report(.unfinishedInput(isText: decoder.isPasting)) }
    case .resized:
      shown = []
      refresh()
    case .endOfInput: window.send(.closeRequested)
    case .typing, .withdrawn: break
    }
  }

  private var isAnimated: Bool { window.request.options.settings.isAnimated != false }

  private func deliver(_ inputs: [UserInput]) {
    pauseTimer?.cancel()
    if let patience = decoder.patience {
      pauseTimer = clock.schedule(after: patience) { [weak self] in
        if let self { deliver(decoder.inputs(in: [], hasPaused: true)) }
      }
    }
    for input in inputs { translated(input).map { window.report(.terminalInput($0)) } }
  }

  /// `nil` for a key that the panel does not get.
  private func translated(_ input: UserInput) -> UserInput? {
    guard case .key(let press) = input.event, let outline = window.outline else { return input }
    if let key = outline.buttonKey(for: press) {
      guard !habits.continuesName(press, at: clock.now) else {
        let meaning = habits.meaning(of: press, in: outline, at: clock.now)
        return UserInput(.key(KeyPress(.other, text: press.text)), meaning: meaning)
      }
      var pressing = UserInput(.key(key))
      pressing.pressesButton = true
      return pressing
    }
    if fold(by: press) || scroll(by: press, in: outline) {
      refresh()
      return nil
    }
    let meaning = habits.meaning(of: press, in: outline, at: clock.now)
    return habits.key(for: press, in: outline).map {
      UserInput(.key($0), meaning: meaning, markBytes: input.markBytes)
    }
  }

  private func fold(by press: KeyPress) -> Bool {
    guard press.key == .character("t"), press.modifiers == .control, memory.canFold else {
      return false
    }
    for id in memory.pagers.keys { memory.pagers[id]?.toggleFold() }
    return true
  }

  /// Long text takes the keys that the focus has no use for.
  private func scroll(by press: KeyPress, in outline: Outline) -> Bool {
    let keys: [KeyPress.Key] =
      switch outline.focus {
      case nil, .buttons, .toggle: [.up, .down, .pageUp, .pageDown, .home, .end]
      case .input(let input) where input.control.editing?.isMultiline != true: [.pageUp, .pageDown]
      default: []
      }
    guard keys.contains(press.key), !clipped.isEmpty else { return false }
    let isDown = [.down, .pageDown, .end].contains(press.key)
    _ = (isDown ? clipped : clipped.reversed()).first {
      memory.pagers[$0]?.scroll(by: press) == true
    }
    return true
  }

  /// Long parts give up rows first, and then the empty rows and the help go.
  private func fit(_ outline: Outline, columns: Int, rows: Int) -> Frame {
    func frame(allowance: Int, spacing: Frame.Spacing) -> Frame {
      var frame = Frame(
        look: look, columns: columns, allowance: max(1, allowance), spacing: spacing,
        beat: isAnimated ? Int(clock.now / InlineView.beatTime) : 0, memory: memory)
      if window.request.mode == .toast {
        frame.addToast(outline)
      } else {
        frame.add(outline)
        frame.addGap()
      }
      if let notice = window.notice {
        frame.add(Line(notice, Style(.warning)))
      } else if spacing < .noHelp, window.request.mode != .toast {
        frame.addHelp(for: outline, allowsEscape: window.request.options.allowsEscape)
      }
      return frame
    }
    // With no field to scroll to, what does not fit could never be seen.
    let least = outline.hasExactText && outline.fields.isEmpty ? 1 : 3
    var (allowance, spacing) = (rows, Frame.Spacing.roomy)
    while true {
      let made = frame(allowance: allowance, spacing: spacing)
      let (excess, tighter) = (
        made.lines.count - rows, Frame.Spacing.allCases.first { $0 > spacing }
      )
      if excess <= 0 || (tighter == nil && allowance <= least) { return made }
      if let tighter, allowance <= 5 {
        spacing = tighter
      } else {
        allowance = max(tighter == nil ? least : 5, allowance - (excess + 1) / 2)
      }
    }
  }

  /// The code and the rows round the focus, above the buttons.
  private func crop(_ frame: Frame, to rows: Int) -> [Line] {
    guard frame.lines.count > rows else { return frame.lines }
    let foot =
      frame.footRow.flatMap { frame.lines.count - $0 <= rows / 2 ? $0 : nil } ?? frame.lines.count
    let room = rows - (frame.lines.count - foot)
    let kept = frame.keptRows.count + 3 <= room ? frame.keptRows.filter { $0 < foot } : []
    let (others, height) = ((0..<foot).filter { !kept.contains($0) }, room - kept.count)
    if let focus = frame.focusRow.flatMap(others.firstIndex) {
      // A field's label and its message come along.
      let context = height >= 3 ? 1 : 0
      top = top.clamped(focus + context - height + 1, focus - context)
    }
    top = top.clamped(0, others.count - height)
    let shown: [Int] = (kept + others[top..<top + height]).sorted()
    return shown.map { frame.lines[$0] } + frame.lines[foot...]
  }
}

extension Frame {
  /// A toast's buttons stand at the end of its line, if they leave room for that.
  fileprivate mutating func addToast(_ outline: Outline) {
    let text = ToastLineView.line(for: outline, look: look)
    let buttons = Line(joining: outline.buttons.map(chip), with: .space(2))
    let room = width + Frame.gutter - buttons.width - 2
    guard room < min(text.width, 24) else {
      return lines.append(text.cut(to: room, with: look.ellipsis) + .space(2) + buttons)
    }
    lines.append(text.cut(to: width + Frame.gutter, with: look.ellipsis))
    add(outline.buttons, hint: nil)
  }
}
