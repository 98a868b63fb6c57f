import Testing
import XAlertTestSupport

/// The ICCCM's side of copying, and the hand-over to a clipboard manager.
@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct ClipboardTests {
  private let desktop: XvfbDesktop
  private let peer: Peer

  init() throws {
    desktop = try XvfbDesktop.make()
    peer = try Peer(on: desktop)
  }

  private func showAndCopy(_ arguments: String...) throws -> RunningProgram {
    let program = try desktop.start([Project.program(), "message"] + arguments)
    try desktop.waitForAlert()
    try desktop.key("ctrl+c")
    try waitUntil("it was copied") { try peer.convert("CLIPBOARD", to: "TARGETS") }
    return program
  }

  @Test func everyListedTargetConvertsAndAnEarlierRequestIsRefused() throws {
    _ = try showAndCopy("Grün")
    let names = [
      "TARGETS", "TIMESTAMP", "SAVE_TARGETS", "UTF8_STRING", "TEXT", "STRING",
      "text/plain;charset=utf-8",
    ]
    #expect(Set(peer.numbers(in: "DATA")) == Set((names + ["MULTIPLE"]).map(peer.atom)))
    for name in names { #expect(try peer.convert("CLIPBOARD", to: name), "\(name)") }
    #expect(try peer.text(in: "DATA") == "Grün")

    #expect(try peer.convert("CLIPBOARD", to: "TIMESTAMP"))
    let time = try #require(peer.numbers(in: "DATA").first)
    #expect(try peer.convert("CLIPBOARD", to: "STRING", at: time))
    #expect(try !peer.convert("CLIPBOARD", to: "STRING", at: time - 1))
  }

  @Test func multipleConvertsWhatItCanAndBlanksTheRest() throws {
    _ = try showAndCopy("Hi")
    peer.set(
      "LIST", toPairs: ["UTF8_STRING", "A", "image/png", "B", "MULTIPLE", "LIST", "STRING", "C"])
    #expect(try peer.convert("CLIPBOARD", to: "MULTIPLE", in: "LIST"))
    #expect(
      peer.numbers(in: "LIST").map { $0 != 0 } == [
        true, true, false, false, false, false, true, true,
      ])
    #expect(try peer.text(in: "A") == "Hi" && peer.text(in: "C") == "Hi")
    for broken in [["STRING"], Array(repeating: "STRING", count: 130)] {
      peer.set("LIST", toPairs: broken)
      #expect(try !peer.convert("CLIPBOARD", to: "MULTIPLE", in: "LIST"))
    }
  }

  @Test(arguments: ["overlay", "window"], [1, 30_000])
  func aManagerGetsTheTextBeforeTheProgramExits(mode: String, lines: Int) throws {
    let scratch = try Scratch()
    let text = Array(repeating: "One line.", count: lines).joined(separator: "\n")
    peer.own("CLIPBOARD_MANAGER")
    let program = try showAndCopy("Log", "--mode", mode, "--details", scratch.write("log", text))
    try desktop.click("OK")
    var saved: [String] = []
    try peer.serve { target in
      #expect(target == peer.atom("SAVE_TARGETS"))
      peer.set("LIST", toPairs: ["UTF8_STRING", "A", "STRING", "B"])
      #expect(try peer.convert("CLIPBOARD", to: "MULTIPLE", in: "LIST"))
      saved = try [peer.text(in: "A"), peer.text(in: "B")]
    }
    let isWhole = saved == ["Log\n" + text, "Log\n" + text]
    #expect(isWhole)
    #expect(try program.wait().status == 0)
  }

  @Test func aStuckManagerLosesNoAnswer() throws {
    peer.own("CLIPBOARD_MANAGER")
    let program = try showAndCopy("Hi")
    try desktop.key("Return")
    #expect(try program.wait().status == 0)
    #expect(peer.hasRequest)
  }

  @Test(arguments: [false, true]) func aManagerIsLeftAloneUnlessWeHoldTheClipboard(didCopy: Bool)
    throws
  {
    peer.own("CLIPBOARD_MANAGER")
    let program = try didCopy ? showAndCopy("Hi") : desktop.xalert("message", "Hi")
    peer.own("CLIPBOARD")
    try desktop.click("OK")
    #expect(try program.wait().status == 0)
    #expect(!peer.hasRequest)
  }
}
