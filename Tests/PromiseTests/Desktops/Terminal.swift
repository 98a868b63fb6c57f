import XAlertTestSupport

/// Another program's window, of one colour, which keeps every key that reaches it.
@MainActor
final class Terminal {
  private static var count: Int = 0

  let color: Color
  let program: RunningProgram
  private let account: Account
  private let file: String
  private var forgotten: Int = 0

  /// Starts to open it.
  init(_ hex: UInt32, for account: Account, on desktop: Desktop) throws {
    Terminal.count += 1
    (self.account, color, file) = (account, Color(hex: hex), "typed-\(Terminal.count)")
    let name = String(hex, radix: 16)
    let window =
      desktop.isWayland
      ? [
        "foot", "--override=colors.background=" + name, "--override=gamma-correct-blending=no",
        "--window-size-pixels=900x600",
      ]
      : ["xterm", "-bg", "#" + name, "-geometry", "150x46", "-e"]
    program = try account.start(window + ["sh", "-c", #"stty raw -echo; exec cat > "$0""#, file])
  }

  /// The commas with which `focus` probes may land in any terminal, so they do not count.
  var typed: String { received.filter { $0 != "," } }
  private var received: String { String((account.read(file) ?? "").dropFirst(forgotten)) }

  func isSeen(in picture: Picture) -> Bool { picture.shows(color) || picture.shows(color.dimmed) }

  /// Clicks it until it takes keys, and forgets what it has been given so far.
  func focus() throws {
    let screen = account.screen
    forgotten += received.count
    try eventually("the terminal took keys") {
      let points = try screen.screenshot().points(of: color)
      guard points.count > 150, account.read(file) != nil else { return false }
      // The middle of a row is clear of the frame.
      let row = points.filter { $0.y == points[points.count / 2].y }
      try screen.click(at: row[row.count / 2])
      try screen.type(",")
      return try happens(within: .milliseconds(500)) { received.contains(",") }
    }
    forgotten += received.count
  }
}
