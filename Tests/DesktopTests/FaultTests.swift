import CXAlertX11
import CXAlertXlibRescue
import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport
import XAlertX11

/// A failure never exits 0, never hangs and never traps.
@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct FaultTests {
  let desktop: XvfbDesktop

  init() throws {
    desktop = try XvfbDesktop.make(width: 640, height: 480)
  }

  func shell(_ line: String) throws -> RunningProgram.Result {
    try desktop.run(["sh", "-c", line])
  }

  /// A second server, which prints its display's number.
  func startServer(_ options: String...) throws -> RunningProgram {
    let server = try desktop.start(
      ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset"] + options)
    try waitUntil("Xvfb started") { server.output.hasSuffix("\n") }
    return server
  }

  func isOneLine(_ errors: String) -> Bool {
    errors.hasPrefix("xalert") && errors.count(where: \.isNewline) == 1
  }

  /// The fonts for such text load slowly, between the first requests and the event loop.
  @Test(arguments: 0..<4) func aServerThatEndsDuringTheLaunch(_: Int) throws {
    let alerts = try desktop.display().alerts
    let program = try desktop.xalert("confirm", "Привет", "мир")
    _ = try alerts.wait(timeout: .seconds(30)) { alerts.tickets.first }
    desktop.stopServer()
    let result = try program.wait()
    #expect(result.status == 69 && isOneLine(result.errors))
  }

  @Test func aQuestionAboutAnExtensionEndsWithTheServer() throws {
    let address = try #require(xalert_open_display(desktop.name))
    ErrorTrap.adopt(OpaquePointer(address))
    defer { ErrorTrap.close(OpaquePointer(address)) }
    #expect(xalert_first_event(address, XShapeQueryExtension) >= LASTEvent)
    desktop.stopServer()
    // Like Xlib's own, this one goes on with a number that no server gave.
    let event = xalert_first_event(address) { display, event, _ in
      XSync(display, 0)
      event?.pointee = 212
      return 1
    }
    #expect(event == -1)
  }

  /// Xlib stops emptying its buffer then, and would write past its end.
  @Test func requestsToALostServerAreThrownAway() throws {
    let display = OpaquePointer(try #require(xalert_open_display(desktop.name)))
    ErrorTrap.adopt(display)
    defer { ErrorTrap.close(display) }
    desktop.stopServer()
    for _ in 0..<100_000 { XMoveWindow(display, XDefaultRootWindow(display), 0, 0) }
    #expect(XPending(display) == 0)
  }

  /// Xlib takes no exit handler until the display is open, and would exit 1, which means "no".
  @Test func aServerThatEndsRightAfterItsGreeting() throws {
    func open(_ display: String, _ attach: (Int32, UnsafePointer<sockaddr>?, socklen_t) -> Int32)
      -> Int32?
    {
      var address = sockaddr_un()
      address.sun_family = sa_family_t(AF_UNIX)
      let name = Array("\0/tmp/.X11-unix/X\(display.dropFirst())".utf8)
      withUnsafeMutableBytes(of: &address.sun_path) { $0.copyBytes(from: name) }
      let end = socket(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
      let status = withUnsafeBytes(of: address) {
        attach(end, $0.bindMemory(to: sockaddr.self).baseAddress, socklen_t(2 + name.count))
      }
      return status == 0 ? end : nil
    }
    func pass(from source: Int32, to target: Int32, count: Int) throws -> [UInt8] {
      try waitUntil("there was more to pass on") { Pipe.isReady(source) }
      var bytes = [UInt8](repeating: 0, count: count)
      #expect(recv(source, &bytes, count, Int32(MSG_WAITALL)) == count)
      #expect(write(target, bytes, count) == count)
      return bytes
    }
    let name = ":\(100_000 + getpid())"
    let (listener, server) = try (#require(open(name, bind)), #require(open(desktop.name, connect)))
    listen(listener, 1)
    let program = try desktop.xalert("confirm", "Go", variables: ["DISPLAY": name])
    try waitUntil("it connected") { Pipe.isReady(listener) }
    let client = accept(listener, nil, nil)
    _ = try pass(from: client, to: server, count: 12)
    let header = try pass(from: server, to: client, count: 8)
    let words = header.withUnsafeBytes { $0.loadUnaligned(fromByteOffset: 6, as: UInt16.self) }
    _ = try pass(from: server, to: client, count: 4 * Int(words))
    try waitUntil("it made a request") { Pipe.isReady(client) }
    for end in [listener, client, server] { close(end) }
    let result = try program.wait()
    #expect(result.status == 69 && isOneLine(result.errors))
  }

  @Test func aServerWithoutRender() throws {
    let server = try startServer("-extension", "RENDER")
    for line in ["confirm Go", "notify Hi", "screenshot /dev/null", "doctor"] {
      let result = try shell("DISPLAY=:\(server.output.trimmed) xalert \(line)")
      #expect(result.status == 69 && (result.errors + result.output).contains("RENDER"))
    }
    server.signal(SIGTERM)
    try server.wait()
  }

  @Test func aServerWithNoRoom() throws {
    let server = try startServer("-maxclients", "64")
    let name = ":" + server.output.trimmed
    // The server counts as one of its own clients.
    let clients = try (0..<63).map { _ in try RemoteDisplay(name: name) }
    let result = try withExtendedLifetime(clients) {
      try shell("DISPLAY=\(name) xalert confirm Go")
    }
    #expect(result.status == 75 && isOneLine(result.errors))
    server.signal(SIGTERM)
    try server.wait()
  }

  @Test(arguments: ["--ignore-signal", "--block-signal"])
  func inheritedSignalSettings(setting: String) throws {
    #expect(try shell("env \(setting) DISPLAY= xalert notify Hi").status == 69)
    #expect(try shell("env \(setting) xalert progress Run -- sh -c 'exit 7'").status == 7)
    let child = "sh -c 'kill -TERM $$'"
    #expect(try shell("env \(setting) xalert progress Run -- \(child)").status == 143)
  }

  @Test(arguments: [("message Привет --timeout 0.01", 5), ("progress Run -- true", 0), ("list", 0)])
  func fewDescriptors(line: String, status: Int32) throws {
    // With 3, the dynamic linker cannot start.
    for limit in Array(4...32) + [256] {
      let result = try shell("exec 3>&-; ulimit -n \(limit); exec xalert \(line)")
      let isRefused = result.status == 64 && isOneLine(result.errors)
      #expect(result.status == status || (isRefused && limit < 256), "limit \(limit)")
    }
  }

  @Test(
    arguments: [
      "progress Copy", "progress Copy --render /dev/null", "zenity --progress --auto-close",
      "zenity --notification --listen",
    ],
    ["< /", "< /dev/zero", "0> /dev/null"])
  func unreadableOrEndlessInput(line: String, input: String) throws {
    let result = try shell("xalert \(line) \(input)")
    #expect(result.status == (line.hasPrefix("zenity") ? 255 : 64))
    #expect(isOneLine(result.errors) && result.errors.contains("standard input"))
  }

  @Test func aCommandMayPrintLinesOfAnyLength() throws {
    #expect(try shell("xalert progress Run -- head -c 1100000 /dev/zero").status == 0)
  }

  @Test func anAnswerPastTheLimitOnFileSizes() throws {
    #expect(try shell("ulimit -f 0; exec xalert --version").status == 74)
  }

  @Test func tooManyWindows() throws {
    let programs = try (0..<66).map { _ in try desktop.xalert("message", "Hi", "--mode", "window") }
    try waitUntil("two were refused", timeout: .seconds(120)) {
      programs.compactMap(\.status).count >= 2
    }
    #expect(programs.compactMap(\.status) == [75, 75])
  }
}
