import XAlertSharing
import XAlertSupport

/// An alert on a real display, as `xalert list` describes it. Frames are in the screen's pixels.
public struct ListedAlert: Sendable {
  /// The name that its caller gave it, if any.
  public let id: String?
  /// The process that shows it.
  public let pid: Int32
  public let level: AlertLevel
  public let state: AlertState
  public let title: String
  public let text: String
  /// The panel's place, or an empty rectangle while it waits.
  public let frame: Rect
  /// Its buttons, then its other controls.
  public let controls: [Control]

  init(_ entry: RemoteAlerts.Entry) {
    let notice = entry.record.notice
    id = notice.name
    pid = Int32(truncatingIfNeeded: entry.record.pid)
    level = notice.ticket.level
    state = notice.state
    title = entry.title
    text = entry.text
    frame = entry.frame?.rect ?? .zero
    controls = entry.controls
  }

  /// The control with this label or id.
  public func control(_ name: String, file: String = #filePath, line: Int = #line)
    throws(TestFailure) -> Control
  {
    guard
      let control = controls.first(where: { $0.label == name })
        ?? controls.first(where: { $0.id == name })
    else {
      throw TestFailure(
        "'\(title)' has no control '\(name)'; it has \(controls.map(\.label))", file: file,
        line: line)
    }
    return control
  }
}
