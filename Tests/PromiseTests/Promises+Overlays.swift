import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport

/// An overlay has the screen and the keyboard to itself, and looks at home.
extension Promises {
  @Test func overlaysDimEveryMonitorAndTakeTurns() throws {
    let bare = try screen.screenshot()
    let plain = [session.terminal.color, Color(hex: Account.wallpaper)]
    func waitUntilDimmed() throws {
      var shares: [Double] = []
      try eventually("each monitor was dimmed once, and not by the shares \(shares)") {
        shares = try screen.screenshot().dimmedShares(of: plain, since: bare)
        return shares.allSatisfy { $0 > 0.95 }
      }
    }
    let first = try session.start("xalert", "input", "First")
    try session.waitFor("First")
    try waitUntilDimmed()
    try screen.typeAtPace("sec")
    let second = try session.start("xalert", "input", "Second")
    try session.waitFor("Second", .waiting)
    try session.photograph("first")
    try screen.typeAtPace("ret\n")
    #expect(try first.wait().output == "secret\n")
    try session.waitFor("Second")
    try waitUntilDimmed()
    try screen.typeAtPace("two\n")
    #expect(try second.wait().output == "two\n")
    try eventually("the terminal had the keyboard back") {
      try screen.type("x")
      return !session.terminal.typed.isEmpty
    }
    #expect(session.terminal.typed.allSatisfy { $0 == "x" })
  }

  @Test func aPromptKeepsTheKeysWhenAWindowOpens() throws {
    try checkThatAPromptKeepsTheKeys(allowingGap: desktop.leavesGapForNewWindow) { type in
      let window = try session.openWindow()
      try eventually("the window opened") {
        try type()
        return window.isSeen(in: try screen.screenshot())
      }
      return window
    }
  }

  @Test(
    .except(
      on: Desktop.all(but: [.gnomeX11, .cinnamon]),
      because: "only GNOME and Cinnamon on X11 allow no grab"))
  func aStalledPromptWinsTheKeysBackAndSaysWhatItMissed() throws {
    let prompt = try askPassword()
    try screen.typeAtPace("sec")
    prompt.signal(SIGSTOP)
    let window = try session.openWindow()
    try eventually("the new window took a key") {
      try screen.typeAtPace("0")
      return !window.typed.isEmpty
    }
    prompt.signal(SIGCONT)
    try session.waitFor("Passphrase")
    try screen.typeAtPace("ret")
    let notice = try session.waitFor("Passphrase")["notice"]?.string
    #expect(notice == "Some keys may have gone to another window")
    try screen.key("Return")
    #expect(try prompt.wait().output.filter { $0 != "0" } == "secret\n")
    #expect(window.typed.allSatisfy { $0 == "0" })
  }

  @Test func aPromptKeepsTheKeysOnAltTab() throws {
    let window = try session.openWindow()
    try window.focus()
    try checkThatAPromptKeepsTheKeys(allowingGap: desktop.leavesGapForAltTab) { _ in
      // A switcher shows itself only if Alt is held for a moment.
      try screen.setKey("alt", down: true)
      try screen.key("Tab")
      pause(for: .milliseconds(400))
      try screen.setKey("alt", down: false)
      return window
    }
  }

  @Test(
    .except(
      on: Desktop.all(but: Desktop.gnomes + [.plasma]),
      because: "it has no portal of its own, and the tests of XSETTINGS and gsettings cover it"))
  func aDarkDesktopGivesDarkPanels() throws {
    try session.account.setDark(true, on: desktop)
    defer { try? session.account.setDark(false, on: desktop) }
    func isDark(_ command: String) throws -> Bool {
      let alert = try session.start("sh", "-c", "exec \(command) Dark")
      try session.waitFor("Dark")
      let isDark = try happens(within: .seconds(2)) {
        try screen.screenshot().middle.shows(Theme.dark.panel)
      }
      try session.photograph(String(command.prefix { $0 != " " }))
      try screen.key("Escape")
      try alert.wait()
      return isDark
    }
    // The portal's answer may come too late for one panel, and is then kept for the next.
    try eventually("a password prompt was dark") { try isDark("xalert-askpass") }
    try eventually("a question was dark") { try isDark("xalert confirm") }
    #expect(try isDark("xalert-askpass"))
    #expect(try isDark("xalert confirm"))
  }

  /// Types a password right through `disturbance`, which gives the window that would get the keys.
  private func checkThatAPromptKeepsTheKeys(
    allowingGap: Bool, through disturbance: (_ type: () throws -> Void) throws -> Terminal
  ) throws {
    let prompt = try askPassword()
    try screen.typeAtPace("sec")
    var count = 0
    func type() throws {
      try screen.typeAtPace("0")
      count += 1
    }
    let window = try disturbance(type)
    for _ in 0..<10 { try type() }
    // From here on, no desktop has an excuse.
    try session.waitFor("Passphrase")
    try screen.typeAtPace("ret")
    let notice = try session.waitFor("Passphrase")["notice"]?.string
    try session.photograph("typed")
    // Return is held back until there has been a pause, if keys came as the keyboard did.
    try eventually("the prompt was answered") {
      try screen.key("Return")
      return try happens(within: .seconds(3)) { prompt.status != nil }
    }
    // A terminal that gets a key just as Alt comes up writes an Escape before it.
    let strays = (window.typed + session.terminal.typed).replacing("\u{1B}0", with: "0")
    let answer = prompt.output
    let lost = count - answer.count { $0 == "0" }
    guard allowingGap, lost > 0 else {
      #expect(answer == "sec" + String(repeating: "0", count: count) + "ret\n")
      return #expect(strays == "")
    }
    print("  The desktop left a gap of \(lost) keys, and \(strays.count) reached another window.")
    #expect(answer.filter { $0 != "0" } == "secret\n")
    #expect(strays.filter { $0 != "0" } == "")
    #expect(notice == "Some keys may have gone to another window")
  }
}
