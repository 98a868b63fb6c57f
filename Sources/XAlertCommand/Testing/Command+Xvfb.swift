import XAlertHarness
import XAlertKit
import XAlertSupport

extension Option {
  fileprivate static let screenSize: Option = Option(
    "size", "WxH", help: "the screen's size in pixels (1280x800, times the scale)")
  fileprivate static let scale: Option = Option(Setting.scale)
  fileprivate static let theme: Option = Option(Setting.theme)
  fileprivate static let fonts: Option = Option(
    "fonts", "DIR", help: "use only the fonts in this folder, not the system's Inter")
  fileprivate static let report: Option = Option(
    "report", "DIR", help: "write index.html and junit.xml, with each step's picture")
}

extension Command {
  /// Each of `names` leads to this program on the command's `PATH`.
  package static func xvfb(linking names: @escaping @Sendable @autoclosure () -> [String])
    -> Command
  {
    Command(
      "xvfb", "-- COMMAND...", summary: "run a test on a private, pinned desktop",
      options: [.screenSize, .scale, .theme, .fonts, .report]
    ) { (arguments) throws(AlertError) in
      let plan = try DesktopPlan(arguments)
      let report = try arguments.raw(.report).map { (folder) throws(AlertError) in
        try Report(of: arguments.operands, in: folder)
      }
      let desktop = try PrivateDesktop(plan, environment: arguments.environment)
      defer { desktop.close() }
      let steps = desktop.folder + "/steps"
      let hosted = try HostedCommand(
        names: names(), environment: desktop.environment, in: SystemText(desktop.folder))
      if report != nil { hosted.environment.variables[Journal.variable] = steps }
      // The test may change its folder.
      if let folder = arguments.environment.raw(referencesVariable) {
        hosted.environment.set(referencesVariable, to: folder.absolute)
      }
      var ending: Int32?
      try desktop.keeper.marking { () throws(AlertError) in
        try hosted.run(arguments.rawOperands) { ending = $0 }
      }
      DispatchClock.main.run { ending != nil }
      let status = ending ?? 1
      do throws(AlertError) {
        try report?.write(Journal.read(steps), status: status)
      } catch {
        return .exit(Exit(error).failing(with: status == 0 ? 74 : status))
      }
      return .exit(Exit(status: status))
    }
  }
}

extension DesktopPlan {
  fileprivate init(_ arguments: Arguments) throws(AlertError) {
    self.init()
    size = try arguments.value(of: .screenSize) { (text) throws(AlertError) in
      let words = text.lowercased().split(separator: "x", omittingEmptySubsequences: false)
      let sides = words.compactMap { Int($0) }.filter((64...8192).contains)
      guard words.count == 2, sides.count == 2 else { throw .command(.notASize(text)) }
      return Size(width: Double(sides[0]), height: Double(sides[1]))
    }
    var settings = AlertSettings()
    for setting in [Setting.scale, Setting.theme] {
      try arguments.value(of: Option(setting)) { (text) throws(AlertError) in
        try setting.apply(&settings, text)
      }
    }
    scale = settings.scale
    theme = arguments[.theme].map(DesktopPlan.portable)
    fonts = try PinnedFonts(in: arguments.raw(.fonts), environment: arguments.environment)
  }
}

extension SystemText {
  fileprivate var absolute: SystemText {
    isAbsolute ? self : SystemText.workingFolder.map { FilePath.join($0, self) } ?? self
  }
}
