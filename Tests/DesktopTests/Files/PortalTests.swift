import Glibc
import Testing
import XAlertBus
import XAlertSupport
import XAlertTestSupport

/// A file chooser portal that notes what it is asked, and answers when it is told to.
@MainActor
private final class MockPortal {
  static let name = "org.freedesktop.portal.Desktop"

  let bus: BusConnection
  var call: (method: String, title: String?, options: BusValue?)?
  var parent: String?
  var wasClosed = false
  var isFrozen = false
  private var handle = ""

  init(on address: String) throws {
    bus = try BusConnection(address: address)
    let root = "/org/freedesktop/portal/desktop"
    let members = ["OpenFile", "SaveFile"].map { method in
      BusInterface.Member(method) { [self] message in
        guard !isFrozen else { return }
        let options = message.arguments.last
        let sender = String((message.sender ?? "").dropFirst().map { $0 == "." ? "_" : $0 })
        handle = "\(root)/request/\(sender)/\(options?["handle_token"]?.text ?? "")"
        let close = BusInterface.Member("Close") { [self] _ in wasClosed = true }
        bus.export([BusInterface("org.freedesktop.portal.Request", [close])], at: handle)
        bus.reply(to: message, with: [.path(handle)])
        parent = message.arguments[0].text
        call = (method, message.arguments[1].text, options)
      }
    }
    bus.export([BusInterface("org.freedesktop.portal.FileChooser", members)], at: root)
    try #require(bus.claim(MockPortal.name))
  }

  func waitForCall() throws { try waitUntil("the portal was asked") { call != nil } }

  func respond(_ status: UInt32, _ addresses: [String] = []) throws {
    try waitForCall()
    bus.broadcast(
      "Response",
      [.uint32(status), .options(["uris": .array(addresses.map(BusArgument.text), of: "s")])],
      from: BusEndpoint(
        name: MockPortal.name, path: handle, interface: "org.freedesktop.portal.Request"))
  }
}

@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct PortalTests {
  let session: PrivateBus

  init() throws { session = try PrivateBus() }

  func start(_ flags: String..., variables: [String: String] = ["XALERT_PICKER": "portal"]) throws
    -> RunningProgram
  {
    try session.desktop.start([Project.program(), "file"] + flags, variables: variables)
  }

  @Test func theRequestGoesOutAndEveryPathComesBack() throws {
    let portal = try MockPortal(on: session.address)
    let program = try start(
      "Photos", "--multiple", "--start=/usr", "--attach=255", "--filter=Images | *.png image/gif")
    try portal.respond(0, (1...300).map { "file:///a%20b/\($0)" })
    #expect(try program.wait().output == (1...300).map { "/a b/\($0)\n" }.joined())
    let (method, title, options) = try #require(portal.call)
    #expect(method == "OpenFile" && title == "Photos" && options?["multiple"] == .number(1))
    #expect(portal.parent == "x11:ff")
    #expect(options?["current_folder"] == .bytes(Array("/usr\0".utf8)))
    let rules: [BusValue] = [
      .list([.number(0), .text("*.[pP][nN][gG]")]), .list([.number(1), .text("image/gif")]),
    ]
    #expect(options?["filters"] == .list([.list([.text("Images"), .list(rules)])]))
  }

  @Test func aSandboxSavesThroughItAndCancelIsOne() throws {
    let portal = try MockPortal(on: session.address)
    let program = try start(
      "--save", "--start=/usr/new.txt", variables: ["FLATPAK_ID": "org.example.App"])
    try portal.respond(1)
    #expect(try program.wait().status == 1)
    #expect(
      portal.call?.method == "SaveFile" && portal.call?.options?["current_name"] == .text("new.txt")
    )
  }

  @Test(arguments: [true, false]) func aTimeoutOrASignalClosesItsDialog(isTimeout: Bool) throws {
    let portal = try MockPortal(on: session.address)
    let program = try start(isTimeout ? "--timeout=3" : "--null")
    try portal.waitForCall()
    if !isTimeout { program.signal(SIGTERM) }
    try waitUntil("the request was closed") { portal.wasClosed }
    #expect(try program.wait().status == (isTimeout ? 5 : 128 + SIGTERM))
  }

  @Test func theLongestWaitEndsOnAFrozenPortal() throws {
    let portal = try MockPortal(on: session.address)
    portal.isFrozen = true
    let result = try start("--max-wait=1", "--json").wait()
    #expect(result.status == 5 && result.output.mentions(#""shown":false"#))
  }

  @Test func aPortalThatGoesAwayIsAnError() throws {
    let portal = try MockPortal(on: session.address)
    let program = try start()
    try portal.waitForCall()
    _ = portal.bus.callAndWait("ReleaseName", [.text(MockPortal.name)], at: .driver)
    let result = try program.wait()
    #expect(result.status == 69 && result.errors.mentions("went away"))
  }

  @Test(arguments: [true, false]) func withNoPortalOrAFrozenBusOursIsShown(isFrozen: Bool) throws {
    if isFrozen { session.bus.signal(SIGSTOP) }
    defer { session.bus.signal(SIGCONT) }
    let program = try start()
    try session.desktop.click("Cancel")
    #expect(try program.wait().errors.mentions("no file chooser portal answers"))
  }

  @Test func outsideASandboxThePortalIsLeftAlone() throws {
    let portal = try MockPortal(on: session.address)
    let program = try start(variables: [:])
    try session.desktop.click("Cancel")
    #expect(try program.wait().errors == "" && portal.call == nil)
  }
}
