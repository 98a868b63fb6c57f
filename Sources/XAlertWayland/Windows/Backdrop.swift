import XAlertCore

/// An overlay's surfaces: the main one, which has the panel, and one on each other output.
@MainActor
final class Backdrop {
  let main: LayerSurface
  private var others: [Int: LayerSurface] = [:]

  init(main: LayerSurface) { self.main = main }

  /// Covers the `outputs` that the main surface is not on, and no others.
  func cover(_ outputs: [Output], isRaised: Bool, for window: PanelWindow) {
    for (id, other) in others where !outputs.contains(where: { $0.id == id }) {
      other.destroy()
      others[id] = nil
    }
    for output in outputs {
      let other =
        others[output.id]
        ?? LayerSurface(.cover, on: output, isRaised: isRaised, in: window.display, for: window)
      (others[output.id], other.surface.origin) = (other, output.frame.rect.origin)
    }
    for layer in layers { layer.setRaised(isRaised) }
  }

  /// Every surface asks, since niri heeds only those on the active output.
  func setKeyboard(isTaken: Bool) {
    for layer in layers { layer.setKeyboard(isTaken: isTaken) }
  }

  /// Lets all input through but that in `area` of the main surface.
  func limitInput(to area: PixelRect) {
    for layer in layers { layer.limitInput(to: layer === main ? area : PixelRect(.zero)) }
  }

  /// Shows this colour, and with it every other change.
  func commit(_ color: Color) {
    for layer in layers {
      layer.tint(color)
      layer.commit()
    }
  }

  func destroy() {
    for layer in layers { layer.destroy() }
    others = [:]
  }

  /// The main one is last, and so ends up with the keyboard where the last to ask gets it.
  var layers: [LayerSurface] { others.values + [main] }
}
