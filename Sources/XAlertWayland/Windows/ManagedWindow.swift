import XAlertCairo
import XAlertCore
import XAlertWindowing

/// An ordinary dialog that the compositor places and focuses. Where that draws no frame, we do.
final class ManagedWindow: PanelWindow, WindowSurface {

  private static let iconSide: Int = 96
  private static let serverSideDecoration: Int = 2
  /// What a layout keeps free at each edge of a monitor, in units.
  private static let margin: Double = 40

  private var role: Toplevel?
  /// That of the content, in the compositor's coordinates.
  private var sizing: WindowSizing = WindowSizing()
  private var isConfigured: Bool = false
  private var isMapped: Bool = false
  /// The size in units with which the compositor placed it.
  private var placedSize: Size?
  private var isResizable: Bool = false
  private var needsCommit: Bool = false
  private var shownTitle: String?
  private var icon: Bitmap?
  private var dressing: (theme: Theme, cornerRadius: Double) = (.light, 0)
  private lazy var drawsFrame: Bool = !display.registry.has(ZxdgDecorationManagerV1.name)
  private var framePicture: FramePicture?

  private var title: String { life.names.shown }

  override var surface: Surface? { role?.surface }
  override var pictureSurface: Surface? { isMapped ? surface : nil }
  override var output: Output? { surface?.outputs.last }
  override var hasPlace: Bool { role != nil }
  /// A window is not told where it is, so this counts from its own corner.
  override var restingFrame: Rect { sizing.place(of: natural) }
  override var zoom: Double { view.zoom * restingFrame.width / max(1, natural.width) }
  override var imposedSize: Size? { sizing.imposedSize(scale: view.zoom) }

  override var pictureFrame: PanelPicture.Frame { .plain }
  /// A compositor that frames windows does not say whether its frames have titles.
  override var titleBar: TitleBar {
    display.registry.has(ZxdgDecorationManagerV1.name) ? .possible : .shown
  }

  override func describe(in status: inout WindowStatus) {
    status.hasKeyboard = keyboard != nil
    guard !status.hasKeyboard else { return }
    let isComing = probe.proof.isDrawn == nil || (isArriving && canBeFocused)
    status.visibility = isComing ? .waiting : .visible
    // Some compositors go on drawing what lies behind a lock.
    status.certainty = canBeFocused ? .likely : .sure
  }

  override func didPaint(_ panel: PanelDrawing) {
    dressing = (panel.theme, panel.cornerRadius)
    guard icon == nil, drawsFrame || display.registry.has(XdgToplevelIconManagerV1.name) else {
      return
    }
    icon = request.icon(of: panel, side: ManagedWindow.iconSide, on: screen)
  }

  /// A window is put in the middle, grows from its corner, and cannot move itself. So a session's later
  /// panels must fit between that corner and the monitor's far edges.
  override func room(on monitor: Size) -> Size {
    guard let placedSize, request.options.loan != nil, !sizing.isImposed else { return monitor }
    func side(_ length: KeyPath<Size, Double>) -> Double {
      ((monitor[keyPath: length] + placedSize[keyPath: length]) / 2 + Self.margin).rounded(.down)
    }
    return Size(width: side(\.width), height: side(\.height)).limited(to: monitor)
  }

  func show(_ pose: Pose) {
    if role == nil { makeRole() }
    life.advance()
    didShow(pose)
  }

  func putOnScreen() {
    guard let role, let picture, isConfigured else { return }
    followContent()
    setHints(of: role.proxy)
    let (size, density) = (sizing.size, view.density)
    let isExact = restingFrame.size == natural
    var place = PixelRect(restingFrame, scale: density).rect
    if isExact { place = Rect(origin: place.origin, size: picture.bitmap.bounds.rect.size) }
    let layout = drawsFrame ? frameLayout : nil
    let content =
      layout.map { framed(picture.bitmap, at: place, in: $0) }
      ?? Surface.Content(
        size: size, pixels: PixelRect(Rect(size: size), scale: density), ground: picture.background,
        picture: picture.bitmap, place: place)
    let outcome = role.surface.show(content)
    guard outcome == .drawn || (outcome == .unchanged && needsCommit) else { return }
    if drawsFrame || framePicture != nil { setGeometry(of: role, to: layout) }
    role.surface.commit()
    needsCommit = false
    guard !isMapped else { return }
    (isMapped, placedSize) = (true, size.scaled(by: 1 / view.zoom))
    followRoom()
    awaitKeyboard()
    askWhetherDrawn()
    display.useLaunchToken(for: role.surface)
  }

  func takeOffScreen() {
    guard let role = role.take() else { return }
    role.destroy()
    role.surface.destroy()
    probe.reset()
    (isConfigured, isMapped, isResizable, shownTitle, framePicture) = (
      false, false, false, nil, nil
    )
    placedSize = nil
    followRoom()
  }

  func setHidden(_ isHidden: Bool) {
    life.isHidden = isHidden
    guard isHidden else { return }
    life.advance()
    connection.flush()
  }

  func callAttention() {
    guard keyboard == nil, isMapped, let surface else { return }
    // With no keyboard to lose, it has heard nothing of a lock or of another workspace.
    askWhetherDrawn(doubt: true)
    display.callAttention(to: surface)
  }

  /// The size that shows the picture as it is.
  private var natural: Size {
    view.coordinates(around: picture?.bitmap.bounds.rect ?? .zero).rect.size
  }

  private func followContent() {
    guard sizing.wouldFollow(content: natural) else { return }
    let room = view.frame.rect.size
    sizing.follow(content: natural, limit: Size(width: room.width, height: room.height - barHeight))
  }

  // MARK: A frame of our own

  private var barHeight: Double { drawsFrame ? FrameLayout.barHeight(zoom: view.zoom) : 0 }

  private var frameLayout: FrameLayout {
    FrameLayout(content: sizing.size, zoom: view.zoom, isFloating: role?.isFloating != false)
  }

  private func framed(_ panel: Bitmap, at place: Rect, in layout: FrameLayout) -> Surface.Content {
    let look = FramePicture.Look(
      layout: layout, view: view, theme: dressing.theme, cornerRadius: dressing.cornerRadius,
      title: title, isActive: keyboard != nil || isArriving || !isMapped,
      isCloseHovered: surface?.frame?.isCloseHovered == true)
    var frame =
      framePicture.flatMap { $0.look == look ? $0 : nil }
      ?? FramePicture(look, icon: icon, resources: screen.resources)
    defer { framePicture = frame }
    return frame.content(showing: panel, at: place)
  }

  /// Tells the compositor which part of the surface is the window. With no `layout`, all of it is.
  private func setGeometry(of role: Toplevel, to layout: FrameLayout?) {
    let (whole, corner) = (Rect(size: sizing.size), layout?.surface.origin ?? .zero)
    func onSurface(_ part: Rect?) -> PixelRect {
      PixelRect((part ?? whole).offsetBy(x: -corner.x, y: -corner.y))
    }
    let window = onSurface(layout?.window)
    role.shell.setWindowGeometry(window.x, window.y, window.width, window.height)
    role.surface.limitInput(to: onSurface(layout?.inputArea))
    role.surface.origin = corner
    role.surface.frame?.layout = layout
  }

  // MARK: The protocol

  private func makeRole() {
    let (registry, hints) = (display.registry, request.options.window)
    let surface = Surface(registry: registry)
    let role = Toplevel(of: surface, registry: registry) { [weak self] in self?.configure() }
    let decoration = registry[ZxdgDecorationManagerV1.self].getToplevelDecoration(role.proxy)
    (self.role, role.decoration) = (role, decoration)
    (surface.window, surface.frame) = (self, WindowFrame(of: role))
    if let icon { role.setIcon(icon, registry: registry) }
    decoration.follow { [weak self] in
      self?.drawsFrame = $0[0] != ManagedWindow.serverSideDecoration
    }
    decoration.setMode(ManagedWindow.serverSideDecoration)
    role.proxy.setAppId(hints.className ?? hints.instanceName ?? "xalert")
    followContent()
    setHints(of: role.proxy)
    surface.commit()
  }

  /// A tiling compositor lets only a window of one size float, so it is resizable only later. On KWin
  /// it is from the start, since a maximise button that comes late pushes the close button out.
  private func setHints(of toplevel: Proxy<XdgToplevel>) {
    if title != shownTitle { toplevel.setTitle(title) }
    shownTitle = title
    guard !isResizable else { return }
    isResizable = isMapped || display.registry.has("org_kde_plasma_shell")
    let least = isResizable ? WindowSizing.minimum.scaled(by: view.zoom) : sizing.size
    let limited = least.limited(to: sizing.size)
    let (width, height) = (Int(limited.width), Int(limited.height + barHeight))
    toplevel.setMinSize(width, height)
    toplevel.setMaxSize(isResizable ? 0 : width, isResizable ? 0 : height)
    needsCommit = true
  }

  private func configure() {
    (isConfigured, needsCommit) = (true, true)
    if let size = role?.size, size.width > 0, size.height > 0 {
      sizing.note(reported: Size(width: size.width, height: max(1, size.height - barHeight)))
    }
    connection.noteChange()
  }

}
