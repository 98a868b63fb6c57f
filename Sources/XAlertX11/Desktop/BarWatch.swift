import CXAlertX11
import XAlertCore
import XAlertSharing

/// Follows the room that the desktop's bars and docks take, while any toast is open.
final class BarWatch: EventListener {
  var onChange: (@MainActor () -> Void)?
  private var struts: [Strut] = []
  private var workArea: PixelRect?
  /// The children of the root that are, or hold, a bar.
  private var bars: Set<Window> = []
  private var hasChanged: Bool = false

  private var hintNames: [Atom] { [atoms[.clientList], atoms[.workArea], atoms[.currentDesktop]] }

  func freeArea(of monitor: PixelRect) -> PixelRect {
    Strut.freeArea(of: monitor, among: struts, workArea: workArea)
  }

  /// A bar is a child of the root, a child of a window manager's frame, or a listed client.
  /// i3 does not list its docks.
  override func reread() {
    let askedHints = connection.askProperties(hintNames.map { (root, $0) })
    let askedRoot = connection.askFacts(about: [root])
    let others = connection.children(of: root).filter { !connection.owns($0) }
    let hints = askedHints().map { $0?.numbers ?? [] }
    guard let screen = askedRoot().first?.frame else { return }
    let topLevels = connection.facts(about: others).filter(\.isViewable).map(\.id)
    let framed = connection.askChildren(ofEach: topLevels)().joined()
    let listed = hints[0].map { Window($0) }
    let windows = Set(topLevels + framed + listed).sorted()
    let values = connection.properties(
      windows.flatMap { [($0, atoms[.partialStrut]), ($0, atoms[.strut])] }, limit: 48)
    let old = (struts, workArea)
    (struts, bars, workArea) = ([], [], BarWatch.workArea(in: hints[1], of: hints[2].first ?? 0))
    for (index, window) in windows.enumerated() {
      guard let numbers = (values[2 * index] ?? values[2 * index + 1])?.numbers,
        connection.facts(about: window)?.isViewable == true,
        let frame = connection.frame(of: window)
      else { continue }
      struts += Strut.read(numbers, of: frame, on: screen)
      bars.insert(connection.topLevel(of: window))
    }
    hasChanged = hasChanged || (struts, workArea) != old
  }

  override func handle(_ event: XEvent) {
    guard event.xany.window == root else { return }
    switch event.type {
    case MapNotify: isStale = true
    case UnmapNotify where bars.contains(event.xunmap.window),
      ConfigureNotify where bars.union([root]).contains(event.xconfigure.window),
      PropertyNotify where hintNames.contains(event.xproperty.atom):
      isStale = true
    default: break
    }
  }

  override func eventsDidSettle() {
    super.eventsDidSettle()
    if exchange(&hasChanged, with: false) { onChange?() }
  }

  /// What the bars leave free on one workspace, if the window manager says.
  private static func workArea(in all: [Int], of workspace: Int) -> PixelRect? {
    let start = 4 * workspace
    let parts = all.dropFirst(start + 4 <= all.count ? start : 0).prefix(4).map {
      Int(Int32(truncatingIfNeeded: $0))
    }
    guard parts.count == 4 else { return nil }
    return PixelRect(x: parts[0], y: parts[1], width: parts[2], height: parts[3])
  }
}
