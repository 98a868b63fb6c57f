import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct ClearedHistoryTests {
  static let stored = #"{"version":1,"notifications":[{"id":9,"time":5,"title":"Secret"}]}"#

  /// The names of the files that still hold the word.
  func leaks(in session: PrivateBus) throws -> String {
    try session.desktop.run(["grep", "-rlE", "Secret", session.scratch["xalert"]]).output
  }

  @Test(arguments: [true, false]) func nothingOfItStaysOnDisk(isKept: Bool) throws {
    let session = try PrivateBus(config: #"{"keep-history": \#(isKept)}"#)
    for suffix in ["", ".damaged", ".Q7X0ZB"] {
      try session.scratch.write("xalert/history.json" + suffix, Self.stored)
    }
    try session.scratch.write("xalert/history.json.backup", "mine")
    try session.send("-t", "0", "Secret").wait()
    try session.control("clear")
    try session.send("-t", "0", "Open").wait()
    #expect(try session.control("history", "--clear").status == 0 && leaks(in: session) == "")
    let file = try String(decoding: session.scratch.read("xalert/history.json"), as: UTF8.self)
    #expect(file.contains("Open") == isKept)
    #expect(Files.exists(session.scratch["xalert/history.json.backup"]))
  }

  @Test func withNoRoomItIsEmptiedOrTheCommandFails() throws {
    let session = try PrivateBus(config: #"{"keep-history": true}"#)
    try session.send("--wait", "-t", "1", "Secret").wait()
    try waitUntil("it was saved") { try leaks(in: session) != "" }
    try session.desktop.run(["prlimit", "--pid", String(session.daemon.id), "--fsize=0"])
    let removal = try session.desktop.run([
      "gdbus", "call", "-e", "-d", PrivateBus.name, "-o", PrivateBus.service.path, "-m",
      "org.dunstproject.cmd0.NotificationRemoveFromHistory", "1",
    ])
    #expect(removal.status == 1 && removal.errors.contains("the history is still in"))
    #expect(try session.control("history", "--clear").status == 0 && leaks(in: session) == "")
  }

  @Test func aFileOfALaterReleaseMakesItFail() throws {
    let session = try PrivateBus()
    try session.scratch.write("xalert/history.json", #"{"version":2,"notifications":["Secret"]}"#)
    let result = try session.control("history", "--clear")
    #expect(result.status == 1 && result.errors.contains("from a later release"))
  }
}
