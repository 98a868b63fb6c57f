import AlertBus
import AlertSupport
import XAlertKit

extension AlertIcon {
  /// The first usable picture of a notification, in the order that the specification gives.
  init?(hints: [String: BusValue], appIcon: BusValue) {
    let offers = [
      hints["image-data"], hints["image_data"], hints["image-path"], hints["image_path"], appIcon,
      hints["icon_data"],
    ]
    for case let offer? in offers {
      guard let icon = RawImage(offer).map({ .image($0.thumbnail) }) ?? AlertIcon(offer) else {
        continue
      }
      self = icon
      return
    }
    return nil
  }

  /// A `file:` address, a path, or a name from the icon theme.
  private init?(_ offer: BusValue) {
    guard let text = offer.text, !text.isEmpty else { return nil }
    self.init(text)
    if case .image(.file(let path)) = self, !Files.isRegularFile(path) { return nil }
  }
}
