import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport

/// A second account, with an X server that only its key file opens.
@MainActor
private final class OtherUser {
  static let asRoot = getuid() == 0 ? [] : ["sudo", "-n"]

  let name = "xalert-test-\(getpid())"
  let desktop: XvfbDesktop
  let folder: Scratch
  var display = ""
  var id: uid_t { getpwnam(name)?.pointee.pw_uid ?? 0 }
  var program: String { folder["xalert"] }
  var keyFile: String { folder["home/key"] }

  init() throws {
    (desktop, folder) = (try XvfbDesktop.make(width: 64, height: 64), try Scratch())
    try root("chmod", "755", folder.path)
    try root("cp", Project.program(), program)
    try root("useradd", "-m", "-d", folder["home"], "-U", "-G", "audio", name)
  }

  isolated deinit {
    _ = try? root("pkill", "-u", name)
    _ = try? root("userdel", "-f", "-r", name)
  }

  @discardableResult
  func root(_ words: String...) throws -> String {
    let result = try desktop.run(OtherUser.asRoot + words)
    try #require(result.status == 0 || words[0] == "pkill", "\(words): \(result.errors)")
    return result.output
  }

  /// Starts a program as the user, with only these variables.
  @discardableResult
  func start(_ words: [String], _ variables: [String] = []) throws -> RunningProgram {
    try desktop.start(
      OtherUser.asRoot + [
        "setpriv", "--reuid", name, "--regid", name, "--init-groups", "env", "-i",
      ]
        + variables + words)
  }

  func logIn() throws {
    let cookie = String(repeating: "5a", count: 16)
    try start(["xauth", "-f", keyFile, "add", ":0", ".", cookie]).wait()
    let server = try start([
      "Xvfb", "-displayfd", "1", "-auth", keyFile, "-nolisten", "tcp", "-noreset",
    ])
    try waitUntil("their Xvfb started: \(server.errors)") { server.output.hasSuffix("\n") }
    display = ":" + server.output.trimmed
    try start(["xauth", "-f", keyFile, "add", display, ".", cookie]).wait()
    try idle(["XAUTHORITY=\(keyFile)", "XALERT_THEME=nonsense"])
  }

  /// Starts a compositor with no XWayland, and gives what leads to it.
  func logInOnWayland() throws -> [String] {
    let runtime = "XDG_RUNTIME_DIR=\(folder["home"])"
    let configuration = try folder.write(
      "sway", "xwayland disable\nexec echo $WAYLAND_DISPLAY && sleep 600 && :\n")
    let sway = try start(
      ["sway", "-c", configuration],
      [runtime, "PATH=/usr/bin:/bin", "WLR_BACKENDS=headless", "WLR_RENDERER=pixman"])
    try waitUntil("their sway started: \(sway.errors)") { sway.output.hasSuffix("\n") }
    return [runtime, "WAYLAND_DISPLAY=\(sway.output.trimmed)"]
  }

  /// Leaves a process of the session running.
  func idle(_ variables: [String]) throws {
    let shell = try start(
      ["sh", "-c", "echo up; sleep 600; :"], ["DISPLAY=\(display)"] + variables)
    try waitUntil("their shell started") { !shell.output.isEmpty }
  }

  /// Runs a program on their desktop, as they would.
  @discardableResult
  func use(_ words: String...) throws -> String {
    let result = try start(words, ["DISPLAY=\(display)", "XAUTHORITY=\(keyFile)"]).wait()
    try #require(result.status == 0, "\(words): \(result.errors)")
    return result.output
  }
}

@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.peers))
struct CompatibilityWithOtherUsers {
  private let user: OtherUser
  let logind: MockLogind

  init() throws {
    user = try OtherUser()
    logind = try MockLogind(on: user.desktop)
  }

  /// Runs a script as cron runs root's, with `xalert` on its path.
  func cron(_ script: String, hasLogind: Bool = false) throws -> RunningProgram {
    let bus = hasLogind ? logind.variables.values.joined() : "unix:path=/nonexistent"
    return try user.desktop.start(
      OtherUser.asRoot + [
        "env", "-i", "PATH=\(user.folder.path):/usr/bin:/bin", "DBUS_SYSTEM_BUS_ADDRESS=\(bus)",
        "SECRET=root's", "WHO=\(user.name)", "sh", "-c", "cd \"$0\"\n" + script, user.folder.path,
      ])
  }

  @Test func rootAsksAsTheUserAndGetsTheirAnswer() throws {
    try user.logIn()
    let job = try cron("exec xalert input Name --user $WHO --guard 0 7</etc/shadow")
    try user.use(user.program, "wait")
    let process = try user.root("pgrep", "-u", user.name, "-x", "xalert").trimmed
    let status = try user.root("cat", "/proc/\(process)/status").split(separator: "\n")
    func numbers(_ field: String) -> Set<Substring> {
      Set(
        status.first { $0.hasPrefix(field) }?.split(whereSeparator: \.isWhitespace).dropFirst()
          ?? [])
    }
    let groups = Set(try user.root("id", "-G", user.name).split(whereSeparator: \.isWhitespace))
    #expect(numbers("Uid:") == ["\(user.id)"] && numbers("CapPrm:") == ["0000000000000000"])
    #expect(
      numbers("Groups:") == groups && groups.count == 2 && numbers("Gid:").isSubset(of: groups))
    try user.use("xdotool", "key", "A", "d", "a", "Return")
    #expect(try job.wait().output == "Ada\n")
  }

  /// The scratch folder, with their key file, is hidden along with the X server's socket.
  @Test func aPrivateTmpFindsTheDesktopAndSpeaksItsLanguage() throws {
    try user.logIn()
    try user.idle(["XAUTHORITY=\(user.keyFile)", "LANG=de_DE.UTF-8"])
    let job = try cron(
      """
      LC_ALL=C.UTF-8 exec unshare -m sh -ec 'mount -t tmpfs none "$PWD"; mount -t tmpfs none /tmp
        exec ./xalert confirm Größe --user $WHO --json'
      """)
    try user.use(user.program, "press", "cancel")
    #expect(try job.wait().output.contains(#""button":"Abbrechen","button-id":"cancel""#))
  }

  @Test func filesAreOpenedWithTheUsersRightsAndStdinWithRoots() throws {
    try user.logIn()
    let refused = try cron(
      "umask 077; echo '{\"title\":\"Private\"}' >form; xalert show form --user $WHO"
    ).wait()
    #expect(refused.status != 0 && refused.errors.contains("permission denied"))
    let job = try cron("xalert show - --user $WHO <form")
    try user.use(user.program, "press", "OK")
    #expect(try job.wait().status == 0)
  }

  @Test func theUsersOwnSettingsCount() throws {
    try user.logIn()
    try user.use(
      "sh", "-c",
      "cd \(user.folder["home"]); mkdir -p .config/xalert; echo '{\"mode\":\"window\"}' >.config/xalert/config.json"
    )
    let job = try cron("xalert message Hello --user $WHO")
    try user.use(user.program, "wait")
    #expect(try cron("xalert list --json --user $WHO").wait().output.contains(#""mode":"window""#))
    #expect(try cron("xalert dismiss --user $WHO").wait().status == 0)
    #expect(try job.wait().status != 0)
  }

  @Test func logindNamesTheActiveUserAndAStaleKeyIsPassedOver() throws {
    try user.logIn()
    for _ in 1...2 { try user.idle(["XAUTHORITY=/nonexistent"]) }
    logind.seated = (user.id, user.display)
    let doctor = try cron("xalert doctor --user active", hasLogind: true).wait()
    #expect(doctor.status == 0 && doctor.errors == "")
    for fact in ["running as \(user.name)", "logind's session c7, at seat0", user.keyFile] {
      #expect(doctor.output.contains(fact))
    }
    #expect(try cron("xalert notify Full --user active", hasLogind: true).wait().status == 0)
    #expect(try user.use(user.program, "list").contains("Full"))
  }

  @Test func aDesktopWithOnlyWaylandIsReachedPastADeadOne() throws {
    let session = try user.logInOnWayland()
    let dead = try user.folder.write("dead", "")
    for _ in 1...2 { try user.idle(["WAYLAND_DISPLAY=\(dead)"]) }
    let job = try cron("xalert ask Go --button Yes --user $WHO && xalert notify Full --user $WHO")
    #expect(try user.start([user.program, "press", "Yes"], session).wait().status == 0)
    #expect(try job.wait().output == "Yes\n")
    #expect(try cron("xalert list --user $WHO").wait().output.contains("Full"))
  }

  @Test func rootsConnectionToTheBusIsNotHandedOn() throws {
    try user.logIn()
    let job = try cron("xalert message Hello --user $WHO", hasLogind: true)
    try waitUntil("it showed") { try user.use(user.program, "list").contains("Hello") }
    #expect(logind.clientCount == 0 && job.status == nil)
  }

  @Test func aDesktopThatDoesNotOpenIsNoReasonToFallBack() throws {
    try user.idle(["WAYLAND_DISPLAY=\(try user.folder.write("dead", ""))"])
    let result = try cron("xalert confirm Go --user $WHO --fallback terminal").wait()
    #expect(result.status == 69 && result.errors.hasPrefix("xalert: cannot reach the Wayland"))
  }

  @Test func pipedProgressWorks() throws {
    try user.logIn()
    let job = try cron("seq 100 | xalert progress Work --hold always --user $WHO")
    try user.use(user.program, "press", "Close")
    #expect(try job.wait().status == 0)
  }

  @Test func noSessionIs69AndNamesThoseThatExist() throws {
    let before = try cron("XALERT_FALLBACK=terminal xalert confirm Go --user $WHO").wait()
    #expect(before.status == 69 && before.errors.contains("\(user.name) has no graphical session"))
    try user.logIn()
    for call in ["confirm Go --user daemon", "confirm Go --user active", "doctor --user daemon"] {
      let result = try cron("xalert \(call)", hasLogind: true).wait()
      #expect(result.status == 69)
      #expect((result.errors + result.output).contains("\(user.name) on \(user.display)"))
    }
  }

  @Test func whatWouldCrossUsersIs64() throws {
    try user.logIn()
    for call in [
      "progress T --user $WHO -- touch ran", "show - --validate true --user $WHO",
      "message T --user no-such-name",
    ] {
      #expect(try cron("xalert \(call)").wait().status == 64)
    }
    #expect(!Files.exists(user.folder["ran"]))
    #expect(try user.start([user.program, "message", "T", "--user", "root"]).wait().status == 64)
  }

  @Test(arguments: [("Sync", "mbsync --all\n"), ("Not today", "")])
  func theCronRecipeFindsTheUsersOwnDesktop(button: String, output: String) throws {
    try user.logIn()
    try user.folder.write("mbsync", "#!/bin/sh\necho mbsync \"$@\"\n", executable: true)
    let job = try user.start(
      ["sh", "-c", Project.example("docs/recipes.md", "A question from cron")],
      [
        "LOGNAME=\(user.name)", "PATH=\(user.folder.path):/bin",
        "DBUS_SYSTEM_BUS_ADDRESS=unix:path=/nonexistent",
      ])
    try user.use(user.program, "press", button)
    #expect(try job.wait().output == output)
  }

  @Test(arguments: [("Restart", "reboot\n"), ("Later", ""), (nil, "")])
  func theTimerRecipe(button: String?, output: String) throws {
    try user.logIn()
    try user.folder.write("systemctl", "#!/bin/sh\necho \"$@\"\n", executable: true)
    logind.seated = button.map { _ in (user.id, user.display) }
    let job = try cron(
      Project.example("docs/recipes.md", "A question from a systemd timer"), hasLogind: true)
    if let button { try user.use(user.program, "press", button) }
    #expect(try job.wait().output == output)
  }
}
