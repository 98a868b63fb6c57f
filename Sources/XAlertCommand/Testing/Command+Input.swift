import XAlertHarness
import XAlertKit
import XAlertSharing
import XAlertSupport

// Real input, which even a password prompt takes. Each returns once the alert has dealt with it.
extension Command {
  static let click: Command = giving(
    "click", "LABEL", summary: "really click a control or a row, under 'xvfb'",
    pictured: .beforehand
  ) { (device, driver, arguments) throws(AlertError) in
    guard let (point, sight) = try driver.target(arguments.operands[0]) else { return false }
    device.click(at: point)
    // Whatever came to lie beneath the pointer would light up in the next picture.
    device.move(to: .zero)
    try driver.catchUp(with: sight)
    return true
  }

  static let type: Command = giving(
    "type", "TEXT", summary: "really type, under 'xvfb'", pictured: .afterKeys
  ) { (device, driver, arguments) throws(AlertError) in
    try withKeyboard(of: driver) { (catchUp) throws(AlertError) in
      try device.type(arguments.operands[0], catchUp: catchUp)
    }
  }

  static let key: Command = giving(
    "key", "KEY...", summary: "really press keys such as ctrl+a, under 'xvfb'", pictured: .afterKeys
  ) { (device, driver, arguments) throws(AlertError) in
    let keys = try arguments.operands.map(KeyCombination.init)
    return try withKeyboard(of: driver) { (catchUp) throws(AlertError) in
      for combination in keys { try device.press(combination, catchUp: catchUp) }
    }
  }

  private static func giving(
    _ name: String, _ operands: String, summary: String, pictured: ReportedStep.Moment,
    act:
      @escaping @MainActor @Sendable (InputDevice, AlertDriver, Arguments) throws(AlertError) ->
      Bool
  ) -> Command {
    let others = [Option.displaySystem.name, Option.user.name]
    return Command(
      name, operands, summary: summary, options: drivingOptions.filter { !others.contains($0.name) }
    ) { (given) throws(AlertError) in
      let device = try Program.connecting { () throws(AlertError) in
        try InputDevice(displayName: given.environment["DISPLAY"])
      }
      // The alerts must be those of the server that gets the input.
      var arguments = given
      arguments.environment.variables[Setting.displaySystem.variable] = "x11"
      return try drive(name, arguments, pictured: pictured) { (driver, _, _) throws(AlertError) in
        try act(device, driver, arguments) ? Exit() : nil
      }
    }
  }

  /// Keys that came while a validator is at work would go to the page that it is about to leave.
  @MainActor
  private static func withKeyboard(
    of driver: AlertDriver, _ press: (InputDevice.CatchUp) throws(AlertError) -> Void
  ) throws(AlertError) -> Bool {
    let sight = try driver.sight { $0.isBusy ? "the alert was still checking an answer" : nil }
    guard let sight else { return false }
    try press { () throws(AlertError) in try driver.catchUp(with: sight) }
    try driver.catchUp(with: sight)
    return true
  }
}
