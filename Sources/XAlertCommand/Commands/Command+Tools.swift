import XAlertCairo
import XAlertKit
import XAlertSupport

// The commands that involve no alert.
extension Command {
  static let tolerance: Option = Option(
    "tolerance", "N", help: "how far a colour channel may be off, from 0 to 255 (0)")
  private static let difference: Option = Option(
    "diff", "FILE", help: "write a picture with the differing pixels in red")

  static let compare: Command = Command(
    "compare", "EXPECTED ACTUAL",
    summary: "compare two PNG files; status 1 if they differ", options: [tolerance, difference]
  ) { (arguments) throws(AlertError) in
    let allowed = try arguments.value(of: tolerance, ValueText.number(in: 0...255))
    let result = BitmapDifference(
      expected: try Bitmap.readPNG(arguments.rawOperands[0]),
      actual: try Bitmap.readPNG(arguments.rawOperands[1]), tolerance: Int(allowed ?? 0))
    if let path = arguments.raw(difference) { try result.picture.writePNG(to: path) }
    return .exit(Exit(status: result.count == 0 ? 0 : 1, output: result.summary + "\n"))
  }

  static let doctor: Command = Command(
    "doctor", summary: "say why alerts might not show, and how to mend it",
    options: [.displaySystem, .user]
  ) { (arguments) throws(AlertError) in .exit(try Doctor.examine(as: arguments))
  }
}
