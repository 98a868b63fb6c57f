import CXAlertX11
import XAlertCore

/// A copy of the root's children, kept from events. Asking the server would tell how they lie now,
/// and this tells how they lay when the key or click at hand was made. It works with a compositor,
/// under which no window is told that it is obscured.
final class WindowStack: EventListener {
  private static let candidateClasses: [String] = ["fcitx", "ibus-ui", "kimpanel"]

  /// Called at once after each event that changes what is on the screen.
  var onChange: (@MainActor () -> Void)?
  /// From the bottom to the top. It is empty until it has been loaded. Only the place, the mapping
  /// and override-redirect are kept up to date.
  private(set) var entries: [WindowFacts] = []
  /// The composite overlay window, once it has been seen to take input.
  private(set) var overlayWindow: Window?
  private var inputShapes: [Window: [PixelRect]] = [:]
  private var candidateLists: [Window: Bool] = [:]
  private var strangers: [Window: Bool] = [:]
  /// Events from before this request are in the copy already.
  private var loadSerial: UInt?
  private var shapeEvent: Int32?

  subscript(window: Window) -> WindowFacts? { entries.last { $0.id == window } }

  /// The mapped windows above `window`.
  func above(_ window: Window) -> [WindowFacts] {
    entries.drop { $0.id != window }.dropFirst().filter(\.isViewable)
  }

  /// Where on the screen a window both shows and takes input.
  func inputArea(of entry: WindowFacts) -> [PixelRect] {
    let shape = inputShapes[entry.id] ?? readInputShape(of: entry)
    inputShapes[entry.id] = shape
    return shape.map { $0.offsetBy(x: entry.frame.x, y: entry.frame.y) }
  }

  /// Whether an input method lists its candidates in it, going by its class.
  func listsCandidates(_ window: WindowFacts) -> Bool {
    window.isOverrideRedirect
      && WindowStack.remember(window, in: &candidateLists) {
        let name = connection.property(.windowClass, of: window.id, limit: 64)?.text.lowercased()
        return WindowStack.candidateClasses.contains { name?.hasPrefix($0) == true }
      }
  }

  /// Whether it is neither an alert's nor a window manager's.
  func isStranger(_ window: WindowFacts) -> Bool {
    WindowStack.remember(window, in: &strangers) {
      connection.property(atoms[.marker], of: window.id) == nil
        && connection.facts(about: window.id).map(connection.isManaged) == false
    }
  }

  /// Loading takes round trips, so unless it is needed sooner it waits for the first frame.
  func load() {
    guard loadSerial == nil, connection.isAlive else { return }
    shapeEvent = connection.firstEvent(of: XShapeQueryExtension).map { $0 + ShapeNotify }
    loadSerial = XNextRequest(display)
    entries = connection.facts(about: connection.children(of: root))
  }

  /// The root does not list the composite overlay window, in which some lockers draw.
  func includeOverlayWindow(at monitor: PixelRect) {
    let (x, y) = (monitor.x + monitor.width / 2, monitor.y + monitor.height / 2)
    guard let top = connection.translate(x: x, y: y, from: root, to: root),
      top.child != 0, self[top.child] == nil,
      !connection.children(of: root).contains(top.child)
    else { return }
    entries += connection.facts(about: [top.child])
    overlayWindow = top.child
  }

  override func handle(_ event: XEvent) {
    if event.type == DestroyNotify, case let window = event.xdestroywindow.window {
      (candidateLists[window], strangers[window]) = (nil, nil)
    }
    guard let loadSerial, event.xany.serial >= loadSerial, event.xany.send_event == 0 else {
      return
    }
    if event.type == shapeEvent {
      inputShapes[event.xany.window] = nil
      onChange?()
    } else if event.xany.window == root, follow(event) {
      onChange?()
    }
  }

  override func eventsDidSettle() {
    guard loadSerial == nil else { return }
    load()
    onChange?()
  }

  /// Returns whether the event is about a window that is or was mapped.
  private func follow(_ event: XEvent) -> Bool {
    switch event.type {
    case CreateNotify:
      let made = event.xcreatewindow
      put(
        WindowFacts(
          id: made.window,
          frame: PixelRect(made.x, made.y, made.width, made.height, border: made.border_width),
          isOverrideRedirect: made.override_redirect != 0))
      return false
    case DestroyNotify:
      return remove(event.xdestroywindow.window)?.isViewable ?? false
    case ReparentNotify:
      // A window that was mapped is unmapped first, and mapped again afterwards.
      _ = remove(event.xreparent.window)
      guard event.xreparent.parent == root else { return false }
      for var entry in connection.facts(about: [event.xreparent.window]) {
        entry.isViewable = false
        put(entry)
      }
      return false
    case MapNotify, UnmapNotify:
      let isMapped = event.type == MapNotify
      let window = isMapped ? event.xmap.window : event.xunmap.window
      guard let index = entries.lastIndex(where: { $0.id == window }) else { return false }
      entries[index].isViewable = isMapped
      if isMapped { entries[index].isOverrideRedirect = event.xmap.override_redirect != 0 }
      return true
    case ConfigureNotify:
      let change = event.xconfigure
      guard var entry = self[change.window] else { return false }
      let frame = PixelRect(
        change.x, change.y, change.width, change.height, border: change.border_width)
      if frame.rect.size != entry.frame.rect.size { inputShapes[entry.id] = nil }
      entry.frame = frame
      put(entry, above: change.above)
      return entry.isViewable
    case CirculateNotify:
      guard let entry = self[event.xcirculate.window] else { return false }
      put(entry, above: event.xcirculate.place == PlaceOnTop ? nil : 0)
      return true
    default:
      return false
    }
  }

  /// A `sibling` of 0 means the bottom, and none the top.
  private func put(_ entry: WindowFacts, above sibling: Window? = nil) {
    entries.removeAll { $0.id == entry.id }
    let index = sibling == 0 ? 0 : entries.lastIndex { $0.id == sibling }.map { $0 + 1 }
    entries.insert(entry, at: index ?? entries.count)
  }

  private func remove(_ window: Window) -> WindowFacts? {
    inputShapes[window] = nil
    return entries.lastIndex { $0.id == window }.map { entries.remove(at: $0) }
  }

  /// Only a mapped window is sure to have been given its contents and properties.
  private static func remember(
    _ window: WindowFacts, in known: inout [Window: Bool], _ find: () -> Bool
  ) -> Bool {
    let answer = known[window.id] ?? find()
    if window.isViewable { known[window.id] = answer }
    return answer
  }

  /// A window that has gone since is taken to have been solid.
  private func readInputShape(of entry: WindowFacts) -> [PixelRect] {
    if shapeEvent != nil { XShapeSelectInput(display, entry.id, UInt(ShapeNotifyMask)) }
    guard connection.facts(about: entry.id)?.isInputOnly != true else { return [] }
    let whole = [PixelRect(x: 0, y: 0, width: entry.frame.width, height: entry.frame.height)]
    return [ShapeInput, ShapeBounding].reduce(whole) { area, kind in
      guard !area.isEmpty, let shape = connection.shape(kind, of: entry.id) else { return area }
      return area.flatMap { part in shape.compactMap(part.intersection) }
    }
  }
}

extension PixelRect {
  /// The inside of a window, from its place as events give it.
  init(_ x: Int32, _ y: Int32, _ width: Int32, _ height: Int32, border: Int32) {
    self.init(x: Int(x + border), y: Int(y + border), width: Int(width), height: Int(height))
  }
}
