import Glibc
import Testing
import XAlertTestSupport

/// What the real Orca says, by its log. It is slow to start, so each test tells a longer story.
@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.peers))
struct CompatibilityWithOrca {
  static let wizard = """
    {"title": "Set up", "text": "Fill in", "pages": [
      {"title": "Machine", "fields": [
        {"id": "host", "label": "Host", "pattern": "[a-z]+", "error": "Only letters", "help": "As in DNS"},
        {"id": "size", "type": "dropdown", "label": "Size", "value": "Small", "items": ["Small", "Large"]},
        {"id": "cores", "type": "number", "label": "Cores", "value": 2},
        {"id": "backup", "type": "checkbox", "label": "Backup"}]},
      {"title": "Network", "fields": [{"id": "proxy", "label": "Proxy"}]}]}
    """

  let session: AccessibleDesktop
  var desktop: XvfbDesktop { session.desktop }

  init() throws {
    session = try AccessibleDesktop()
  }

  func press(_ key: String, hear phrase: String) throws {
    try desktop.key(key)
    try session.hear(phrase)
  }

  @Test func aWizardAndALongListAreWorkedByEar() throws {
    try session.startServices()
    try session.startOrca()
    let wizard = try desktop.xalert("show", "-", input: Self.wizard)
    try session.hear("Set up", "Fill in Step 1 of 2, Machine", "Host entry", "As in DNS")
    try press("KP_Enter", hear: "Host entry")
    try desktop.type("q7")
    try press("Tab", hear: "Size combo box")
    try session.hear("Host. Only letters")
    try press("space", hear: "Small")
    try press("Down", hear: "Large")
    try press("Return", hear: "Size combo box")
    try press("Tab", hear: "Cores 2 spin button")
    try press("Up", hear: "3")
    try press("Tab", hear: "Backup check box not checked")
    try press("space", hear: "checked")
    try press("Return", hear: "invalid entry")
    try press("End", hear: "unselected")
    try press("BackSpace", hear: "7")
    try press("Return", hear: "Proxy entry")
    try session.hear("Step 2 of 2, Network")
    try desktop.key("Return")
    let result = try wizard.wait()
    #expect(result.output.contains(#""host":"q","size":"Large","cores":3"#) && result.errors == "")

    let rows = (1...100_000).map { "row \($0)\n" }.joined()
    let list = try desktop.xalert("choose", "Pick", "--timeout=100", input: rows)
    try session.hear("Pick", "Type to filter", "row 1", "Press any key to stop the countdown")
    try press("Control_L", hear: "Countdown stopped")
    try press("End", hear: "row 100000")
    try press("x", hear: "No matches")
    try press("BackSpace", hear: "row 100000")
    try desktop.key("Return")
    #expect(try list.wait().output == "row 100000\n")
    #expect(!session.orcaLog.contains("Traceback"))
  }

  @Test(arguments: ["window", "overlay"]) func aSessionIsWorkedByEar(mode: String) throws {
    try session.startServices()
    try session.startOrca()
    let form = try session.home.write(
      "form.json",
      """
      {"title": "Plan", "fields": [
        {"type": "heading", "label": "Schedule"}, {"type": "note", "text": "Runs **nightly**"},
        {"id": "at", "type": "time", "label": "Start", "value": "02:30"},
        {"id": "hosts", "type": "list", "label": "Hosts"}]}
      """)
    let script = try desktop.xalert(
      "session", "--mode", mode, "--", "sh", "-ec",
      """
      xalert input Name; xalert show \(form)
      until [ -e \(session.home["go"]) ]; do sleep 0.05; done
      xalert confirm Sure 'It is final'
      """)
    try session.hear("Name", "entry")
    try desktop.waitForAlert()
    try desktop.type("ada")
    try press("KP_Enter", hear: "entry")
    try desktop.key("Return")
    try session.hear("Plan", "Schedule Runs nightly", "Start entry 02:30")
    try desktop.waitForAlert()
    try press("Tab", hear: "Hosts entry")
    #expect(!session.speech.joined().contains("Hosts, Hosts"))
    try desktop.type("alpha\n")
    try session.hear("Added “alpha”")
    try desktop.key("Return")
    // An overlay may have closed before there was time to say so.
    if mode == "window" { try session.hear("Working") }
    try session.home.write("go", "")
    try session.hear("Sure", "It is final", "OK push button")
    try desktop.waitForAlert()
    try desktop.key("Return")
    let result = try script.wait()
    #expect(result.status == 0 && result.errors == "" && result.output.hasPrefix("ada\n"))
    #expect(result.output.contains(#""at":"02:30","hosts":["alpha"]"#))
    #expect(!session.orcaLog.contains("Traceback"))
  }

  @Test func aQuietApprovalIsWorkedByEar() throws {
    try session.startServices()
    try session.startOrca()
    let approval = try desktop.xalert(
      "approve", "--mode=quiet", "--reason", "--remember=k", "--deadline=1h", "--", "echo", "hello")
    try session.hear("notification Run this command?")
    try desktop.xalert("open").wait()
    try session.hear("echo hello", "Deny push button")
    #expect(["Folder, /", "User, ", "Answer by"].allSatisfy(session.speech.joined().contains))
    try desktop.waitForAlert()
    try press("shift+Tab", hear: "Remember this answer check box")
    try press("shift+Tab", hear: "Reason for")
    try desktop.type("late\n")
    #expect(try approval.wait().status == 77 && approval.errors == "late\n")
  }

  @Test func thePickersOfAFormAreWorkedByEar() throws {
    try session.startServices()
    try session.startOrca()
    try session.home.write("files/notes.txt", "")
    let form = try desktop.xalert(
      "show", "-",
      input: """
        {"title": "Plan", "fields": [
          {"id": "day", "type": "date", "label": "Day", "value": "2028-02-28"},
          {"id": "ink", "type": "color", "label": "Ink", "value": "#0000ff"},
          {"id": "file", "type": "folder", "label": "Place", "value": "\(session.home["files"])"}]}
        """)
    try session.hear("Day entry")
    try desktop.waitForAlert()
    try press("space", hear: "Monday 28 February 2028")
    try press("Escape", hear: "Day entry")
    try press("space", hear: "Monday 28 February 2028")
    try press("Right", hear: "Tuesday 29 February 2028")
    try press("Return", hear: "Day entry")
    try press("Tab", hear: "Ink entry")
    try press("space", hear: "saturation 100%")
    try press("Left", hear: "saturation 99%")
    try press("Tab", hear: "Hue horizontal slider 240")
    try press("Tab", hear: "light red")
    try press("Return", hear: "Ink entry")
    try press("Tab", hear: "Place entry")
    try press("Tab", hear: "Browse")
    try press("space", hear: "files, Items: 0")
    try desktop.waitForAlert()
    try press("Escape", hear: "Place entry")
    try desktop.waitForAlert()
    try desktop.key("Return")
    #expect(try form.wait().output.contains(##""day":"2028-02-29","ink":"#f87171""##))
    #expect(!session.orcaLog.contains("Traceback"))
  }

  @Test func aLateOrcaReadsAPasswordPromptAndToasts() throws {
    let prompt = try desktop.xalert("password", "Unlock", "For root")
    try desktop.waitForAlert()
    try session.startServices()
    try session.startOrca()
    try session.hear("Unlock", "password text")
    let neighbour = try Neighbour(on: desktop)
    try waitUntil("the grab was dropped") { neighbour.grabKeyboard() }
    neighbour.releaseKeyboard()
    try desktop.waitForAlert()
    try desktop.type("zqj")
    try press("KP_Enter", hear: "password text")
    try desktop.key("Return")
    #expect(try prompt.wait().output == "zqj\n")
    #expect(!session.speech.contains { $0.contains("z") || $0.contains("q") || $0.contains("j") })

    try desktop.xalert("notify", "Mail", "From Bob")
    try session.hear("notification Mail", "From Bob")
    try desktop.start([Project.program("xalert-notifyd")])
    try desktop.run(["gdbus", "wait", "--session", PrivateBus.name])
    try desktop.run(["notify-send", "Battery", "Nearly empty"])
    try session.hear("notification Battery", "Nearly empty")

    try desktop.xalert(
      "progress", "Backup", "--", "sh", "-c", "echo 10; echo '# Copying'; exec sleep 99")
    try session.hear("Backup", "Copying")
    try desktop.xalert("update", "--value=60")
    try session.hear("percent")
  }
}
