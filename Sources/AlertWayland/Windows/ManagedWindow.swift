import AlertCairo
import AlertCore
import AlertSupport
import AlertWindowing

/// An ordinary dialog that the compositor frames, places and focuses.
final class ManagedWindow: PanelWindow {
  private struct Roles {
    let surface: Surface
    let shell: Proxy
    let toplevel: Proxy
    let decoration: Proxy
  }

  private static let serverSideDecoration: Int = 2

  private var roles: Roles?
  /// In the compositor's coordinates.
  private var sizing: WindowSizing = WindowSizing()
  private var proposedSize: Size = .zero
  private var isConfigured: Bool = false
  private var isMapped: Bool = false
  private var isResizable: Bool = false
  private var needsCommit: Bool = false
  private var shownTitle: String?

  override var surface: Surface? { roles?.surface }
  override var output: Output? { surface?.outputs.last }
  override var hasPlace: Bool { roles != nil }
  /// A window is not told where it is, so this counts from its own corner.
  override var restingFrame: Rect { sizing.place(of: natural) }
  override var zoom: Double { view.zoom * restingFrame.width / max(1, natural.width) }
  override var imposedSize: Size? { sizing.isImposed ? sizing.size.scaled(by: 1 / view.zoom) : nil }

  override var pictureFrame: PanelPicture.Frame { .plain }
  /// A compositor that frames windows does not say whether its frames have titles.
  override var titleBar: TitleBar {
    session.registry.has("zxdg_decoration_manager_v1") ? .possible : .absent
  }

  override var ownStatus: WindowStatus {
    var status = WindowStatus()
    status.hasKeyboard = keyboard != nil
    guard !status.hasKeyboard else { return status }
    let isComing = probe.isDrawn == nil || (isArriving && canBeFocused)
    status.visibility = isComing ? .waiting : probe.isDrawn == true ? .visible : .hidden
    // Some compositors go on drawing what lies behind a lock.
    status.certainty = canBeFocused ? .likely : .sure
    status.needsAudits = true
    return status
  }

  override func show(_ pose: Pose) {
    if roles == nil { makeRoles() }
    advance()
    didShow(pose)
  }

  override func keyboardDidChange() {
    if keyboard == nil { askWhetherDrawn {} }
    super.keyboardDidChange()
  }

  override func askWhetherDrawn(_ done: @escaping @MainActor () -> Void) {
    guard keyboard == nil, isMapped, let surface else { return done() }
    probe.ask(surface, commit: surface.commit, done: done)
  }

  override func putOnScreen() {
    guard let roles, let picture, isConfigured else { return }
    followContent()
    setHints(of: roles.toplevel)
    let (size, density) = (sizing.size, view.density)
    let isExact = restingFrame.size == natural
    var place = PixelRect(restingFrame, scale: density).rect
    if isExact { place = Rect(origin: place.origin, size: picture.bitmap.bounds.rect.size) }
    let outcome = roles.surface.show(
      Surface.Content(
        size: size, pixels: PixelRect(Rect(size: size), scale: density), ground: picture.background,
        picture: picture.bitmap, place: place))
    guard outcome == .drawn || (outcome == .unchanged && needsCommit) else { return }
    roles.surface.commit()
    needsCommit = false
    guard !isMapped else { return }
    isMapped = true
    awaitKeyboard()
    probe.ask(roles.surface, commit: roles.surface.commit)
    // The launcher's token lets the window take the focus.
    if let token = Environment.variable("XDG_ACTIVATION_TOKEN") {
      session.registry["xdg_activation_v1"].send("activate", token, roles.surface.proxy)
    }
  }

  override func takeOffScreen() {
    guard let roles else { return }
    for role in [roles.decoration, roles.toplevel, roles.shell] { role.destroy() }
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
    sizing.follow(content: natural, limit: view.frame.rect.size)
  }

  private func makeRoles() {
    let (registry, hints) = (session.registry, request.options.window)
    let surface = Surface(registry: registry)
    let shell = registry["xdg_wm_base"].make("get_xdg_surface", surface.proxy)
    let toplevel = shell.make("get_toplevel")
    let decoration = registry["zxdg_decoration_manager_v1"].make(
      "get_toplevel_decoration", toplevel)
    surface.window = self
    roles = Roles(surface: surface, shell: shell, toplevel: toplevel, decoration: decoration)
    decoration.send("set_mode", ManagedWindow.serverSideDecoration)
    toplevel.send(
      "set_app_id", (hints.className ?? hints.instanceName ?? "xalert").withoutByteMarks)
    shell.follow { [weak self] in self?.configure(serial: $0[0]) }
    toplevel.follow { [weak self] in self?.note($0) }
    followContent()
    setHints(of: toplevel)
    surface.commit()
  }

  /// A tiling compositor lets only a window of one size float, so it is resizable only later.
  private func setHints(of toplevel: Proxy) {
    if title != shownTitle { toplevel.send("set_title", title.withoutByteMarks) }
    shownTitle = title
    guard !isResizable else { return }
    isResizable = isMapped
    let least = isMapped ? WindowSizing.minimum.scaled(by: view.zoom) : sizing.size
    let most = isMapped ? Size.zero : sizing.size
    let limited = least.limited(to: sizing.size)
    toplevel.send("set_min_size", Int(limited.width), Int(limited.height))
    toplevel.send("set_max_size", Int(most.width), Int(most.height))
    needsCommit = true
  }

  private func configure(serial: Int) {
    roles?.shell.send("ack_configure", serial)
    (isConfigured, needsCommit) = (true, true)
    if proposedSize.width > 0, proposedSize.height > 0 { sizing.note(reported: proposedSize) }
    connection.noteChange()
  }

  private func note(_ event: Message) {
    if event.name == "configure" {
      proposedSize = Size(width: Double(event[0]), height: Double(event[1]))
    } else if event.name == "close" {
      _ = connection.after(.zero) { [weak self] in self?.sendInTurn(.closeRequested) }
    }
  }
}
