import Glibc
import XAlertHarness
import XAlertSupport
@_exported import XAlertTesting

/// Where things are, for our own tests.
package enum Project {
  package static let root = #filePath.split(separator: "/").dropLast(3).map { "/" + $0 }.joined()

  /// The path of a program that was built along with the tests.
  package static func program(_ name: String = "xalert") -> String {
    let path = realpath("/proc/self/exe", nil)
    defer { free(path) }
    let runner = path.map { String(cString: $0) } ?? ""
    return runner.split(separator: "/").dropLast().map { "/" + $0 }.joined() + "/" + name
  }

  /// The first block of code under a heading, or of the page, in the manual.
  package static func example(_ page: String, _ heading: String) throws -> String {
    let lines = try Files.readText("\(root)/\(page)", limit: 1 << 20).split(separator: "\n")
    let code = lines.drop { !heading.isEmpty && $0 != "## " + heading }.drop {
      !$0.hasPrefix("```")
    }.dropFirst().prefix { $0 != "```" }
    guard !code.isEmpty else { throw TestFailure("\(page) has no code under '\(heading)'") }
    return code.joined(separator: "\n")
  }

  /// Pins the fonts, the language and the time zone, here and in every program that the tests start.
  package static let prepare: Void = {
    setenv("FONTCONFIG_FILE", root + "/assets/fonts.conf", 1)
    setenv("LC_ALL", "C.UTF-8", 1)
    setenv("TZ", "UTC", 1)
    for name in ["LANGUAGE", "GTK_THEME"] { unsetenv(name) }
  }()
}

extension FakeDesktop {
  /// A fake desktop with pinned fonts.
  package static func make(
    size: Size = Size(width: 1280, height: 800), settings: AlertSettings = AlertSettings()
  ) -> FakeDesktop {
    Project.prepare
    let desktop = FakeDesktop(size: size, settings: settings)
    // Our tests look at alerts in the middle of a check.
    desktop.validatorPatience = .zero
    return desktop
  }
}

extension XvfbDesktop {
  /// A desktop with pinned fonts. Unless `isQuick` is off, alerts have no motion and no guard.
  package static func make(
    width: Int = 1024, height: Int = 768, depth: Int = 24, isQuick: Bool = true
  ) throws -> XvfbDesktop {
    Project.prepare
    let desktop = try bare(width: width, height: height, depth: depth)
    desktop.environment["PATH"] = Project.program("") + ":" + (desktop.environment["PATH"] ?? "")
    if !isQuick {
      for name in ["XALERT_ANIMATION", "XALERT_GUARD"] { desktop.environment[name] = nil }
      desktop.presenter.settings = AlertSettings()
    }
    if Environment.current[systemVariable] == "wayland" { try desktop.startSway() }
    return desktop
  }

  /// A desktop that any user can reach, without the bus and the folders that suites make themselves.
  package static func bare(width: Int, height: Int, depth: Int = 24) throws -> XvfbDesktop {
    var plan = DesktopPlan()
    (plan.size, plan.depth) = (Size(width: Double(width), height: Double(height)), depth)
    (plan.guests, plan.hasBus, plan.hasGLX) = (.everyone, false, true)
    let desktop = try XvfbDesktop(plan)
    let unwanted = [
      "XDG_RUNTIME_DIR", "XDG_STATE_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_SESSION_TYPE",
      "XCOMPOSEFILE", "XAUTHORITY", "DBUS_SYSTEM_BUS_ADDRESS", Environment.testDesktop,
    ]
    for name in unwanted { desktop.environment[name] = nil }
    return desktop
  }

  /// Starts `xalert` with these arguments.
  @discardableResult
  package func xalert(_ arguments: String..., variables: [String: String] = [:], input: String = "")
    throws -> RunningProgram
  {
    try start([Project.program()] + arguments, variables: variables, input: input)
  }
}

extension RunningProgram {
  /// Runs `xalert` to its end with no display.
  @discardableResult
  package static func xalert(
    _ arguments: [String], variables: [String: String] = [:], input: [UInt8] = []
  ) throws -> Result {
    Project.prepare
    let kept = Environment.current.variables.filter {
      ["PATH", "HOME", "FONTCONFIG_FILE", "LC_ALL"].contains($0.key)
    }
    let environment = kept.merging([
      "XDG_CONFIG_HOME": "/nonexistent", "XDG_CONFIG_DIRS": "/nonexistent",
    ]) { $1 }.merging(variables) {
      $1
    }
    return try RunningProgram(
      [Project.program()] + arguments, environment: environment, input: input
    ).wait()
  }
}
