import XAlertCore

/// One monitor.
@MainActor
final class Output {
  /// Scales are counted in 120ths.
  static let scaleSteps: Double = 120

  let id: Int
  let proxy: Proxy<WlOutput>
  private(set) var name: String = ""
  private let extended: Proxy<ZxdgOutputV1>
  private var position: (x: Int, y: Int) = (0, 0)
  private var mode: (width: Int, height: Int) = (0, 0)
  private var logicalSize: (width: Int, height: Int)?
  private var wholeScale: Int = 1
  private var isTurned: Bool = false

  init(id: Int, registry: Registry) {
    self.id = id
    proxy = registry.bind(id)
    extended = registry[ZxdgOutputManagerV1.self].getXdgOutput(proxy)
    proxy.owner = self
    for source in [proxy, extended] { source.follow { [weak self] in self?.note($0) } }
  }

  /// Its place in the compositor's coordinates.
  var frame: PixelRect {
    let size = logicalSize ?? (pixels.width / wholeScale, pixels.height / wholeScale)
    return PixelRect(x: position.x, y: position.y, width: size.width, height: size.height)
  }

  /// Its pixels to one of those. A fractional scale is announced only rounded up.
  var scale: Double {
    let ratio = Double(pixels.width) / Double(max(1, frame.width))
    let exact = (ratio * Output.scaleSteps).rounded() / Output.scaleSteps
    return exact.rounded(.up) == Double(wholeScale) ? exact : Double(wholeScale)
  }

  private var pixels: (width: Int, height: Int) { isTurned ? (mode.height, mode.width) : mode }

  private func note(_ event: Message) {
    switch event.name {
    case "geometry":
      isTurned = event[7] % 2 == 1
      if logicalSize == nil { position = (event[0], event[1]) }
    case "mode" where event[0] & 1 != 0: mode = (event[1], event[2])
    case "scale": wholeScale = max(1, event[0])
    case "name": name = event.text(0)
    case "logical_position": position = (event[0], event[1])
    case "logical_size": logicalSize = (event[0], event[1])
    default: break
    }
    proxy.connection.noteChange()
  }
}
