import XAlertKit
import XAlertSharing
import XAlertSupport

// The parts of a `ToastRequest` as JSON. Numbers stay exact, so the server draws the same pixels.

extension Duration {
  var wired: JSON { .number(inSeconds) }

  init?(wired json: JSON?) {
    guard let seconds = json?.number else { return nil }
    self = .seconds(seconds.clamped(0, 1e12))
  }
}

extension Color {
  var wired: JSON { .array([red, green, blue, alpha].map(JSON.number)) }

  init?(wired json: JSON?) {
    guard let parts = json?.array?.compactMap(\.number), parts.count == 4 else { return nil }
    self.init(red: parts[0], green: parts[1], blue: parts[2], alpha: parts[3])
  }
}

extension AlertButton {
  var wired: JSON {
    JSON([
      "label": .string(label), "role": .string(role.rawValue), "default": .bool(isDefault),
      "bytes": rawLabel.isText ? nil : .hexadecimal(rawLabel.bytes),
    ])
  }

  init(wired json: JSON) {
    self.init(
      json["label"]?.string ?? "", role: json["role"]?.string.flatMap(Role.init) ?? .normal,
      isDefault: json["default"]?.bool ?? false)
    // `xalert press` names such a label by its bytes.
    guard let bytes = json["bytes"]?.hexadecimalBytes else { return }
    rawLabel = bytes.withUnsafeBytes { SystemText(bytes: $0, in: .current) }
  }
}

extension StyledText.Span {
  private static let plain: [String: StyledText.Attribute] = [
    "bold": .bold, "italic": .italic, "underline": .underline, "strikethrough": .strikethrough,
    "code": .code,
  ]

  var wired: JSON {
    let style: JSON =
      switch attribute {
      case .color(let color): JSON(["color": color.wired])
      case .link(let address): JSON(["link": .string(address)])
      case .scale(let factor): JSON(["scale": .number(factor)])
      case .bold, .italic, .underline, .strikethrough, .code:
        .string(Self.plain.first { $0.value == attribute }?.key ?? "")
      }
    return .array([.integer(range.lowerBound), .integer(range.upperBound), style])
  }

  init?(wired json: JSON) {
    guard let parts = json.array, parts.count == 3, let start = parts[0].integer,
      let end = parts[1].integer, start <= end
    else { return nil }
    let style = parts[2]
    let readings: [StyledText.Attribute?] = [
      Self.plain[style.string ?? ""], Color(wired: style["color"]).map { .color($0) },
      style["link"]?.string.map { .link($0) }, style["scale"]?.number.map { .scale($0) },
    ]
    guard let attribute = readings.compactMap({ $0 }).first else { return nil }
    self.init(attribute, range: start..<end)
  }
}

extension AlertSettings {
  /// Those that apply to a toast.
  var wired: JSON {
    var colors: JSON? = theme == .auto ? .string("auto") : nil
    if case .fixed(let theme) = theme {
      colors = .object(Theme.colors.map { JSON.Member($0.key, theme[keyPath: $0.value].wired) })
    }
    return JSON([
      "theme": colors, "animation": isAnimated.map(JSON.bool), "font": font.map(JSON.string),
      "scale": scale.map(JSON.number), "width": width.map(JSON.number),
      "monitor": monitor.map(JSON.string), "guard": inputGuard?.wired,
      "corner": corner.map { .string($0.rawValue) }, "toast-timeout": toastTimeout?.wired,
      "idle-after": idleAfter?.wired, "volume-corner": volumeCorner.map { .string($0.rawValue) },
      "toast-limit": toastLimit.map { .integer(min($0, 1 << 16)) },
    ])
  }

  init(wired json: JSON) {
    self.init(
      isAnimated: json["animation"]?.bool, font: json["font"]?.string,
      scale: json["scale"]?.number, width: json["width"]?.number, monitor: json["monitor"]?.string,
      inputGuard: Duration(wired: json["guard"]),
      corner: json["corner"]?.string.flatMap(Corner.init),
      toastTimeout: Duration(wired: json["toast-timeout"]))
    idleAfter = Duration(wired: json["idle-after"])
    volumeCorner = json["volume-corner"]?.string.flatMap(Corner.init)
    toastLimit = json["toast-limit"]?.integer
    guard let colors = json["theme"] else { return }
    var fixed = Theme.light
    for (key, color) in Theme.colors {
      if let given = Color(wired: colors[key]) { fixed[keyPath: color] = given }
    }
    theme = colors.members == nil ? .auto : .fixed(fixed)
  }
}
