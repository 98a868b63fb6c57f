import XAlertBus
import XAlertCairo
import XAlertKit
import XAlertSupport

extension AlertIcon {
  /// Pixels, a `file:` address, a path, or a name from the icon theme. A file is read now, since
  /// its sender may delete it as soon as it has its reply.
  @MainActor
  init?(offer: BusValue) {
    if let image = RawImage(offer) {
      self = .image(image.thumbnail)
      return
    }
    guard let text = offer.text, !text.isEmpty else { return nil }
    self.init(text)
    guard case .image(.file(let path)) = self else { return }
    do {
      self = .image(try ImageSource(capturing: path, side: RawImage.thumbnailSide))
    } catch {
      if Files.isRegularFile(SystemText(reference: path)) { Output.warn(error, from: Daemon.name) }
      return nil
    }
  }

  /// The usable ones of `offers`, each once, up to the first that cannot turn out to be missing.
  @MainActor
  static func usable(_ offers: [BusValue]) -> [AlertIcon] {
    var icons: [AlertIcon] = []
    for (place, offer) in offers.enumerated() where !offers[..<place].contains(offer) {
      guard let icon = AlertIcon(offer: offer) else { continue }
      icons.append(icon)
      guard case .image(.named) = icon else { break }
    }
    return icons
  }
}
