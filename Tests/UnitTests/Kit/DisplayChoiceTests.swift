import Testing
import XAlertKit
import XAlertSupport

@MainActor
struct DisplayChoiceTests {
  static let absent = AlertError(.noDisplay, "no compositor")
  static let plain = AlertError(.noDisplay, "no layer shell")

  final class Desk: DisplayChoice.Probe {
    var environment: Environment = ["WAYLAND_DISPLAY": "wayland-1", "DISPLAY": ":0"]
    var (hasCompositor, keepsX, hasLayerShell) = (true, false, true)
    var xIsXWayland: Bool? = true
    var asked: [String] = []

    func reachCompositor(keeping name: String?) throws(AlertError) -> Bool {
      asked.append("compositor")
      guard hasCompositor else { throw absent }
      return keepsX
    }

    func isXWayland() -> Bool? {
      asked.append("x")
      return xIsXWayland
    }

    func openWayland(needsLayerShell: Bool) throws(AlertError) {
      asked.append("wayland")
      if needsLayerShell, !hasLayerShell { throw plain }
    }

    func choose(_ wanted: AlertSettings.DisplaySystem? = nil, needsXWindow: Bool = false)
      throws(AlertError) -> DisplayChoice
    {
      try DisplayChoice(wanted, needsXWindow: needsXWindow, environment: environment, probe: self)
    }
  }

  let desk = Desk()

  @Test func anX11LaunchAsksNothing() throws {
    #expect(try desk.choose(.x11) == .settingSaysX11)
    desk.environment = ["DISPLAY": ":0", "WAYLAND_DISPLAY": ""]
    #expect(try desk.choose(.auto) == .noCompositorNamed && desk.asked.isEmpty)
  }

  @Test func theCompositorsOwnXWaylandIsNotStartedToAskIt() throws {
    desk.keepsX = true
    #expect(try desk.choose() == .waylandFits && desk.asked == ["compositor", "wayland"])
  }

  @Test(arguments: [(true, true), (nil, true), (false, false)] as [(Bool?, Bool)])
  func onlyASeparateXServerComesBeforeWayland(isXWayland: Bool?, isWayland: Bool) throws {
    desk.xIsXWayland = isXWayland
    #expect(try desk.choose() == (isWayland ? .waylandFits : .separateXServer))
    #expect(try desk.choose(.wayland) == .settingSaysWayland)
  }

  @Test func withNoLayerShellX11IsUsedIfThereIsOne() throws {
    desk.hasLayerShell = false
    #expect(try desk.choose() == .waylandUnfit(Self.plain))
    #expect(try desk.choose(.wayland).isWayland)
    desk.xIsXWayland = nil
    #expect(try desk.choose() == .waylandFits)
    desk.environment.variables["DISPLAY"] = nil
    #expect(try desk.choose().isWayland)
  }

  @Test func aMissingCompositorIsAnErrorOnlyIfNothingElseWillDo() throws {
    desk.hasCompositor = false
    #expect(try desk.choose() == .waylandUnfit(Self.absent))
    #expect(throws: Self.absent) { try desk.choose(.wayland) }
    desk.environment.variables["DISPLAY"] = nil
    #expect(throws: Self.absent) { try desk.choose() }
  }

  @Test(arguments: [.auto, .wayland] as [AlertSettings.DisplaySystem])
  func aParentWindowNeedsX11WhileThatOpens(wanted: AlertSettings.DisplaySystem) throws {
    #expect(try desk.choose(wanted, needsXWindow: true) == .needsXWindow)
    desk.xIsXWayland = nil
    #expect(try desk.choose(wanted, needsXWindow: true).isWayland)
  }
}
