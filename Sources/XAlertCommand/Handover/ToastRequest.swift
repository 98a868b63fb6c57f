import XAlertBus
import XAlertCairo
import XAlertKit
import XAlertSharing
import XAlertSupport

/// A toast that a command hands to our notification server, with all that decides how it shows.
package struct ToastRequest: Sendable {
  /// What its command waits for.
  package enum Wait: String, Sendable {
    /// Until it is up, held back or waiting for room.
    case placing
    /// The same, and until the desktop has said whether it is in view.
    case proof
    case ending
  }

  /// Enough for a toast's icon at four times its size.
  private static let iconSide: Int = 160

  package var toast: Toast
  /// Its level, id and longest wait, and the settings that apply to toasts.
  package var options: AlertOptions
  package var wait: Wait
  /// Rules and the history know it as the app.
  package var program: String = "xalert"
  /// The name or path of its icon, which outlasts the pixels.
  package var iconName: String = ""

  package init(_ toast: Toast, options: AlertOptions, wait: Wait) {
    (self.toast, self.options, self.wait) = (toast, options, wait)
  }

  /// Reads an icon's file now. The server has another working folder, and may come too late.
  @MainActor
  mutating func captureIcon() {
    iconName = AlertIcon.builtIn.first { $0.value == toast.icon }?.key ?? ""
    if case .image(.named(let name)) = toast.icon {
      iconName = name
      // An image in the working folder may have no suffix to tell it from a name.
      if Files.isRegularFile(SystemText(reference: name)),
        IconLookup(theme: nil, environment: .current).path(of: name, size: ToastRequest.iconSide)
          == nil
      {
        toast.icon = .image(.file(name))
      }
    }
    guard case .image(.file(let path)) = toast.icon else { return }
    iconName = Files.resolved(SystemText(reference: path))?.reference ?? path
    do {
      toast.icon = .image(try ImageSource(capturing: path, side: ToastRequest.iconSide))
    } catch {
      Output.warn(error)
      (toast.icon, iconName) = (nil, "")
    }
  }

  package var json: JSON {
    let message = toast.message.cutForServer
    var (lifetime, pixels): (Duration?, JSON?) = (toast.lifetime == .unlimited ? .zero : nil, nil)
    if case .limited(let time) = toast.lifetime { lifetime = max(time, .milliseconds(1)) }
    if case .image(.pixels(let width, _, let rgba)) = toast.icon {
      pixels = JSON(["width": .integer(width), "rgba": .hexadecimal(rgba)])
    }
    return JSON([
      "program": .string(program), "wait": .string(wait.rawValue),
      "title": .string(StyledText(toast.title).cutForServer.string),
      "text": .string(message.string), "spans": .array(message.spans.map(\.wired)),
      "icon": .string(iconName), "pixels": pixels, "buttons": .array(toast.buttons.map(\.wired)),
      "value": toast.progress.map(JSON.number), "lifetime": lifetime?.wired,
      "clickable": .bool(toast.isClickable), "id": options.id.map(JSON.string),
      "level": .string(String(options.level.rawValue)), "max-wait": options.maxWait?.wired,
      "settings": options.settings.wired,
    ])
  }

  package init?(_ json: JSON) {
    guard let title = json["title"]?.string, let wait = json["wait"]?.string.flatMap(Wait.init),
      let level = json["level"]?.string.flatMap({ Int($0) })
    else { return nil }
    var toast = Toast(
      title, buttons: (json["buttons"]?.array ?? []).map(AlertButton.init(wired:)),
      progress: json["value"]?.number?.clamped(0, 1),
      lifetime: Duration(wired: json["lifetime"]).map { $0 == .zero ? .unlimited : .limited($0) }
        ?? .standard)
    let spans = (json["spans"]?.array ?? []).compactMap(StyledText.Span.init(wired:))
    toast.message = StyledText(json["text"]?.string ?? "", spans: spans).cutForServer
    toast.isClickable = json["clickable"]?.bool ?? false
    let icon = json["icon"]?.string ?? ""
    toast.icon = icon.isEmpty ? nil : AlertIcon(icon)
    if let rgba = json["pixels"]?["rgba"]?.hexadecimalBytes,
      let width = json["pixels"]?["width"]?.integer, width > 0
    {
      toast.icon = .image(.pixels(width: width, height: rgba.count / 4 / width, rgba: rgba))
    }
    let options = AlertOptions(
      level: AlertLevel(level), id: json["id"]?.string, maxWait: Duration(wired: json["max-wait"]),
      settings: AlertSettings(wired: json["settings"] ?? .null))
    self.init(toast, options: options, wait: wait)
    (program, iconName) = (json["program"]?.string ?? "", icon)
  }
}

extension StyledText {
  /// As much as the server keeps of one text, which is more than a toast shows.
  package var cutForServer: StyledText {
    let kept = String(decoding: string.utf8.prefix(BusValue.textLimit), as: UTF8.self)
    let inside = spans.map { Span($0.attribute, range: $0.range.clamped(to: 0..<kept.utf8.count)) }
    return StyledText(kept, spans: inside.filter { !$0.range.isEmpty })
  }
}
