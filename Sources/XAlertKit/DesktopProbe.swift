import XAlertSharing
import XAlertSupport
import XAlertWayland
import XAlertWindowing

/// Answers the questions of a ``DisplayChoice`` from the real desktop, and keeps what it opened.
package final class DesktopProbe: DisplayChoice.Probe {
  package private(set) var transport: FolderTransport?
  package private(set) var wayland: WaylandDisplay?
  private let environment: Environment
  private let hooks: DisplayHooks
  private let onlyWatches: Bool
  private let askXServer: @MainActor () -> Bool?
  private var compositor: CompositorSocket?

  /// A process that `onlyWatches` opens no display, and so any compositor suits it.
  package init(
    _ environment: Environment, hooks: DisplayHooks = DisplayHooks(), onlyWatches: Bool = false,
    isXWayland: @escaping @MainActor () -> Bool?
  ) {
    (self.environment, self.hooks) = (environment, hooks)
    (self.onlyWatches, askXServer) = (onlyWatches, isXWayland)
  }

  package func reachCompositor(keeping name: String?) throws(AlertError) -> Bool {
    let socket = try CompositorSocket(environment)
    compositor = socket
    return name.map(socket.keeps) ?? false
  }

  package func isXWayland() -> Bool? { askXServer() }

  package func openWayland(needsLayerShell: Bool) throws(AlertError) {
    guard let compositor else { return }
    let transport = try FolderTransport(
      beside: compositor.path, endingWith: onlyWatches ? compositor : nil)
    self.transport = transport
    guard !onlyWatches else { return }
    wayland = try WaylandDisplay(
      at: compositor.path, transport: transport, hooks: hooks, needsLayerShell: needsLayerShell)
  }
}
