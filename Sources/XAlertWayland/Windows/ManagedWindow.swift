import XAlertCairo
import XAlertCore
import XAlertSupport
import XAlertWindowing

/// An ordinary dialog that the compositor places and focuses. Where that draws no frame, we do.
final class ManagedWindow: PanelWindow {
  private struct Roles {
    let surface: Surface
    let shell: Proxy
    let toplevel: Proxy
    let decoration: Proxy
    let icon: ToplevelIcon?
  }

  private static let decorations: String = "zxdg_decoration_manager_v1"
  private static let serverSideDecoration: Int = 2
  /// The protocol's state for a maximised window. The others here are full-screen and tiled.
  private static let maximised: UInt32 = 1
  private static let confinedStates: Set<UInt32> = [maximised, 2, 5, 6, 7, 8]

  private var roles: Roles?
  /// That of the content, in the compositor's coordinates.
  private var sizing: WindowSizing = WindowSizing()
  private var proposedSize: Size = .zero
  private var isConfigured: Bool = false
  private var isMapped: Bool = false
  private var isResizable: Bool = false
  private var needsCommit: Bool = false
  private var shownTitle: String?
  private var states: Set<UInt32> = []
  private var icon: Bitmap?
  private var dressing: (theme: Theme, cornerRadius: Double) = (.light, 0)
  private lazy var drawsFrame: Bool = !session.registry.has(ManagedWindow.decorations)
  private var framePicture: FramePicture?

  private var title: String { life.names.shown }

  override var surface: Surface? { roles?.surface }
  override var pictureSurface: Surface? { isMapped ? surface : nil }
  override var output: Output? { surface?.outputs.last }
  override var hasPlace: Bool { roles != nil }
  /// A window is not told where it is, so this counts from its own corner.
  override var restingFrame: Rect { sizing.place(of: natural) }
  override var zoom: Double { view.zoom * restingFrame.width / max(1, natural.width) }
  override var imposedSize: Size? { sizing.isImposed ? sizing.size.scaled(by: 1 / view.zoom) : nil }

  override var pictureFrame: PanelPicture.Frame { .plain }
  /// A compositor that frames windows does not say whether its frames have titles.
  override var titleBar: TitleBar {
    session.registry.has(ManagedWindow.decorations) ? .possible : .shown
  }

  override var ownStatus: WindowStatus {
    var status = WindowStatus()
    status.hasKeyboard = keyboard != nil
    guard !status.hasKeyboard else { return status }
    let isComing = probe.proof.isDrawn == nil || (isArriving && canBeFocused)
    status.visibility = isComing ? .waiting : .visible
    // Some compositors go on drawing what lies behind a lock.
    status.certainty = canBeFocused ? .likely : .sure
    return status
  }

  override func dress(for panel: PanelDrawing) {
    dressing = (panel.theme, panel.cornerRadius)
    guard icon == nil, drawsFrame || session.registry.has(ToplevelIcon.manager) else { return }
    icon = request.icon(of: panel, side: ToplevelIcon.side, on: screen)
  }

  override func show(_ pose: Pose) {
    if roles == nil { makeRoles() }
    life.advance()
    didShow(pose)
  }

  override func putOnScreen() {
    guard let roles, let picture, isConfigured else { return }
    followContent()
    setHints(of: roles.toplevel)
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
    let outcome = roles.surface.show(content)
    guard outcome == .drawn || (outcome == .unchanged && needsCommit) else { return }
    if drawsFrame || framePicture != nil { setGeometry(of: roles, to: layout) }
    roles.surface.commit()
    needsCommit = false
    guard !isMapped else { return }
    isMapped = true
    awaitKeyboard()
    askWhetherDrawn()
    session.useLaunchToken(for: roles.surface)
  }

  override func takeOffScreen() {
    guard let roles else { return }
    for role in [roles.decoration, roles.toplevel, roles.shell] { role.destroy() }
    roles.icon?.destroy()
    roles.surface.destroy()
    self.roles = nil
    probe.reset()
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
    FrameLayout(
      content: sizing.size, zoom: view.zoom,
      isFloating: states.isDisjoint(with: ManagedWindow.confinedStates))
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
  private func setGeometry(of roles: Roles, to layout: FrameLayout?) {
    let (whole, corner) = (Rect(size: sizing.size), layout?.surface.origin ?? .zero)
    func onSurface(_ part: Rect?) -> PixelRect {
      PixelRect((part ?? whole).offsetBy(x: -corner.x, y: -corner.y))
    }
    let window = onSurface(layout?.window)
    roles.shell.setWindowGeometry(window.x, window.y, window.width, window.height)
    roles.surface.limitInput(to: onSurface(layout?.inputArea))
    roles.surface.origin = corner
    roles.surface.frame?.layout = layout
    roles.surface.frame?.isMaximised = states.contains(ManagedWindow.maximised)
  }

  // MARK: The protocol

  private func makeRoles() {
    let (registry, hints) = (session.registry, request.options.window)
    let surface = Surface(registry: registry)
    let shell = registry["xdg_wm_base"].getXdgSurface(surface.proxy)
    let toplevel = shell.getToplevel()
    let decoration = registry[ManagedWindow.decorations].getToplevelDecoration(toplevel)
    surface.window = self
    surface.frame = WindowFrame(of: toplevel) { [weak self] in self?.sendInTurn(.closeRequested) }
    roles = Roles(
      surface: surface, shell: shell, toplevel: toplevel, decoration: decoration,
      icon: icon.flatMap { ToplevelIcon($0, of: toplevel, registry: registry) })
    decoration.follow { [weak self] in
      self?.drawsFrame = $0[0] != ManagedWindow.serverSideDecoration
    }
    decoration.setMode(ManagedWindow.serverSideDecoration)
    toplevel.setAppId(hints.className ?? hints.instanceName ?? "xalert")
    shell.follow { [weak self] in self?.configure(serial: $0[0]) }
    toplevel.follow { [weak self] in self?.note($0) }
    followContent()
    setHints(of: toplevel)
    surface.commit()
  }

  /// A tiling compositor lets only a window of one size float, so it is resizable only later. On KWin
  /// it is from the start, since a maximise button that comes late pushes the close button out.
  private func setHints(of toplevel: Proxy) {
    if title != shownTitle { toplevel.setTitle(title) }
    shownTitle = title
    guard !isResizable else { return }
    isResizable = isMapped || session.registry.has("org_kde_plasma_shell")
    let least = isResizable ? WindowSizing.minimum.scaled(by: view.zoom) : sizing.size
    let limited = least.limited(to: sizing.size)
    let (width, height) = (Int(limited.width), Int(limited.height + barHeight))
    toplevel.setMinSize(width, height)
    toplevel.setMaxSize(isResizable ? 0 : width, isResizable ? 0 : height)
    needsCommit = true
  }

  private func configure(serial: Int) {
    roles?.shell.ackConfigure(serial)
    (isConfigured, needsCommit) = (true, true)
    if proposedSize.width > 0, proposedSize.height > 0 {
      let height = max(1, proposedSize.height - barHeight)
      sizing.note(reported: Size(width: proposedSize.width, height: height))
    }
    connection.noteChange()
  }

  private func note(_ event: Message) {
    if event.name == "configure" {
      proposedSize = Size(width: Double(event[0]), height: Double(event[1]))
      states = Set(event.list(2))
    } else if event.name == "close" {
      _ = connection.after(.zero) { [weak self] in self?.sendInTurn(.closeRequested) }
    }
  }
}
