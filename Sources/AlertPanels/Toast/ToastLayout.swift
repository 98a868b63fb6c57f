import AlertCore

/// A toast's blocks: the icon at the leading edge, and the rest in a column beside it.
final class ToastLayout: Block {
  private static let iconSide: Double = 40
  private static let standardWidth: Double = 380
  private static let padding: Double = 16
  private static let buttonHeight: Double = 32
  private static let buttonGap: Double = 8
  private static let closeSide: Double = 24

  var toast: Toast { didSet { updateButtons() } }
  private let title: ToastText = ToastText()
  private let message: ToastText = ToastText()
  private let close: CloseButton = CloseButton()
  private var icon: IconBlock?
  private var buttons: [Button] = []
  private var bar: Rect = .zero

  init(_ toast: Toast) {
    self.toast = toast
    super.init()
    updateButtons()
  }

  override var parts: [Block] { buttons + [close, message, self] }
  override var showsHover: Bool { true }
  override var isClickable: Bool { true }

  override var control: Control? {
    toast.clickLabel.flatMap {
      toast.isClickable ? Control(.button, id: "card", label: $0, frame: frame) : nil
    }
  }

  /// The button that Return presses on a screen with no pointer. It is never a destructive one.
  var firstFocus: Button? { buttons.first { $0.isEnabled && $0.model.role != .destructive } }

  var barControl: Control? {
    share.map {
      Control(
        .progress, id: "progress", label: "", frame: bar, value: String(Int(($0 * 100).rounded())))
    }
  }

  override func part(at point: Point) -> Block? {
    guard frame.contains(point) else { return nil }
    return parts.first { $0 === self || $0.part(at: point) != nil }
  }

  /// Places every block, and returns the card's size.
  func layOut(in env: BlockEnvironment) -> Size {
    let (padding, side, most) = (ToastLayout.padding, ToastLayout.iconSide, env.space.maximumSize)
    frame.width = min(env.space.requestedWidth ?? ToastLayout.standardWidth, most.width)
      .rounded(.down)
    icon = toast.icon.map { IconBlock($0, side: side) }
    let iconHeight = icon?.height(forWidth: side, in: env).ideal ?? 0
    let top = padding + ((side - iconHeight) / 2).rounded()
    icon?.frame = env.mirrored(Rect(x: padding, y: top, width: side, height: iconHeight), in: frame)
    let cross = ToastLayout.closeSide
    close.frame = env.mirrored(
      Rect(x: frame.width - cross - 8, y: 8, width: cross, height: cross), in: frame)
    let indent = padding + (iconHeight > 0 ? side + 14 : 0)
    let column = Rect(
      x: indent, y: padding, width: max(1, frame.width - indent - padding), height: 6)

    // On a small screen the message gives way, so that the buttons stay in reach.
    for lines in [8, 4, 2, 1] {
      var bottom = placeText(lines: lines, in: column, besideIcon: iconHeight > 0, env)
      if toast.progress != nil {
        bar = env.mirrored(column.offsetBy(y: bottom + 8 - padding), in: frame)
        bottom += 16
      }
      if !buttons.isEmpty { bottom = placeButtons(from: bottom + 10, in: column, env) }
      frame.height = (max(bottom, padding + (iconHeight > 0 ? side : 20)) + padding).rounded(.up)
      if frame.height <= most.height { break }
    }
    return frame.size
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    let texts: [(Outline.Passage.Role, StyledText)] = [
      (.title, StyledText(toast.title)), (.message, toast.message),
    ]
    var items: [Outline.Item] = toast.icon.map { [.icon($0, isDestructive: false)] } ?? []
    for (role, text) in texts where !text.string.isEmpty {
      items.append(.passage(Outline.Passage(role: role, pieces: 0..<1) { _ in text }))
    }
    if let share {
      items.append(
        .bar(Outline.Bar(fraction: share, percent: barControl?.value.flatMap { Int($0) })))
    }
    return items + Button.outline(of: buttons, in: state)
  }

  /// Keys come only on a screen that has no pointer.
  override func handleUnusedKey(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    if press.key == .return, buttons.isEmpty { return activate(in: state) }
    guard let step = [.left: -1, .right: 1][press.key] else { return .ignored }
    return state.host.moveFocus(by: step, among: buttons, in: state)
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    let theme = state.env.theme
    if let icon, icon.frame.height > 0 { icon.draw(on: canvas, in: state) }
    title.draw(on: canvas, in: state)
    message.draw(on: canvas, toast.title.isEmpty ? theme.text : theme.secondaryText)
    if let share { state.env.drawBar(in: bar, from: 0, to: share, on: canvas) }
    for button in buttons { button.draw(on: canvas, in: state) }
    if state.host.pointer.map(frame.contains) == true { close.draw(on: canvas, in: state) }
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    guard case .activate = event else { return .ignored }
    return toast.isClickable ? .answer(.submit) : .dismiss(.cancelled)
  }

  private var share: Double? { toast.progress.map { $0.isNaN ? 0 : min(1, max(0, $0)) } }

  private func updateButtons() {
    buttons = Button.matching(toast.buttons, from: buttons) { toast.buttons[$0].isDefault }
  }

  /// Returns where the text ends.
  private func placeText(lines: Int, in column: Rect, besideIcon: Bool, _ env: BlockEnvironment)
    -> Double
  {
    // Text keeps clear of the close button.
    let (width, styles) = (max(1, column.width - (ToastLayout.closeSide - 8)), Toast.textStyles)
    var heading = title.shape(StyledText(toast.title), styles[0], lines: 2, width: width, in: env)
    let body = message.shape(toast.message, styles[1], lines: lines, width: width, in: env)
    if heading > 0, body > 0 { heading += 2 }
    let whole = heading + body + (toast.progress == nil ? 0 : 16)
    let top = column.y + (besideIcon ? max(0, (ToastLayout.iconSide - whole) / 2).rounded() : 0)
    title.frame = env.mirrored(Rect(x: column.x, y: top, width: width, height: heading), in: frame)
    message.frame = Rect(x: title.frame.x, y: title.frame.maxY, width: width, height: body)
    return message.frame.maxY
  }

  /// Puts as many in a row as have room for their labels, and returns where the last row ends.
  private func placeButtons(from top: Double, in column: Rect, _ env: BlockEnvironment) -> Double {
    let gap = ToastLayout.buttonGap
    let widest = buttons.map { $0.preferredWidth(standard: 0, in: env) }.max() ?? 0
    let most = max(1, Int((column.width + gap) / (widest + gap)))
    let rows = (buttons.count + most - 1) / most
    let height = max(ToastLayout.buttonHeight, env.lineHeight(Toast.textStyles[2]) + 8)
    var line = Rect(x: column.x, y: top, width: column.width, height: height)
    for row in buttons.rows(of: (buttons.count + rows - 1) / rows) {
      Row(cells: row.count, gap: gap).place(row, in: env.mirrored(line, in: frame), env)
      line.y += height + gap
    }
    return line.y - gap
  }
}
