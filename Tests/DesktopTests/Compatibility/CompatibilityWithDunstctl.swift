import Testing
import XAlertSupport
import XAlertTestSupport

/// The real `dunstctl`. Its package brings a server that could displace a desktop's own.
@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.peers))
struct CompatibilityWithDunstctl {
  let session: PrivateBus
  var desktop: XvfbDesktop { session.desktop }

  init() throws {
    session = try PrivateBus(
      config: #"{"rules": [{"name": "quiet", "enabled": false, "skip": true}]}"#)
  }

  @discardableResult
  func dunstctl(_ words: String...) throws -> String {
    let result = try desktop.run(["dunstctl"] + words)
    #expect(result.status == 0, "\(words): \(result.errors)")
    return result.output
  }

  func counts() throws -> [String] {
    try ["displayed", "waiting", "history"].map { try dunstctl("count", $0).trimmed }
  }

  @Test func itClosesCountsListsAndPops() throws {
    for title in ["A", "B", "C"] { try session.send("-t", "0", title, "x\u{FFFF}y").wait() }
    try session.waitForTitles("A", "B", "C")
    try dunstctl("close")
    try session.waitForTitles("B", "C")
    #expect(try counts() == ["2", "0", "1"])
    try dunstctl("close-all")
    let history = try JSONParser.parse(dunstctl("history"))["data"]?.array?.first?.array ?? []
    #expect(history.map { $0["summary"]?["data"]?.string } == ["C", "B", "A"])
    #expect(history.map { $0["id"]?["data"]?.integer } == [3, 2, 1])
    try dunstctl("history-pop")
    try dunstctl("history-pop", "1")
    try session.waitForTitles("C", "A")
    #expect(try counts() == ["2", "0", "1"])
    try dunstctl("rule", "quiet", "enable")
    #expect(try session.send("--wait", "-t", "0", "Skipped").wait().status == 0)
    #expect(try desktop.run(["dunstctl", "rule", "missing", "enable"]).status == 1)
  }

  @Test func itPausesAndBarsHearOfIt() throws {
    let bar = try desktop.start([Project.program("xalert-notifyd"), "status", "--follow"])
    try waitUntil("the bar started") { bar.output == "on\t0\n" }
    try dunstctl("set-paused", "toggle")
    try session.send("-t", "0", "Held").wait()
    #expect(try dunstctl("is-paused") == "true\n" && counts() == ["0", "1", "0"])
    try waitUntil("the bar followed") { bar.output == "on\t0\npaused\t0\npaused\t1\n" }
    try session.control("toggle")
    try session.waitForTitles("Held")
    #expect(try dunstctl("is-paused") == "false\n" && bar.output.hasSuffix("on\t1\n"))
    #expect(session.traffic.contains("'paused': <true>"))
    session.daemon.kill()
    #expect(try bar.wait().status == 1)
  }

  /// dunstctl has had `set-pause-level` only since 1.10.
  @Test func aHighPauseLevelHoldsTheCritical() throws {
    func set(level: Int) throws {
      try desktop.run([
        "gdbus", "call", "-e", "-d", PrivateBus.name, "-o", PrivateBus.service.path, "-m",
        "org.freedesktop.DBus.Properties.Set", "org.dunstproject.cmd0", "pauseLevel",
        "<uint32 \(level)>",
      ])
    }
    try dunstctl("set-paused", "true")
    try session.send("-u", "critical", "Fire").wait()
    try session.send("-t", "0", "Mail").wait()
    #expect(try counts() == ["0", "2", "0"])
    try set(level: 60)
    try session.waitForTitles("Fire")
    try set(level: 61)
    try session.waitForTitles()
  }

  @Test func itsRecordsRulesAndSignalsAreDunsts() throws {
    func call(_ method: String, _ words: String...) throws -> RunningProgram.Result {
      try desktop.run(
        [
          "gdbus", "call", "-e", "-d", PrivateBus.name, "-o", PrivateBus.service.path, "-m",
          "org.dunstproject.cmd0." + method,
        ] + words)
    }
    try session.configure(
      #"{"rules": [{"match": {"app": "^x$"}, "timeout": 2, "history": false}]}"#)
    #expect(try call("ConfigReload", "[]").status == 0)
    let rules = try call("RuleList").output
    for field in ["'appname': <'^x$'>", "'timeout': <int64 2000000>", "'history_ignore': <true>"] {
      #expect(rules.contains(field))
    }
    #expect(try call("RuleEnable", "rule 1", "0").status == 0)
    #expect(try call("RuleEnable", "rule 1", "3").status == 1)
    for title in ["A", "B"] {
      try session.send("-t", "90000", title, "https://a.example/1, www.b.example").wait()
    }
    try dunstctl("close-all")
    let record = try JSONParser.parse(dunstctl("history"))["data"]?.array?.first?.array?.first
    #expect(record?["urls"]?["data"]?.string == "https://a.example/1\nhttps://www.b.example")
    #expect(record?["timeout"]?["data"]?.integer == 90_000_000)
    for id in ["7", "1"] { #expect(try call("NotificationRemoveFromHistory", id).status == 0) }
    #expect(try call("NotificationClearHistory").status == 0)
    try waitUntil("bars heard") { session.traffic.contains("HistoryCleared (uint32 1,)") }
    #expect(session.traffic.contains("HistoryRemoved (uint32 1,)"))
    #expect(session.traffic.contains("ConfigReloaded") && !session.traffic.contains("(uint32 7,)"))
  }

  @Test func itInvokesActions() throws {
    let first = try session.send("-t", "0", "-A", "default=Open", "-A", "x=X", "Mail")
    try session.waitForTitles("Mail")
    let second = try session.send("-t", "0", "-A", "y=Accept", "-A", "n=Decline", "Call")
    try session.waitForTitles("Mail", "Call")
    try dunstctl("action")
    #expect(try first.wait().output == "default\n")
    try dunstctl("context")
    try desktop.waitForAlert(id: "notifyd-actions")
    try desktop.key("Down", "Return")
    #expect(try second.wait().output == "n\n")
  }
}
