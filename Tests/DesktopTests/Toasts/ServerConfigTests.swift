import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct ServerConfigTests {
  @Test func rulesAreReadAgainAndABadOneChangesNothing() throws {
    let session = try PrivateBus()
    try session.configure(#"{"rules": [{"match": {"app": "Player"}, "skip": true}]}"#)
    #expect(try session.send("--wait", "-t", "0", "-a", "Player", "Song").wait().status == 0)
    try session.configure(#"{"rules": [{}, {"match": {"app": "["}}]}"#)
    try waitUntil("the rule was named") { session.daemon.errors.contains("in rule 2 must be") }
    #expect(try session.send("--wait", "-t", "0", "-a", "Player", "Song").wait().status == 0)
    #expect(try session.control("check").status == 64)
    #expect(try session.desktop.xalert("notify", "Plain").wait().errors == "")
  }

  @Test func aHookGetsTheNotificationOnlyAsVariables() throws {
    let script =
      "env | grep ^NOTIFICATION_ | sort > $SCRATCH/a; echo $# $0 >> $SCRATCH/a; mv $SCRATCH/a $SCRATCH/b"
    let session = try PrivateBus(
      config: #"{"rules": [{"run": ["sh", "-c", "\#(script)", "$HOME"]}]}"#)
    try session.send("-a", "A", "-c", "im", "$(id); `id`", "<b>x</b> &amp; y").wait()
    try waitUntil("the hook ran") { Files.exists(session.scratch["b"]) }
    #expect(
      try String(decoding: session.scratch.read("b"), as: UTF8.self) == """
        NOTIFICATION_APP=A
        NOTIFICATION_CATEGORY=im
        NOTIFICATION_ID=1
        NOTIFICATION_TEXT=x & y
        NOTIFICATION_TITLE=$(id); `id`
        NOTIFICATION_URGENCY=normal
        0 $HOME

        """)
  }

  @Test func slowHooksAreCappedReapedAndDelayNoOther() throws {
    let session = try PrivateBus(
      config: """
        {"rules": [
          {"match": {"app": "slow"}, "run": ["sh", "-c", "while [ -e $SCRATCH/hold ]; do sleep 0.1; done"]},
          {"match": {"app": "quick"}, "run": ["sh", "-c", "touch $SCRATCH/quick"]}]}
        """)
    func children() throws -> Int {
      try session.desktop.run(["pgrep", "-P", "\(session.daemon.id)"]).output.count { $0 == "\n" }
    }
    let hold = try session.scratch.write("hold", "")
    for app in Array(repeating: "slow", count: 20) + ["quick"] {
      try session.send("-a", app, "Hi").wait()
    }
    try waitUntil("only the slow hook ran on") {
      try Files.exists(session.scratch["quick"]) && children() == 8
    }
    unlink(hold)
    try waitUntil("all were reaped") { try children() == 0 }
  }

  @Test func aSoundIsPlayedAndOnlyThenIsLibcanberraLoaded() throws {
    let card = try Scratch()
    let alsa = try card.write(
      "alsa.conf", #"pcm.default { type file; slave.pcm { type null }; file "\#(card["heard"])" }"#)
    let session = try PrivateBus(variables: ["CANBERRA_DRIVER": "alsa", "ALSA_CONFIG_PATH": alsa])
    // Eight samples of 8 bits, in one channel at 16,384 Hz.
    let sound = try card.write(
      "a.wav",
      "RIFF,\0\0\0WAVEfmt \u{10}\0\0\0\u{1}\0\u{1}\0\0@\0\0\0@\0\0\u{1}\0\u{8}\0"
        + "data\u{8}\0\0\0dingdong")
    func isLoaded() throws -> Bool {
      try Files.readText("/proc/\(session.daemon.id)/maps", limit: 1 << 20).contains("libcanberra")
    }
    try session.send("-h", "string:sound-name:bell", "-h", "boolean:suppress-sound:true", "A")
      .wait()
    try session.waitForTitles("A")
    #expect(try !isLoaded())
    try session.send("-h", "string:sound-file:\(sound)", "B").wait()
    try waitUntil("it was heard: \(session.daemon.errors)") {
      (try? card.read("heard"))?.starts(with: "dingdong".utf8) == true
    }
    #expect(try isLoaded())
  }

  @Test func theHistoryOutlastsAKill() throws {
    let session = try PrivateBus(config: #"{"keep-history": true}"#)
    try session.send("Kept").wait()
    try waitUntil("it was written") { Files.exists(session.scratch["xalert/history.json"]) }
    session.daemon.kill()
    try waitUntil("the name was free") { session.traffic.contains("does not have an owner") }
    try session.desktop.start([Project.program("xalert-notifyd")])
    try waitUntil("the history was back") { try session.control("history").output.contains("Kept") }
    #expect(try session.send("-p", "Next").wait().output == "2\n")
  }

  @Test func timeStandsStillUntilTheUserIsBack() throws {
    let session = try PrivateBus(config: #"{"idle-after": 0.4}"#)
    try session.send("-t", "800", "Missed").wait()
    try session.waitForTitles("Missed")
    #expect(try session.desktop.stays(id: "notifyd-1", for: 1.5))
    try waitUntil("it expired") {
      try session.desktop.key("Shift_L")
      return session.signals == ["NotificationClosed (uint32 1, uint32 1)"]
    }
  }

  @Test(arguments: ["openbox", "i3"]) func aFullScreenWindowHoldsThemBack(manager: String) throws {
    let session = try PrivateBus(config: #"{"hold-fullscreen": true}"#)
    let (neighbour, peer) = (try Neighbour(on: session.desktop), try Peer(on: session.desktop))
    let film = try session.desktop.startWindowManager(manager, with: neighbour)
    try session.send("-t", "0", "Before").wait()
    try session.waitForTitles("Before")
    peer.makeFullScreen(film)
    try session.waitForTitles()
    try session.send("-t", "0", "During").wait()
    try session.send("-u", "critical", "Fire").wait()
    try session.waitForTitles("Fire")
    neighbour.close(film)
    try session.waitForTitles("Fire", "Before", "During")
  }

  @Test func toastsKeepClearOfI3bar() throws {
    let session = try PrivateBus()
    let (desktop, bar) = (session.desktop, "bar {\nposition top\n}\n")
    try session.send("-t", "0", "Hi").wait()
    #expect(try desktop.waitForAlert().frame.y == 16)
    let configuration = try session.scratch.write(
      "i3.conf",
      "# i3 config file (v4)\nfont pango:Sans 12\nipc-socket \(session.scratch["ipc"])\n\(bar)\(bar)"
    )
    try desktop.start(
      ["i3", "-c", configuration], variables: ["XDG_RUNTIME_DIR": session.scratch.path])
    try waitUntil("the toast was below both bars") {
      let lines = try desktop.run([
        "xdotool", "search", "--onlyvisible", "--class", "i3bar", "getwindowgeometry", "--shell",
        "%@",
      ]).output.split(separator: "\n")
      let heights = lines.filter { $0.hasPrefix("HEIGHT=") }.compactMap { Double($0.dropFirst(7)) }
      return try heights.count == 2 && desktop.waitForAlert().frame.y == heights.reduce(16, +)
    }
  }
}
