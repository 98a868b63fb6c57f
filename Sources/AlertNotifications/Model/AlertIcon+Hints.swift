import AlertSupport
import XAlertKit

extension AlertIcon {
  /// The standard names that have a built-in icon, which matches the look and needs no theme.
  private static let standard: [String: AlertIcon] = [
    "dialog-information": .info, "dialog-question": .question, "dialog-warning": .warning,
    "dialog-error": .error, "dialog-password": .lock,
  ]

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
    guard text.contains("/") else {
      self = AlertIcon.standard[text] ?? AlertIcon(text)
      return
    }
    let path = text.hasPrefix("file:") ? AlertIcon.path(of: text) : text
    guard Files.isRegularFile(path) else { return nil }
    self = .image(.file(path))
  }

  private static func path(of address: String) -> String {
    var rest = address.utf8.dropFirst("file:".count)
    if rest.starts(with: "//".utf8) { rest = rest.dropFirst(2).drop { $0 != UInt8(ascii: "/") } }
    var bytes: [UInt8] = []
    while let byte = rest.popFirst() {
      let digits = byte == UInt8(ascii: "%") ? String(decoding: rest.prefix(2), as: UTF8.self) : ""
      let escaped = digits.utf8.count == 2 ? UInt8(digits, radix: 16) : nil
      bytes.append(escaped ?? byte)
      if escaped != nil { rest = rest.dropFirst(2) }
    }
    return String(decoding: bytes, as: UTF8.self)
  }
}
