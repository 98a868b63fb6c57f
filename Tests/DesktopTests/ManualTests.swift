import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport

/// Runs the manual's examples as they are written. Programs that would change the machine are
/// replaced by ones that only say how they were called.
@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct ManualTests {
  let desktop: XvfbDesktop
  let scratch: Scratch

  init() throws {
    desktop = try XvfbDesktop.make(width: 640, height: 480)
    scratch = try Scratch()
    try scratch.write("bin/systemctl", "#!/bin/sh\necho systemctl \"$@\"\n", executable: true)
    try scratch.write(
      "bin/sudo", "#!/bin/sh\necho \"$* with $(\"$SUDO_ASKPASS\" '[sudo] password: ')\"\n",
      executable: true)
    symlink(Project.program(), scratch["bin/xalert-askpass"])
    desktop.environment["PATH"] = scratch["bin"] + ":" + (desktop.environment["PATH"] ?? "")
  }

  func start(_ page: String, _ heading: String, variables: [String: String] = [:]) throws
    -> RunningProgram
  {
    try desktop.start(
      ["sh", "-c", "cd \"$0\"\n" + Project.example(page, heading), scratch.path],
      variables: variables)
  }

  func wait(for title: String) throws {
    try waitUntil("'\(title)' was ready") { try desktop.waitForAlert().title == title }
  }

  @Test func theReadme() throws {
    for file in ["a", "b", "c", "notes/today"] { try scratch.write(file, "text") }
    let script = try start("README.md", "Use")
    try desktop.click("Delete")
    try wait(for: "Name the backup")
    try desktop.type("may\n")
    try wait(for: "Connect to")
    try desktop.type("be\n")
    #expect(try script.wait().status == 0)
    #expect(try desktop.waitForAlert().text == "It is ready for beta.")
    #expect(Files.isRegularFile(scratch["may.tgz"]) && !Files.isRegularFile(scratch["a"]))
  }

  @Test func theShellGuideGivesTheSamePixelsAndAnswerEveryTime() throws {
    var pictures: Set<[UInt8]> = []
    let runs = Environment.current["REPEATS"].flatMap { Int($0) } ?? 5
    for _ in 0..<runs {
      let script = try start(
        "docs/testing.md", "Driving alerts",
        variables: ["XALERT_ANIMATION": "", "XALERT_GUARD": ""])
      #expect(try script.wait().status == 0)
      pictures.insert(try scratch.read("deploy.png"))
    }
    #expect(pictures.count == 1)
  }

  @Test func theSwiftGuideIsTheCodeThatRuns() throws {
    let guide = try Project.example("docs/testing.md", "From Swift").split(separator: "\n").filter {
      !$0.hasPrefix("import")
    }
    let tests = try Files.readText(
      "\(Project.root)/Tests/DesktopTests/GuideTests.swift", limit: 1 << 20)
    #expect(tests.filter { !$0.isWhitespace }.contains(guide.joined().filter { !$0.isWhitespace }))
  }

  @Test func theUpdatedQuestion() throws {
    let script = try start("docs/panels.md", "Changing an open alert")
    try waitUntil("the updates were found") {
      try desktop.waitForAlert().text == "3 updates, 48 MB"
    }
    try desktop.click("Install")
    #expect(try script.wait().status == 0)
  }

  @Test func thePowerMenu() throws {
    let first = try start("docs/recipes.md", "A power menu on a hotkey")
    try desktop.waitForAlert()
    #expect(try start("docs/recipes.md", "A power menu on a hotkey").wait().output == "")
    #expect(try first.wait().output == "")
    let menu = try start("docs/recipes.md", "A power menu on a hotkey")
    try desktop.click("Shut down")
    #expect(try menu.wait().output == "systemctl poweroff\n")
  }

  @Test func theScriptForBothPlaces() throws {
    let heading = "One script for the desktop and for ssh"
    try scratch.write("Makefile", "deploy:\n\t@echo $(TARGET) >>deployed\n")
    let local = try start("docs/recipes.md", heading)
    try desktop.click("OK")
    try wait(for: "Deploy to staging?")
    try desktop.click("Deploy")
    #expect(try local.wait().status == 0)

    let remote = try Tmux()
    try remote.start(
      "cd \(scratch.path)\n\(try Project.example("docs/recipes.md", heading))\ncd",
      showing: "production")
    try remote.keys("Down", "Enter")
    try remote.wait(for: "Deploy to production?")
    try remote.keys("Enter")
    try remote.wait(for: "Deployed to production")
    #expect(try scratch.read("deployed") == Array("staging\nproduction\n".utf8))
  }

  @Test func theBackup() throws {
    for file in ["Documents/a", "Music/b", "Pictures/c", "disk/.keep"] {
      try scratch.write(file, "text")
    }
    let backup = try start(
      "docs/recipes.md", "A long backup with progress",
      variables: ["HOME": scratch.path, "BACKUP": scratch["disk"]])
    #expect(try backup.wait().status == 0)
    #expect(Files.isRegularFile(scratch["disk/Pictures/c"]))
    try wait(for: "Backup finished")
  }

  @Test func sudosPassword() throws {
    let sudo = try start("docs/passwords.md", "sudo")
    try desktop.waitForAlert()
    try desktop.type("hunter2\n")
    #expect(try sudo.wait().output == "-A apt-get update with hunter2\n")
  }
}
