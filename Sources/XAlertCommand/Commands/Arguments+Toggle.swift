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
    guard driver.hasTarget else { return nil }
    guard try driver.dismiss() else {
      return Exit(.command(.notWithdrawn(id: id))).failing(with: Exit.timedOut)
    }
    return Reply(verdict: .dismissed).exit(asJSON: printsJSON, wasShown: false)
  }
}
