import XAlertCore

/// One of the later notifications in a program's toast: a rule, and its text below that.
final class ToastSection: Block {
  /// The space on each side of the rule.
  static let margin: Double = 10

  var model: Toast.Section
  private let title: ToastText = ToastText()
  private let message: ToastText = ToastText()
  private var icon: IconBlock?
  private var rule: Rect = .zero

  init(_ model: Toast.Section) {
    self.model = model
    super.init(id: model.id)
  }

  override var parts: [Block] { [title, message, self] }
  override var isClickable: Bool { true }
  override var control: Control? {
    model.onClick == nil
      ? nil : makeControl(.button, label: model.title.isEmpty ? model.text : model.title)
  }

  override func part(at point: Point) -> Block? { frame.contains(point) ? self : nil }

  /// Places it across `card` from `top` on, with its text in `column` and any icon in a square of
  /// `side` before that. Returns where it ends.
  func place(
    from top: Double, in column: Rect, of card: Rect, iconSide side: Double?, lines: Int,
    titleStyle: TextStyle, _ env: BlockEnvironment
  ) -> Double {
    let (width, margin) = (column.width, ToastSection.margin)
    var heading = title.shape(StyledText(model.title), titleStyle, lines: 2, width: width, in: env)
    let body = message.shape(
      model.message, Toast.textStyles[1], lines: lines, width: width, in: env)
    if heading > 0, body > 0 { heading += 2 }
    let line = Rect(x: column.x, y: (top + margin).rounded(), width: width, height: 1)
    rule = env.mirrored(line, in: card)
    title.frame = rule.offsetBy(y: margin).top(heading)
    message.frame = title.frame.offsetBy(y: heading).top(body)
    var bottom = message.frame.maxY
    icon = nil
    if let side, let picture = model.icon {
      let block = IconBlock(IconModel(icon: picture, side: side))
      let height = block.height(forWidth: side, in: env).ideal
      let place = Rect(x: card.maxX - column.maxX, y: title.frame.y, width: side, height: height)
      (block.frame, icon) = (env.mirrored(place, in: card), block)
      bottom = max(bottom, place.maxY)
    }
    frame = Rect(x: card.x, y: rule.y, width: card.width, height: bottom + margin - rule.y)
    return bottom
  }

  func draw(titleColor: Color, with pen: Pen) {
    if model.onClick != nil, pen.state.isHovered(self) {
      let band = frame.trimmed(leading: 8, trailing: 8, top: 3, bottom: 2)
      pen.fill(band, radius: pen.env.radius, with: pen.env.hoverShade)
    }
    pen.drawRule(across: rule, atY: rule.y)
    icon?.draw(with: pen)
    title.draw(in: titleColor, with: pen)
    message.draw(in: model.title.isEmpty ? titleColor : pen.theme.secondaryText, with: pen)
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    guard case .activate = event else { return .ignored }
    guard let onClick = model.onClick else { return .dismiss(.cancelled) }
    if state.context.propose(.answer) == .taken { onClick() }
    return .redraw
  }
}
