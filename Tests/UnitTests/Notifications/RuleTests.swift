import Testing
import XAlertBus
import XAlertCommand
import XAlertNotifications
import XAlertSupport
import XAlertTestSupport

@MainActor
struct RuleTests {
  let scratch: Scratch
  var environment: Environment { ["XDG_CONFIG_HOME": scratch.path, "XDG_CONFIG_DIRS": "/missing"] }
  let critical: [String: BusValue] = ["urgency": .number(2)]

  init() throws { scratch = try Scratch() }

  func rules(_ list: String) throws -> RuleSet {
    try scratch.write("xalert/config.json", "{\"rules\": [\(list)]}")
    return RuleSet(environment)
  }

  func apply(_ list: String, to notification: Notification) throws -> Notification {
    var (notification, rules) = (notification, try rules(list))
    #expect(rules.mistakes.isEmpty)
    rules.apply(to: &notification)
    return notification
  }

  @Test(arguments: [
    (#""app": "ail""#, true), (#""app": "mail""#, false), (#""app": "(?i)^mail$""#, true),
    (#""title": "^Grü.e$""#, true), (#""text": "^a & b$""#, true), (#""text": "<b>""#, false),
    (#""category": "^email\\.", "urgency": "Normal""#, true), ("", true),
    (#""app": "Mail", "urgency": "low""#, false), (#""desktop-entry": ".""#, false),
  ])
  func everyPartOfAMatchMustHold(match: String, holds: Bool) throws {
    let mail = Notification(
      "Grüße", body: "<b>a</b> &amp; b", app: "Mail", hints: ["category": .text("email.arrived")])
    #expect(try apply("{\"match\": {\(match)}, \"skip\": true}", to: mail).isSkipped == holds)
  }

  @Test func aPatternThatWouldNeverEndDoesNotMatch() throws {
    let long = Notification(String(repeating: "a", count: 5000) + "!")
    #expect(try !apply(#"{"match": {"title": "^(a+)+$"}, "skip": true}"#, to: long).isSkipped)
  }

  @Test(arguments: [
    ("(?i).*foo.*|spam", "SPAM", true), ("(?i).*foo.*|spam", "", false),
    (#"[ab ]+?\\d|.+z|h\\+?(a)+m+"#, "ham", true), (".+.+z|ham+y", "hay", false),
    ("(.*a.*b.*z|ham)$", "ham", true),
    (#"(.+)(.+)(.+)\\3\\2\\1\\d|ham"#, "ham", false),
  ])
  func aSlowPatternStillTellsOrGivesUp(pattern: String, end: String, holds: Bool) throws {
    let long = Notification("T", body: String(repeating: "a b ", count: 1000) + end)
    let rule = #"{"match": {"text": "\#(pattern)"}, "skip": true}"#
    #expect(try apply(rule, to: long).isSkipped == holds)
  }

  @Test func theLongestPatternMatches() throws {
    let word = String(repeating: "a", count: 16_000)
    let rule = #"{"match": {"title": "\#(word)"}, "skip": true}"#
    #expect(try apply(rule, to: Notification("b" + word)).isSkipped)
  }

  @Test func aRuleHasAPauseHoldWhatIsCritical() throws {
    let desktop = FakeDesktop.make()
    let dispatcher = Dispatcher(presenter: desktop.presenter) { _ in }
    dispatcher.isPaused = true
    dispatcher.post(try apply(#"{"hold": true}"#, to: Notification("T", hints: critical))) { _ in }
    desktop.settle()
    #expect(desktop.display.showing.isEmpty && dispatcher.waitingCount == 1)
  }

  @Test func rulesApplyInOrder() throws {
    let result = try apply(
      """
      {"skip": true, "urgency": "critical", "run": ["a", 1], "sound": "bell", "icon": "lock"},
      {"match": {"urgency": "critical"}, "skip": false, "run": ["b"], "accent": "red"},
      {"enabled": false, "icon": "error"}
      """, to: Notification("T"))
    #expect(
      !result.isSkipped && result.hooks == [["a", "1"], ["b"]] && result.sound == .named("bell"))
    #expect(result.toast.icon == .lock && result.toast.accent == Color(hex: 0xFF0000))
    #expect(result.toast.lifetime == .unlimited)
  }

  @Test func aRuleSetsTheTimeEvenOfWhatIsCritical() throws {
    let cases: [(String, Int, Toast.Lifetime)] = [
      ("\"sender\"", 2000, .limited(.seconds(2))), ("\"sender\"", -1, .unlimited),
      ("1.5", 0, .limited(.milliseconds(1500))), ("0", 2000, .unlimited),
    ]
    for (timeout, asked, lifetime) in cases {
      let fire = Notification("Fire", hints: critical, timeout: asked)
      #expect(try apply("{\"timeout\": \(timeout)}", to: fire).toast.lifetime == lifetime)
    }
  }

  @Test func aDialogWaitsForItsAnswerAndASkippedOneNeverShows() throws {
    let desktop = FakeDesktop.make()
    var signals: [Dispatcher.Signal] = []
    let dispatcher = Dispatcher(presenter: desktop.presenter) { signals.append($0) }
    let list = #"{"dialog": true}, {"match": {"title": "Song"}, "skip": true}"#
    for title in ["Reboot?", "Song", "Again?"] {
      let asked = Notification(title, actions: ["now", "Now"], timeout: 100)
      dispatcher.post(try apply(list, to: asked)) { _ in }
    }
    desktop.clock.advance(by: .seconds(600))
    try desktop.key(.return)
    #expect(desktop.display.showing.map(\.title) == ["Reboot?"])
    try desktop.press("Now")
    try desktop.press("Close")
    #expect(
      signals == [
        .closed(2, .other), .invoked(1, key: "now"), .closed(1, .dismissed), .closed(3, .dismissed),
      ])
  }

  @Test func aRuleLetsVolumeKeysThroughAPauseAndStacksThem() throws {
    let desktop = FakeDesktop.make()
    let dispatcher = Dispatcher(presenter: desktop.presenter) { _ in }
    dispatcher.isPaused = true
    let list = #"{"match": {"title": "^Volume"}, "hold": false, "tag": "volume"}"#
    for title in ["Volume 1", "Mail", "Volume 2"] {
      dispatcher.post(try apply(list, to: Notification(title))) { _ in }
      desktop.settle()
    }
    #expect(desktop.display.showing.map(\.title) == ["Volume 2"] && dispatcher.waitingCount == 1)
  }

  @Test(arguments: [
    (#"{"match": {"app": "("}}"#, #""app" in "match" in rule 2 must be a regular expression"#),
    (#"{"name": "m", "timeot": 1}"#, #""timeot" in rule 2 (m); did you mean "timeout"?"#),
    (#"{"run": "a b"}"#, #""run" in rule 2 must be a list of a program"#),
    (#"{"run": []}"#, #""run" in rule 2 must be"#), ("7", "rule 2 must be an object"),
    (#"{"timeout": -1}"#, #""timeout" in rule 2 must be a number of seconds"#),
    (#"{"accent": "blurple"}"#, #""accent" in rule 2 must be a colour"#),
  ])
  func aBadRuleIsNamed(rule: String, words: String) throws {
    let read = try rules("{}, \(rule)")
    #expect(read.rules.count == 1 && read.mistakes.count == 1)
    #expect(read.mistakes.first?.description.contains(words) == true)
    // Every other command still works.
    let user = UserSettings(environment)
    #expect(user.mistakes.isEmpty && user.warnings.isEmpty)
  }

  @Test func checkListsTheRulesThatASampleMatches() throws {
    _ = try rules(#"{"match": {"app": "A"}, "skip": true}, {"name": "all", "timeout": 9}"#)
    let action = try Parser(commands: Daemon.commands)
      .plan(["check", "--app", "B"], environment: environment)
    guard case .exit(let exit) = action else { throw TestFailure("check showed something") }
    let path = scratch["xalert/config.json"]
    #expect(
      exit == Exit(output: "\(path): 2 rules, no mistakes\nrule 2 (all) matches: timeout 9\n"))
  }

  @Test func theServersSettingsAreRead() throws {
    try scratch.write(
      "xalert/config.json", #"{"idle_after": 90, "holdFullscreen": true, "keep-history": "no"}"#)
    let settings = try AlertSettings.forUser(environment)
    #expect(settings.idleAfter == .seconds(90))
    #expect((settings.holdsForFullScreen, settings.keepsHistory) == (true, false))
  }
}
