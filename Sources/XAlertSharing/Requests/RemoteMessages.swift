import XAlertCore
import XAlertSupport

extension RemoteAction {
  /// The action as a member of a request.
  var question: JSON.Member { JSON.Member("action", json) }

  private var json: JSON {
    switch self {
    case .press(let label): JSON(["do": .string("press"), "label": .string(label)])
    case .fill(let field, let text, let markBytes):
      JSON([
        "do": .string("fill"), "field": field.map(JSON.string), "text": .string(text),
        "marks": .array((0..<markBytes.count).map { .hexadecimal(markBytes[$0] ?? []) }),
      ])
    case .pick(let field, let items):
      JSON([
        "do": .string("pick"), "field": field.map(JSON.string),
        "items": .array(items.map(JSON.string)),
      ])
    case .update(let change): change.json
    case .dismiss: JSON(["do": .string("dismiss")])
    case .open: JSON(["do": .string("open")])
    }
  }

  init?(_ json: JSON) {
    let field = json["field"]?.string
    switch json["do"]?.string {
    case "press": self = .press(label: json["label"]?.string ?? "")
    case "fill":
      let marks = zip(0..., json["marks"]?.array?.compactMap(\.hexadecimalBytes) ?? [])
      self = .fill(
        field: field, text: json["text"]?.string ?? "",
        markBytes: MarkBytes(uniqueKeysWithValues: marks))
    case "pick": self = .pick(field: field, items: json["items"]?.array?.compactMap(\.string) ?? [])
    case "update": self = .update(AlertChange(json))
    case "dismiss": self = .dismiss
    case "open": self = .open
    default: return nil
    }
  }
}

extension AlertChange {
  fileprivate var json: JSON {
    JSON([
      "do": .string("update"), "title": title.map(JSON.string), "text": text.map(JSON.string),
      "markup": .bool(isMarkup), "icon": icon.map(JSON.string),
      "markdown": .bool(isMarkdown), "code": code.map(JSON.hexadecimal),
      "diff": diff.map(JSON.hexadecimal),
      "fraction": fraction.map(JSON.number),
      "steps": .array(steps.map { .array([.string($0.label), .string($0.state.rawValue)]) }),
      "buttons": .object(buttons.map { JSON.Member($0, .bool($1)) }),
      "errors": .object(errors.map { JSON.Member($0, .string($1)) }),
    ])
  }

  fileprivate init(_ json: JSON) {
    self.init()
    (title, text, icon) = (json["title"]?.string, json["text"]?.string, json["icon"]?.string)
    (isMarkup, fraction) = (json["markup"]?.bool ?? false, json["fraction"]?.number)
    isMarkdown = json["markdown"]?.bool ?? false
    (code, diff) = (json["code"]?.hexadecimalBytes, json["diff"]?.hexadecimalBytes)
    steps = (json["steps"]?.array ?? []).compactMap { pair in
      guard let words = pair.array?.compactMap(\.string), words.count == 2 else { return nil }
      return AlertStep.State(rawValue: words[1]).map { AlertStep(words[0], state: $0) }
    }
    for member in json["buttons"]?.members ?? [] { buttons[member.key] = member.value.bool }
    for member in json["errors"]?.members ?? [] { errors[member.key] = member.value.string }
  }
}

extension TicketNotice {
  /// An entry of `xalert list --json`. With no summary, it has only what the ticket says.
  func listed(pid: Int, summary: AlertSummary? = nil, frame: Rect? = nil, footnote: String? = nil)
    -> JSON
  {
    let controls = summary?.controls ?? []
    func json(_ control: Control) -> JSON { control.json(isPlaced: frame != nil) }
    let (buttons, others) = (
      controls.filter { $0.role == .button }.map(json),
      controls.filter { $0.role != .button }.map(json)
    )
    return JSON([
      "id": name.map(JSON.string) ?? .null, "pid": .integer(pid),
      "level": .integer(ticket.level.rawValue),
      "state": .string(state.rawValue), "title": .string(summary?.title ?? title),
      "text": .string(summary?.text ?? ""),
      "notice": footnote.map(JSON.string), "frame": frame?.json, "buttons": .array(buttons),
      "controls": others.isEmpty ? nil : .array(others),
      "mode": .string(mode.rawValue), "responding": summary == nil ? .bool(false) : nil,
    ])
  }
}

extension Control {
  /// As `xalert list --json` has it. A button has no role, id or value there.
  func json(isPlaced: Bool) -> JSON {
    let other = role == .button ? nil : self
    return JSON([
      "role": other.map { .string($0.role.rawValue) }, "id": other.map { .string($0.id) },
      "label": .string(label), "frame": isPlaced ? frame.json : nil,
      "enabled": .bool(isEnabled), "focused": .bool(isFocused),
      "value": other?.value.map(JSON.string), "error": error.map(JSON.string),
      "key": keys.first.map { .string($0.caption) },
    ])
  }

  init(_ json: JSON) {
    self.init(
      json["role"]?.string.flatMap(Control.Role.init) ?? .button, id: json["id"]?.string,
      label: json["label"]?.string ?? "",
      frame: json["frame"].flatMap(PixelRect.init)?.rect ?? .zero,
      isEnabled: json["enabled"]?.bool ?? true, isFocused: json["focused"]?.bool ?? false,
      value: json["value"]?.string)
    error = json["error"]?.string
  }
}

extension Rect {
  fileprivate var json: JSON {
    JSON(["x": .number(x), "y": .number(y), "width": .number(width), "height": .number(height)])
  }
}

extension PixelRect {
  /// A frame from `xalert list --json`.
  package init?(_ json: JSON) {
    guard let x = json["x"]?.integer, let y = json["y"]?.integer,
      let width = json["width"]?.integer,
      let height = json["height"]?.integer
    else { return nil }
    self.init(x: x, y: y, width: width, height: height)
  }
}

extension JSON {
  private static let digits: [UInt8] = Array("0123456789abcdef".utf8)

  package static func hexadecimal(_ bytes: [UInt8]) -> JSON {
    let text = bytes.flatMap { [digits[Int($0 >> 4)], digits[Int($0 & 15)]] }
    return .string(String(decoding: text, as: UTF8.self))
  }

  /// The bytes that `hexadecimal` was given.
  package var hexadecimalBytes: [UInt8]? {
    guard let halves = string?.utf8.compactMap(JSON.digits.firstIndex) else { return nil }
    return stride(from: 1, to: halves.count, by: 2).map { UInt8(halves[$0 - 1] << 4 | halves[$0]) }
  }
}
