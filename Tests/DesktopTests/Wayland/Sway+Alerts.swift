import XAlertSupport
import XAlertTestSupport

/// One entry of `xalert list --json`.
struct Listed {
  let json: JSON

  var state: String? { json["state"]?.string }
  var frame: Rect { Listed.frame(of: json) }
  /// A point on the panel with nothing drawn on it.
  var blankSpot: Point { Point(x: frame.center.x, y: frame.y + 4) }
  var text: String? { control("text")?["value"]?.string }

  /// The place of the control with this label or id.
  func frame(of name: String) -> Rect { control(name).map(Listed.frame) ?? .zero }

  func isFocused(_ name: String) -> Bool { control(name)?["focused"]?.bool == true }

  private func control(_ name: String) -> JSON? {
    let all = (json["buttons"]?.array ?? []) + (json["controls"]?.array ?? [])
    return all.first { $0["label"]?.string == name || $0["id"]?.string == name }
  }

  private static func frame(of json: JSON) -> Rect {
    json["frame"].flatMap { PixelRect($0) }?.rect ?? .zero
  }
}

extension Sway {
  /// The colour of the terminal.
  static let ground = XvfbDesktop.wallpaper

  /// Waits until the alert with this title is in `state`, and `condition` holds.
  @discardableResult
  func wait(
    for title: String, _ state: String = "ready", where condition: (Listed) -> Bool = { _ in true }
  )
    throws -> Listed
  {
    var (listing, found): (String, Listed?) = ("", nil)
    try waitUntil("'\(title)' was \(state) and as expected in \(listing)") {
      listing = try run("xalert", "list", "--json").output
      let entries = (try? JSONParser.parse(listing))?.array ?? []
      found = entries.first { $0["title"]?.string == title }.map { Listed(json: $0) }
      return found.map { $0.state == state && condition($0) } ?? false
    }
    return found ?? Listed(json: .null)
  }

  func command(_ text: String) throws {
    let result = try run("swaymsg", text)
    guard result.status == 0 else { throw TestFailure("'\(text)' failed: \(result.output)") }
  }

  var terminalGotNothing: Bool { typedInTerminal.allSatisfy { $0 == "x" } }
}

/// The kernel's key codes.
enum KeyCode {
  static let escape: UInt32 = 1
  static let one: UInt32 = 2
  static let two: UInt32 = 3
  static let equal: UInt32 = 13
  static let backspace: UInt32 = 14
  static let e: UInt32 = 18
  static let i: UInt32 = 23
  static let enter: UInt32 = 28
  static let a: UInt32 = 30
  static let leftShift: UInt32 = 42
  static let n: UInt32 = 49
  static let space: UInt32 = 57
}
