import AlertCore

/// An overlay's surfaces: the main one, which has the panel and the keyboard, and one on each
/// other output.
@MainActor
final class Backdrop {
  let main: LayerSurface
  private var others: [Int: LayerSurface] = [:]

  init(main: LayerSurface) {
    self.main = main
  }

  /// Covers the `outputs` that the main surface is not on, and no others.
  func cover(_ outputs: [Output], isRaised: Bool, for window: PanelWindow) {
    for (id, other) in others where !outputs.contains(where: { $0.id == id }) {
      other.destroy()
      others[id] = nil
    }
    for output in outputs {
      let other =
        others[output.id] ?? LayerSurface(.cover, on: output, isRaised: isRaised, for: window)
      (others[output.id], other.surface.origin) = (other, output.frame.rect.origin)
    }
    for layer in layers { layer.setRaised(isRaised) }
  }

  func reenter() {
    for layer in layers { layer.reenter() }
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

  private var layers: [LayerSurface] { [main] + others.values }
}
