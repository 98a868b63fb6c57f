import XAlertSharing
import XAlertSupport
import XAlertWayland

/// Answers the questions of a ``DisplayChoice`` from the real desktop, and keeps what it opened.
package final class DesktopProbe: DisplayChoice.Probe {
  package private(set) var transport: FolderTransport?
  package private(set) var wayland: WaylandDisplay?
  private let environment: Environment
  private let onlyWatches: Bool
  private let askXServer: @MainActor () -> Bool?
  private var compositor: CompositorSocket?

  /// A process that `onlyWatches` opens no display, and so any compositor suits it.
  package init(
    _ environment: Environment, onlyWatches: Bool = false,
    isXWayland: @escaping @MainActor () -> Bool?
  ) {
    (self.environment, self.onlyWatches, askXServer) = (environment, onlyWatches, isXWayland)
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
    do {
      wayland = try WaylandDisplay(
        name: compositor.path, transport: transport, needsLayerShell: needsLayerShell)
    } catch {
      throw AlertError(.noDisplay, error.description)
    }
  }
}
