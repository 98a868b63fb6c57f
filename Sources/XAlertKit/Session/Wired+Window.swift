import XAlertCairo

// What a window and its panel tell each other, apart from input.

extension Size: Wired {
  package static var blank: Size { .zero }

  package mutating func cross(_ wire: inout Wire) {
    wire.carry(&width)
    wire.carry(&height)
  }
}

extension Rect: Wired {
  package static var blank: Rect { .zero }

  package mutating func cross(_ wire: inout Wire) {
    wire.carry(&x)
    wire.carry(&y)
    wire.carry(&width)
    wire.carry(&height)
  }
}

extension Color: Wired {
  package static var blank: Color { .clear }

  package mutating func cross(_ wire: inout Wire) {
    wire.carry(&red)
    wire.carry(&green)
    wire.carry(&blue)
    wire.carry(&alpha)
  }
}

extension Theme: Wired {
  package static var blank: Theme { .light }

  package mutating func cross(_ wire: inout Wire) {
    let colors: [WritableKeyPath<Theme, Color>] = [
      \.panel, \.edge, \.text, \.secondaryText, \.button, \.border, \.accent, \.onAccent,
      \.destructive, \.link, \.warning, \.error, \.success,
    ]
    for color in colors { wire.carry(&self[keyPath: color]) }
  }
}

extension StageClaim: Wired {
  package static var blank: StageClaim { StageClaim() }

  package mutating func cross(_ wire: inout Wire) {
    wire.carry(&level.rawValue)
    wire.carry(&isReport)
    wire.carry(&skipsWait)
  }
}

extension PanelLook: Wired {
  package static var blank: PanelLook { PanelLook() }

  package mutating func cross(_ wire: inout Wire) {
    wire.carry(&size)
    wire.carry(&cornerRadius)
    wire.carry(&theme)
    wire.carry(&foot)
    wire.carry(&title)
    wire.carry(&takesText)
  }
}

/// An ``AlertScreen`` with the settings of its resources in their place.
package struct ScreenFacts: Wired {
  package static var blank: ScreenFacts { ScreenFacts() }

  var size: Size = .zero
  var rendering: RenderSettings = RenderSettings()
  var theme: Theme = .light
  var isAnimated: Bool = false
  var windowSize: Size?
  var titleBar: TitleBar = .absent

  package mutating func cross(_ wire: inout Wire) {
    wire.carry(&size)
    wire.carry(&rendering.scale)
    wire.carry(&rendering.font.family)
    wire.carry(&rendering.font.size)
    wire.carry(&rendering.isAntialiased)
    wire.carry(&rendering.hintStyle)
    wire.carry(&rendering.subpixelOrder)
    wire.carry(&rendering.iconTheme)
    wire.carry(&theme)
    wire.carry(&isAnimated)
    wire.carry(&windowSize)
    wire.carry(&titleBar, among: [.absent, .shown, .possible])
  }
}

extension ScreenFacts {
  @MainActor
  package init(_ screen: AlertScreen) {
    self.init(
      size: screen.size,
      rendering: (screen.resources as? CairoResources)?.settings ?? RenderSettings(),
      theme: screen.theme, isAnimated: screen.isAnimated, windowSize: screen.windowSize,
      titleBar: screen.titleBar)
  }
}

extension Placement: Wired {
  package static var blank: Placement { Placement(frame: .zero, clear: [], isCovered: true) }

  package mutating func cross(_ wire: inout Wire) {
    var (frame, clear, isCovered) = (frame, clearParts, isCovered)
    wire.carry(&frame)
    wire.carry(&clear)
    wire.carry(&isCovered)
    self = Placement(frame: frame, clear: clear, isCovered: isCovered)
  }
}

extension WindowStatus: Wired {
  package static var blank: WindowStatus { WindowStatus() }

  package mutating func cross(_ wire: inout Wire) {
    wire.carry(&visibility, among: [.hidden, .waiting, .visible])
    wire.carry(&hasKeyboard)
    wire.carry(&isCapsLockOn)
    wire.carry(&keyboardLayout)
    wire.carry(&holdsTime)
    wire.carry(&inheritsBackdrop)
    wire.carry(&placement)
    wire.carry(&certainty, among: [.unproven, .likely, .sure])
    wire.carry(&isCalledFor)
    wire.carry(&lastKeyElsewhere)
    wire.carry(&keyboardGap, as: keyboardGap.map { [$0.lowerBound, $0.upperBound] } ?? []) { ends in
      ends.min().map { $0...(ends.max() ?? $0) }
    }
    wire.carry(&expectsKeyboard)
    wire.carry(&isDrawn, among: [false, nil, true])
    wire.carry(&needsAudits)
    wire.carry(&hasInputMethod)
    wire.carry(&isTakenOnTrust)
    wire.carry(&isEasing)
  }
}
