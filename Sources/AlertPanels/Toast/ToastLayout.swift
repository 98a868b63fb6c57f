import AlertCore

/// Where the parts of a toast go: the icon at the leading edge, and the rest in a column beside it.
@MainActor
struct ToastLayout {
  /// Shaped text and its place.
  struct Label {
    let text: any TextLayout
    let origin: Point
  }

  static let iconSide: Double = 40
  private static let standardWidth: Double = 380
  private static let padding: Double = 16
  private static let buttonHeight: Double = 32
  private static let buttonGap: Double = 8
  private static let closeSide: Double = 24

  let look: Look
  private(set) var size: Size = .zero
  private(set) var title: Label?
  private(set) var message: Label?
  private(set) var bar: Rect?
  private(set) var closeButton: Rect = .zero
  private var column: Rect = .zero

  /// Also sets the frames of `icon` and `buttons`.
  init(_ toast: Toast, icon: IconBlock?, buttons: [Button], in space: LayoutSpace) {
    var look = Look(space: space)
    let lead = String(
      (toast.title.isEmpty ? toast.message.string : toast.title).unicodeScalars.prefix(64))
    look.isRightToLeft = !lead.allSatisfy(\.isASCII) && look.layout(lead, TextStyle()).isRightToLeft
    self.look = look
    size.width = min(space.requestedWidth ?? ToastLayout.standardWidth, space.maximumSize.width)
      .rounded(.down)
    let (padding, side) = (ToastLayout.padding, ToastLayout.iconSide)
    let hasIcon = (icon?.height(forWidth: side, in: look).ideal ?? 0) > 0
    let indent = padding + (hasIcon ? side + 14 : 0)
    column = Rect(x: indent, y: padding, width: max(1, size.width - indent - padding), height: 0)

    // On a small screen the message gives way, so that the buttons stay in reach.
    for lines in [8, 4, 2, 1] {
      var bottom = placeText(of: toast, lines: lines, besideIcon: hasIcon)
      if toast.progress != nil {
        bar = mirrored(Rect(x: column.x, y: bottom + 8, width: column.width, height: 6))
        bottom += 16
      }
      if !buttons.isEmpty { bottom = place(buttons, from: bottom + 10) }
      size.height = (max(bottom, padding + (hasIcon ? side : 20)) + padding).rounded(.up)
      if size.height <= space.maximumSize.height { break }
    }

    let height = icon?.height(forWidth: side, in: look).ideal ?? 0
    let top = padding + ((side - height) / 2).rounded()
    icon?.frame = mirrored(Rect(x: padding, y: top, width: side, height: height))
    let close = ToastLayout.closeSide
    closeButton = mirrored(Rect(x: size.width - close - 8, y: 8, width: close, height: close))
  }

  private func mirrored(_ rect: Rect) -> Rect { look.mirrored(rect, in: Rect(size: size)) }

  /// Returns where the text ends.
  private mutating func placeText(of toast: Toast, lines: Int, besideIcon: Bool) -> Double {
    // Text keeps clear of the close button.
    let width = max(1, column.width - (ToastLayout.closeSide - 8))
    func shape(_ text: StyledText, _ style: TextStyle, lines: Int) -> (any TextLayout)? {
      guard !text.string.isEmpty else { return nil }
      var style = style
      style.lineLimit = lines
      return look.space.resources.layout(
        text.printable.themed(look.theme), style: style, width: width)
    }
    let heading = shape(StyledText(toast.title), Toast.textStyles[0], lines: 2)
    let body = shape(toast.message, Toast.textStyles[1], lines: lines)
    let headingHeight = heading.map { $0.size.height + (body == nil ? 0 : 2) } ?? 0
    let height = headingHeight + (body?.size.height ?? 0)
    let whole = height + (toast.progress == nil ? 0 : 16)
    let top = column.y + (besideIcon ? max(0, (ToastLayout.iconSide - whole) / 2).rounded() : 0)
    let x = mirrored(Rect(x: column.x, y: 0, width: width, height: 0)).x
    title = heading.map { Label(text: $0, origin: Point(x: x, y: top)) }
    message = body.map { Label(text: $0, origin: Point(x: x, y: top + headingHeight)) }
    return top + height
  }

  /// Puts as many in a row as have room for their labels, and returns where the last row ends.
  private func place(_ buttons: [Button], from top: Double) -> Double {
    let gap = ToastLayout.buttonGap
    let widest = buttons.map { $0.preferredWidth(standard: 0, in: look) }.max() ?? 0
    let most = max(1, Int((column.width + gap) / (widest + gap)))
    let rows = (buttons.count + most - 1) / most
    let perRow = (buttons.count + rows - 1) / rows
    let line = look.layout("x", Toast.textStyles[2]).size.height
    let height = max(ToastLayout.buttonHeight, line + 8)
    for (index, button) in buttons.enumerated() {
      let (row, position) = index.quotientAndRemainder(dividingBy: perRow)
      let step = (column.width + gap) / Double(min(perRow, buttons.count - row * perRow))
      button.frame = mirrored(
        Rect(
          x: column.x + Double(position) * step, y: top + Double(row) * (height + gap),
          width: step - gap, height: height))
      button.arrange(in: look)
    }
    return top + Double(rows) * (height + gap) - gap
  }
}
