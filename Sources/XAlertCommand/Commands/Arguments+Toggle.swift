import Glibc
import XAlertKit
import XAlertSharing
import XAlertSupport

extension OptionSource {
  /// With `--toggle`, withdraws the alert that has this one's id. Returns how the program then ends,
  /// or `nil` if there is none and the alert is to be shown.
  @MainActor
  func toggleOff() throws(AlertError) -> Exit? {
    guard has(.toggle) else { return nil }
    guard let id = raw(.id)?.spelledOut, !id.isEmpty else {
      throw .command(.toggleWithoutID).about(name(of: .toggle))
    }
    let system = try displaySystem()
    // Without a display nothing is up, and showing the alert says so or falls back.
    guard !has(Rendering.file), let desktop = try? RemoteDesktop(system, environment: environment)
    else { return nil }
    defer { withExtendedLifetime(desktop) {} }
    let driver = AlertDriver(on: desktop.alerts, id: id, timeout: AlertDriver.defaultTimeout)
    // The last press of the hotkey may not have queued its alert yet.
    let deadline = DispatchClock.main.now + AlertDriver.defaultTimeout
    while !driver.hasTarget {
      guard !claim(id), DispatchClock.main.now < deadline else { return nil }
      try desktop.alerts.wait(timeout: .milliseconds(20), until: { driver.hasTarget })
    }
    guard try driver.dismiss() else {
      return Exit(.command(.notWithdrawn(id: id))).failing(with: Exit.timedOut)
    }
    return Reply(verdict: .dismissed).exit(asJSON: printsJSON, wasShown: false)
  }

  /// Takes `id` on this display until the process ends. Returns false if another process has it.
  @MainActor
  private func claim(_ id: String) -> Bool {
    let display =
      environment["DISPLAY"].flatMap(ServerSocket.name(ofX:))
      ?? ServerSocket.name(ofCompositorIn: environment) ?? ""
    var isTaken = false
    _ = UnixSocket.make(named: "xalert-toggle/\(geteuid())/\(display)/\(id)") {
      let result = bind($0, $1, $2)
      isTaken = result != 0 && errno == EADDRINUSE
      return result
    }
    return !isTaken
  }
}
