import Glibc
import Testing
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.peers))
struct CompatibilityWithXWayland {
  let sway: Sway

  init() throws {
    sway = try Sway()
    sway.environment["XALERT_DISPLAY_SYSTEM"] = "x11"
  }

  @Test(arguments: [
    ["xalert", "askpass", "Key"], ["xalert", "password", "Key", "--mode=overlay"],
    ["env", "-u", "WAYLAND_DISPLAY", "xalert", "askpass", "Key"],
  ]) func aSecretReachesThePromptAndNotTheTerminalBehind(words: [String]) throws {
    let prompt = try sway.start(words)
    try sway.waitForListing(#""state":"ready""#)
    try sway.waitForListing(#""mode":"window""#)
    try sway.type("hunter2\n")
    #expect(try prompt.wait().output == "hunter2\n")
    #expect(sway.typedInTerminal.allSatisfy { $0 == "x" })
  }

  @Test func attachGoesToXWaylandAndTheCommandsSeeBothSystems() throws {
    sway.environment["XALERT_DISPLAY_SYSTEM"] = nil
    func titles(on system: String) throws -> [String] {
      try sway.run("xalert", "list", "--display-system=" + system).output.split(separator: "\n")
        .map { String($0.split(separator: "\t").last ?? "") }
    }
    let attached = try sway.start("xalert", "zenity", "--question", "--title=Old", "--attach=1")
    let (old, path) = (try sway.wait(for: "Old"), sway.user.home["old.png"])
    try sway.run("xalert", "screenshot", "--panel", path)
    #expect(try Picture(contentsOf: path).width == Int(old.frame.width))
    let native = try sway.start("xalert", "input", "New")
    try sway.wait(for: "New")
    #expect(try titles(on: "auto") == ["New", "Old"] && titles(on: "x11") == ["Old"])
    for words in [
      ["update", "--title=Newer"], ["fill", "é"], ["press", "OK"], ["press", "Yes"],
    ] {
      #expect(try sway.start(["xalert"] + words).wait().status == 0)
      if words.last == "OK" { #expect(try native.wait().output == "é\n") }
    }
    #expect(try attached.wait().status == 0)
  }

  @Test func behindSwaylockNoTimeoutRuns() throws {
    let locker = try sway.start("swaylock", "--color=000000")
    // Keys that no longer reach the terminal show that the lock is up.
    try waitUntil("swaylock locked: \(locker.errors)") {
      let before = sway.typedInTerminal
      try sway.type("xxx")
      return sway.typedInTerminal == before
    }
    let pressing = try sway.start("xalert", "confirm", "Go?", "--timeout=0.5", "--on-timeout=OK")
    let plain = try sway.start("xalert", "message", "Plain", "--timeout=0.5")
    for title in ["Go?", "Plain"] { try sway.waitForListing(title) }
    #expect(try sway.stays(for: 2) && pressing.status == nil && plain.status == nil)
    locker.signal(SIGUSR1)
    for (title, program) in [("Go", pressing), ("Plain", plain)] {
      try waitUntil("'\(title)' had had the focus") {
        try sway.run("swaymsg", "[class=XAlert title=\(title)]", "focus")
        return program.status != nil
      }
    }
    #expect([pressing.status, plain.status] == [0, 5])
  }

  @Test func withoutTheKeyboardNothingLooksFocusedAndNoCountdownPresses() throws {
    let input = try sway.start(
      "xalert", "input", "Name", "--value=a", "--timeout=3", "--on-timeout=OK")
    try sway.waitForListing(#""focused":true"#)
    try sway.waitForListing(#""state":"ready""#)
    try sway.run("swaymsg", "[app_id=foot]", "focus")
    #expect(try sway.stays(for: 3.2))
    #expect(try !sway.run("xalert", "list", "--json").output.contains(#""focused":true"#))
    try sway.run("swaymsg", "[class=XAlert]", "focus")
    #expect(try input.wait().output == "a\n")
  }
}
