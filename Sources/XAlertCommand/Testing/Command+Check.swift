import XAlertHarness
import XAlertKit
import XAlertSupport

extension Command {
  static let referencesVariable: String = "XALERT_REFERENCES"

  private static let wholeScreen: Option = Option("screen", help: "compare the whole screen")
  private static let mask: Option = Option(
    "mask", "CONTROL", help: "hide a control, or the title, message, countdown or hint")

  static let check: Command = Command(
    "check", "NAME", summary: "compare the panel with a reference; status 1 if they differ",
    options: [wholeScreen, mask, tolerance] + drivingOptions
  ) { (arguments) throws(AlertError) in
    let environment = arguments.environment
    let allowed = try arguments.value(of: tolerance, ValueText.number(in: 0...255))
    let reference = try Reference(
      arguments.rawOperands[0], in: environment.raw(referencesVariable) ?? "References",
      tolerance: Int(allowed ?? 0), recording: Reference.Recording(environment))
    let check = PictureCheck(reference, masking: arguments.values(mask.name))
    return try drive("check", arguments, pictured: .byItself) {
      (driver, display, step) throws(AlertError) in
      let result = try check.run(with: driver) { () throws(AlertError) in
        try display.shot(with: driver, panelOnly: !arguments.has(wholeScreen))
      }
      guard let (shot, verdict) = result else { return nil }
      step?.show(shot, verdict)
      if let failure = verdict.failure { return Exit(status: 1, complaint: failure) }
      return Exit(output: verdict.isRecorded ? "recorded \(reference.path)\n" : "")
    }
  }
}
