import XAlertCairo
import XAlertCore

/// A surface of the layer shell, above all windows: one stretched pixel of colour, and on that a
/// panel's picture. With no layer shell, a maximised window stands in for it.
@MainActor
final class LayerSurface {
  enum Shape {
    /// All of an output, bars included.
    case cover
    /// A strip down the side or the middle that has this place, clear of the bars.
    case column(AlertSettings.Corner)
  }

  let surface: Surface
  /// As the compositor has set it, in its coordinates.
  private(set) var size: Size?
  /// Whether the compositor has taken it away, as it does when its output goes.
  private(set) var isClosed: Bool = false
  private(set) var sheet: Sheet?
  /// How often it has been raised since it was made. KWin also raises what takes the keyboard.
  private(set) var rises: Int = 0
  private(set) var standIn: Toplevel?
  private let registry: Registry
  private let role: Proxy<ZwlrLayerSurfaceV1>
  private let chosenOutput: Output?
  private var isRaised: Bool
  private var takesKeyboard: Bool = false
  private var width: Int = 1
  private var needsCommit: Bool = true

  /// With no `output` the compositor chooses, usually the one that has the focus.
  init(
    _ shape: Shape, on output: Output?, isRaised: Bool, in display: WaylandDisplay,
    for window: PanelWindow? = nil
  ) {
    (registry, self.isRaised) = (display.registry, isRaised)
    chosenOutput = display.hasLayerShell ? output : nil
    surface = Surface(registry: registry)
    surface.window = window
    surface.cropToOnePixel()
    role = registry[ZwlrLayerShellV1.self].getLayerSurface(
      surface.proxy, output?.proxy, LayerSurface.layer(isRaised: isRaised),
      window?.life.request.mode == .toast ? "xalert-toast" : "xalert")
    let (top, bottom, left, right) = (1, 2, 4, 8)
    switch shape {
    case .cover:
      role.setAnchor(top | bottom | left | right)
      role.setExclusiveZone(-1)
    case .column(let corner):
      role.setAnchor(top | bottom | (corner.isCentred ? 0 : corner.isLeft ? left : right))
      role.setSize(width, 0)
    }
    role.follow { [weak self] in self?.note($0) }
    if !display.hasLayerShell { makeStandIn() }
    commit()
  }

  /// Where it is, once that is known.
  var output: Output? { surface.outputs.last ?? chosenOutput }

  /// The compositor says which output it has chosen only once the surface shows.
  func findOutput(among outputs: [Output]) {
    guard output == nil, outputs.count > 1, standIn == nil else { return }
    tint(.clear)
    commit()
    registry.connection.roundTrip()
  }

  /// Raised, it lies over full-screen windows. Otherwise it lies beneath those and every lock.
  func setRaised(_ isRaised: Bool) {
    guard isRaised != self.isRaised else { return }
    (self.isRaised, needsCommit) = (isRaised, true)
    if isRaised { rises += 1 }
    role.setLayer(LayerSurface.layer(isRaised: isRaised))
  }

  /// If it is raised, makes it the newest surface of its layer with the next commit.
  func reenter() {
    guard isRaised else { return }
    setRaised(false)
    commit()
    setRaised(true)
  }

  /// Asks for the keyboard, or gives it up. Swift 6.3's optimiser crashes where this is inlined.
  @inline(never)
  func setKeyboard(isTaken: Bool) {
    guard isTaken != takesKeyboard else { return }
    (takesKeyboard, needsCommit) = (isTaken, true)
    if isTaken { rises += 1 }
    role.setKeyboardInteractivity(isTaken ? 1 : 0)
  }

  /// Gives a column its width, and waits for the compositor's word.
  func setWidth(_ width: Int) {
    guard width != self.width else { return }
    self.width = width
    role.setSize(width, 0)
    surface.commit()
    registry.connection.roundTrip()
  }

  func limitInput(to area: PixelRect) {
    if surface.limitInput(to: area) { needsCommit = true }
  }

  /// The first call puts it on the screen.
  func tint(_ color: Color) {
    guard let size, !isClosed else { return }
    // A software renderer reads around the stretched pixel, and would blend in nothing.
    let pixels = PixelRect(x: 0, y: 0, width: 3, height: 3)
    let content = Surface.Content(size: size, pixels: pixels, ground: color)
    if surface.show(content) == .drawn { needsCommit = true }
  }

  /// Shows a picture at `place`, which is in pixels from this surface's corner.
  func show(_ picture: Bitmap, at place: Rect, opacity: Double, in view: View) {
    guard let size, !isClosed else { return }
    let sheet = sheet ?? Sheet(on: surface, registry: registry)
    self.sheet = sheet
    if sheet.show(picture, at: place, opacity: opacity, within: size, in: view) {
      needsCommit = true
    }
  }

  func removePicture() {
    guard let sheet else { return }
    sheet.destroy()
    surface.proxy.damageBuffer(1, 1, 1, 1)
    (self.sheet, needsCommit) = (nil, true)
  }

  /// Makes every change so far show, all in one frame.
  func commit() {
    if needsCommit, !isClosed { surface.commit() }
    needsCommit = false
  }

  func destroy() {
    sheet?.destroy()
    role.destroy()
    standIn?.destroy()
    surface.destroy()
    (sheet, isClosed) = (nil, true)
  }

  /// On GNOME, a maximised window with no frame is the nearest thing to a cover. A full-screen one
  /// would have black behind it.
  private func makeStandIn() {
    standIn = Toplevel(of: surface, registry: registry) { [weak self] in
      guard let self, let standIn else { return }
      if standIn.isMaximised { size = standIn.size } else { standIn.proxy.setMaximized() }
      needsCommit = true
      registry.connection.noteChange()
    }
    standIn?.proxy.setAppId("xalert")
    standIn?.proxy.setTitle(surface.window?.life.names.shown ?? "")
    standIn?.proxy.setMaximized()
  }

  /// The protocol's numbers for its overlay and top layers.
  private static func layer(isRaised: Bool) -> Int { isRaised ? 3 : 2 }

  private func note(_ event: Message) {
    if event.name == "configure" {
      role.ackConfigure(event[0])
      size = Size(width: Double(event[1]), height: Double(event[2]))
    } else {
      isClosed = true
    }
    registry.connection.noteChange()
  }
}
