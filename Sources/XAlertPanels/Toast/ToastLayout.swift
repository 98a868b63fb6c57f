import XAlertCore

/// A toast's blocks: the icon at the leading edge, and the rest in a column beside it.
final class ToastLayout: Block {
  private static let iconSide: Double = 40
  private static let standardWidth: Double = 380
  private static let padding: Double = 16
  private static let buttonHeight: Double = 32
  private static let buttonGap: Double = 8
  private static let closeSide: Double = 24
  private static let smallIconSide: Double = 24

  var toast: Toast { didSet { updateParts() } }
  private let title: ToastText = ToastText()
  private let message: ToastText = ToastText()
  private let close: CloseButton = CloseButton()
  private let header: ToastHeader = ToastHeader()
  private var icon: IconBlock?
  /// Where a compact toast says its value.
  private var percentage: Rect?
  private var buttons: [Button] = []
  private var sections: [ToastSection] = []
  private var bar: Rect = .zero

  init(_ toast: Toast) {
    self.toast = toast
    super.init()
    updateParts()
  }

  override var parts: [Block] {
    buttons + [close, title, message] + sections.flatMap(\.parts) + [self]
  }
  override var isClickable: Bool { true }

  override var control: Control? {
    toast.clickLabel.flatMap {
      toast.isClickable ? Control(.button, id: "card", label: $0, frame: frame) : nil
    }
  }

  /// The button that Return presses on a screen with no pointer. It is never a destructive one.
  var firstFocus: Button? { buttons.first { $0.isEnabled && $0.model.role != .destructive } }

  /// What it shows besides its text and its buttons.
  var readings: [Control] {
    let progress = percent.map {
      Control(.progress, id: "progress", label: "", frame: bar, value: String($0))
    }
    return [progress].compactMap { $0 } + (hasHeader ? header.controls : [])
  }

  override func part(at point: Point) -> Block? {
    guard frame.contains(point) else { return nil }
    return parts.first { $0 === self || $0.part(at: point) != nil }
  }

  /// Places every block, and returns the card's size.
  func layOut(in env: BlockEnvironment) -> Size {
    let (padding, most) = (ToastLayout.padding, env.space.maximumSize)
    let side = iconSide
    frame.width = min(env.space.requestedWidth ?? ToastLayout.standardWidth, most.width)
      .rounded(.down)
    let iconHeight = loadIcons(side: side, in: env)
    let top = padding + ((side - iconHeight) / 2).rounded()
    icon?.frame = env.mirrored(Rect(x: padding, y: top, width: side, height: iconHeight), in: frame)
    let cross = ToastLayout.closeSide
    close.frame = env.mirrored(
      Rect(x: frame.width - cross - 8, y: 8, width: cross, height: cross), in: frame)
    let indent = padding + (iconHeight > 0 ? side + 14 : 0)
    let column = Rect(
      x: indent, y: padding, width: max(1, frame.width - indent - padding), height: 6)
    percentage = nil
    if toast.isCompact {
      placeCompactly(in: column, env)
      icon?.frame.y = ((frame.height - iconHeight) / 2).rounded()
      return frame.size
    }

    // On a small screen the message gives way, so that the buttons stay in reach.
    for lines in [8, 4, 2, 1] {
      var bottom = placeText(lines: lines, in: column, besideIcon: iconHeight > 0, env)
      if toast.progress != nil {
        bar = env.mirrored(column.offsetBy(y: bottom + 8 - padding), in: frame)
        bottom += 16
      }
      if !buttons.isEmpty { bottom = placeButtons(from: bottom + 10, in: column, env) }
      bottom = max(bottom, padding + (iconHeight > 0 ? side : 20))
      for section in sections {
        // The toast's own icon speaks for those that have the same.
        let hasIcon = iconHeight > 0 && section.model.icon != toast.icon
        bottom = section.place(
          from: bottom, in: column, of: frame, iconSide: hasIcon ? side : nil, lines: lines,
          titleStyle: titleStyle, env)
      }
      frame.height = (bottom + padding).rounded(.up)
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
      items.append(
        .passage(Outline.Passage(role: role, pieces: 0..<1) { _ in Outline.Piece(text) }))
    }
    if let share { items.append(.bar(Outline.Bar(fraction: share, percent: percent))) }
    return items + Button.outline(of: buttons, in: state)
  }

  /// Keys come only on a screen that has no pointer.
  override func handleUnusedKey(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    if press.key == .return, buttons.isEmpty { return activate(in: state) }
    guard let step = [.left: -1, .right: 1][press.key] else { return .ignored }
    return state.host.moveFocus(by: step, among: buttons, in: state)
  }

  override func draw(with pen: Pen) {
    let (env, theme) = (pen.env, pen.theme)
    let showsClose = pen.state.host.pointer.map(frame.contains) == true
    let isCritical = pen.state.context.level >= .critical
    let ink = toast.isMinor ? theme.secondaryText : theme.text
    if isCritical {
      pen.outline(frame, radius: env.style.cornerRadius, with: theme.error, width: 2)
    }
    if let accent = toast.accent {
      let stripe = Rect(x: 6, y: 14, width: 4, height: frame.height - 28)
      pen.fill(env.mirrored(stripe, in: frame), radius: 2, with: accent)
    }
    icon?.draw(with: pen)
    if hasHeader {
      header.draw(accent: toast.accent, isCritical: isCritical, showsClose: showsClose, with: pen)
    }
    title.draw(in: ink, with: pen)
    message.draw(in: toast.title.isEmpty ? ink : theme.secondaryText, with: pen)
    for section in sections { section.draw(titleColor: ink, with: pen) }
    if let share {
      // With no percentage to take the place of, the close button takes the end of the bar.
      let cut = toast.isCompact && percentage == nil && showsClose ? ToastHeader.closeRoom : 0
      let track = env.mirrored(env.mirrored(bar, in: frame).trimmed(trailing: cut), in: frame)
      pen.drawBar(in: track, to: share, color: toast.accent)
    }
    if let percentage, let percent, !showsClose {
      pen.drawTrailing(
        "\(percent)%", style: Toast.textStyles[1], in: percentage, color: theme.secondaryText)
    }
    for button in buttons { button.draw(with: pen) }
    if showsClose { close.draw(with: pen) }
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    guard case .activate = event else { return .ignored }
    return toast.isClickable ? .answer(.submit) : .dismiss(.cancelled)
  }

  private var share: Double? { toast.progress.map { $0.isNaN ? 0 : min(1, max(0, $0)) } }

  private var iconSide: Double {
    toast.isCompact || toast.isMinor ? ToastLayout.smallIconSide : ToastLayout.iconSide
  }

  private var titleStyle: TextStyle { Toast.textStyles[toast.isMinor ? 2 : 0] }
  private var hasHeader: Bool { toast.sender != nil && !toast.isCompact }
  private var percent: Int? { share.map { Int(($0 * 100).rounded()) } }

  /// Takes the first picture that loads, and the next for the header. Returns the first's height.
  private func loadIcons(side: Double, in env: BlockEnvironment) -> Double {
    var offers = ([toast.icon].compactMap { $0 } + (toast.sender?.icons ?? []))[...]
    func next(side: Double) -> IconBlock? {
      while let block = offers.popFirst().map({ IconBlock(IconModel(icon: $0, side: side)) }) {
        if block.height(forWidth: side, in: env).ideal > 0 { return block }
      }
      return nil
    }
    icon = next(side: side)
    header.icon = hasHeader ? next(side: ToastHeader.iconSide) : nil
    return icon?.height(forWidth: side, in: env).ideal ?? 0
  }

  /// Puts the title, the bar and its value in one row. The bar keeps its place as the title changes,
  /// unless that needs more room.
  private func placeCompactly(in column: Rect, _ env: BlockEnvironment) {
    let (gap, style) = (12.0, Toast.textStyles[0])
    let natural = env.layout(toast.title, style, width: nil).size.width + 1
    let width = min((natural / 16).rounded(.up) * 16, (column.width / 2).rounded())
    let height = title.shape(StyledText(toast.title), style, lines: 1, width: width, in: env)
    _ = message.shape("", style, lines: 1, width: width, in: env)
    frame.height = (max(iconSide, height) + 2 * column.y).rounded(.up)
    var line = Rect(
      x: column.x, y: ((frame.height - height) / 2).rounded(), width: column.width, height: height)
    title.frame = env.mirrored(line.leading(width), in: frame)
    line = line.trimmed(leading: toast.title.isEmpty ? 0 : width + gap)
    // A title such as "Volume 120%" knows better.
    let saysValue = toast.title.contains("%")
    let room = env.layout("100%", Toast.textStyles[1]).size.width.rounded(.up)
    percentage = saysValue ? nil : env.mirrored(line.trailing(room), in: frame)
    let length = max(1, line.width - (saysValue ? 0 : room + gap))
    let track = Rect(x: line.x, y: (frame.height / 2 - 3).rounded(), width: length, height: 6)
    bar = env.mirrored(track, in: frame)
    close.frame.y = ((frame.height - close.frame.height) / 2).rounded()
  }

  private func updateParts() {
    header.sender = toast.sender ?? header.sender
    buttons = Button.matching(toast.buttons, from: buttons) { toast.buttons[$0].isDefault }
    sections = toast.sections.map { model in
      let section = sections.first { $0.id == model.id } ?? ToastSection(model)
      section.model = model
      return section
    }
  }

  /// Returns where the text ends.
  private func placeText(lines: Int, in column: Rect, besideIcon: Bool, _ env: BlockEnvironment)
    -> Double
  {
    // Text keeps clear of the close button.
    let (width, styles) = (max(1, column.width - (ToastLayout.closeSide - 8)), Toast.textStyles)
    var heading = title.shape(StyledText(toast.title), titleStyle, lines: 2, width: width, in: env)
    let body = message.shape(toast.message, styles[1], lines: lines, width: width, in: env)
    if heading > 0, body > 0 { heading += 2 }
    let lead = hasHeader ? header.height(forWidth: column.width, in: env).ideal.rounded(.up) : 0
    let whole = lead + heading + body + (toast.progress == nil ? 0 : 16)
    var top = column.y + (besideIcon ? max(0, (iconSide - whole) / 2).rounded() : 0)
    if hasHeader {
      // Level with the close button, and with the top of the icon.
      let line = Rect(x: column.x, y: top - 3, width: column.width, height: lead)
      (header.frame, top) = (env.mirrored(line, in: frame), line.maxY + 2)
    }
    title.frame = env.mirrored(Rect(x: column.x, y: top, width: width, height: heading), in: frame)
    message.frame = Rect(x: title.frame.x, y: title.frame.maxY, width: width, height: body)
    return message.frame.maxY
  }

  /// Puts as many in a row as have room for their labels, and returns where the last row ends.
  private func placeButtons(from top: Double, in column: Rect, _ env: BlockEnvironment) -> Double {
    let gap = ToastLayout.buttonGap
    let widest = buttons.map { $0.preferredWidth(standard: 0, in: env) }.max() ?? 0
    let most = max(1, Int((column.width + gap) / (widest + gap)))
    let height = max(ToastLayout.buttonHeight, env.lineHeight(Toast.textStyles[2]) + 8)
    var line = Rect(x: column.x, y: top, width: column.width, height: height)
    for row in buttons.rows(of: buttons.evenRowLength(atMost: most)) {
      Row(cells: row.count, gap: gap).place(row, in: env.mirrored(line, in: frame), env)
      line.y += height + gap
    }
    return line.y - gap
  }
}
