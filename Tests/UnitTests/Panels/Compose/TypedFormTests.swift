import FoundationEssentials
import Synchronization
import Testing
import XAlertTestSupport

@MainActor
struct TypedFormTests {
  enum Place: String, CaseIterable {
    case local
    case remote = "Another machine"
  }

  struct Plan: Equatable {
    var name = ""
    var place = Place.local
    var host = ""
    var port: UInt16 = 22
    var share: Float = 0.1
    var quota = 500
    var retries: Int?
    var day: AlertDate?
    var ink = Color(red: 0.123456, green: 0, blue: 1)
    var places: Set<Place> = []
    var key: Secret?
    var log: AlertPath?
    var isDraft = false
  }

  let desktop = FakeDesktop.make()

  var labels: [String] { desktop.top?.controls.map(\.label) ?? [] }

  var wizard: AlertForm<Plan> {
    AlertForm("New plan", editing: Plan(), ok: "Create") {
      FormPage("Basics") {
        FormField("Name", \.name).required()
        FormField("Place", \.place)
      }
      FormPage("Address") {
        FormField("Host", \.host)
        FormField("Port", \.port, in: 1...65535)
      }
      .visible(when: \.place, is: .remote)
    }
  }

  @Test func eachTypeComesBackAsItself() throws {
    let outcomes = desktop.show(
      AlertForm("All", editing: Plan()) {
        FormField("Name", \.name)
        FormField("Place", \.place, style: .list)
        FormField("Port", \.port)
        FormField("Share", \.share)
        FormField("Quota", slider: \.quota, in: 0...1000, step: 10)
        FormField("Retries", \.retries)
        FormField("Day", \.day)
        FormField("Ink", \.ink)
        FormField("Places", \.places)
        FormField("Key", \.key)
        FormField("Log", file: \.log)
        FormField("Draft", \.isDraft)
      })
    let texts = [
      "Name": "Zoë", "Port": "8080", "Share": "0.3", "Quota": "70", "Retries": "-2",
      "Day": "2028-02-29", "Ink": "#ff0000", "Key": "hunter2", "Log": "/var/log/x", "Draft": "true",
    ]
    for (field, text) in texts { try desktop.fill(text, in: field) }
    try desktop.pick("Another machine", in: "Place")
    try desktop.pick("local", "Another machine", in: "Places")
    try desktop.press("OK")
    var plan = try #require(outcomes.responses.first)
    #expect(plan.key.take()?.string == "hunter2")
    #expect(
      plan
        == Plan(
          name: "Zoë", place: .remote, port: 8080, share: 0.3, quota: 70, retries: -2,
          day: AlertDate("2028-02-29"), ink: Color(hex: 0xFF0000), places: [.local, .remote],
          log: AlertPath(string: "/var/log/x"), isDraft: true))
  }

  @Test func timesAndListsComeBackAsThemselves() throws {
    struct Job: Equatable {
      var time: AlertTime?
      var hosts = ["a"]
      var folders: [AlertPath] = []
    }
    let outcomes = desktop.show(
      AlertForm("", editing: Job()) {
        FormField("Time", \.time)
        FormField("Hosts", \.hosts)
        FormField("Folders", folders: \.folders)
      })
    try desktop.fill("02:30", in: "Time")
    try desktop.pick("b", "c", in: "Hosts")
    try desktop.pick("/srv", in: "Folders")
    try desktop.press("OK")
    let job = Job(
      time: AlertTime("02:30"), hosts: ["b", "c"], folders: [AlertPath(string: "/srv")])
    #expect(outcomes.responses == [job])
  }

  @Test func whatIsLeftAloneComesBackExactly() throws {
    let start = Plan(name: "two\nlines", log: AlertPath(string: "relative"))
    let outcomes = desktop.show(
      AlertForm("All", editing: start) {
        FormField("Name", \.name)
        FormField("Share", \.share)
        FormField("Ink", \.ink)
        FormField("Log", file: \.log)
      })
    try desktop.press("OK")
    #expect(outcomes.responses == [start])
  }

  @Test(arguments: ["65536", "-1", "1.5", "1e300", "x"])
  func aNumberThatItsTypeCannotHoldIsRefused(text: String) throws {
    let outcomes = desktop.show(AlertForm("", editing: Plan()) { FormField("Port", \.port) })
    try desktop.fill(text)
    try desktop.key(.return)
    #expect(outcomes.all.isEmpty && desktop.errors["Port"] != nil)
  }

  @Test func aStartThatAFieldCannotShowIsNeverAnswered() throws {
    let outcomes = desktop.show(
      AlertForm("", editing: Plan(host: "gone", port: 0, quota: 500)) {
        FormField("Port", \.port, in: 1...99)
        FormField("Host", \.host, from: ["a", "b"])
        FormField("Quota", slider: \.quota, in: 0...100)
      })
    try desktop.fill("7", in: "Port")
    #expect(try !desktop.panelControl("OK").isEnabled)
    try desktop.pick("b")
    try desktop.press("OK")
    #expect(outcomes.responses == [Plan(host: "b", port: 7, quota: 100)])
  }

  @Test func aHiddenPageIsPassedOverAndLeavesItsPartsAsTheyBegan() throws {
    let outcomes = desktop.show(wizard)
    try desktop.type("Backup")
    #expect(labels.contains("Create"))
    try desktop.pick("Another machine")
    try desktop.press("Next")
    try desktop.type("web-1")
    try desktop.press("Back")
    try desktop.pick("local")
    try desktop.press("Create")
    #expect(outcomes.responses == [Plan(name: "Backup")])
  }

  @Test func aFieldThatAnIfTakesAwayKeepsWhatWasTyped() throws {
    let outcomes = desktop.show(
      AlertForm("", editing: Plan()) { plan in
        FormField("Draft", \.isDraft)
        if !plan.isDraft { FormField("Host (\(plan.host.count))", \.host) }
        FormField("Port", \.port).visible { !$0.host.isEmpty }
      })
    try desktop.key(.tab)
    try desktop.type("web")
    #expect(labels.contains("Host (3)") && labels.contains("Port"))
    try desktop.press("Draft")
    #expect(labels == ["Draft", "Cancel", "OK"])
    try desktop.press("Draft")
    try desktop.press("OK")
    #expect(outcomes.responses == [Plan(host: "web")])
  }

  @Test func aChoiceFollowsItsLabelWhenTheOptionsChange() throws {
    let outcomes = desktop.show(
      AlertForm("", editing: Plan(host: "a")) { plan in
        FormField("Draft", \.isDraft)
        FormField("Host", \.host, from: plan.isDraft ? ["b", "c"] : ["a", "b"])
      })
    try desktop.pick("b")
    try desktop.press("Draft")
    try desktop.press("OK")
    #expect(outcomes.responses.map(\.host) == ["b"])
  }

  @Test func aCheckHasThePartsOwnType() throws {
    desktop.show(
      AlertForm("", editing: Plan()) {
        FormField("Port", \.port).check { $0 == 22 ? "Taken" : nil }
      })
    try desktop.key(.return)
    #expect(desktop.errors["Port"] == "Taken")
  }

  @Test func theValidatorSeesOnlyTheWholeValueAndItsErrorsFindTheirFields() async throws {
    let seen = Mutex<[String]>([])
    let outcomes = desktop.show(
      wizard.validate { plan in
        seen.withLock { $0.append(plan.host) }
        return plan.name == "a" ? [FormError(\.name, "Taken"), FormError("Try again")] : []
      })
    try desktop.type("a")
    try desktop.pick("Another machine")
    try desktop.press("Next")
    try desktop.type("web")
    try desktop.press("Create")
    await desktop.yield { desktop.errors["Name"] != nil }
    #expect(desktop.errors == ["Name": "Taken", "message": "Try again"])
    try desktop.fill("b", in: "Name")
    try desktop.press("Next")
    try desktop.press("Create")
    await desktop.yield { !outcomes.all.isEmpty }
    #expect(outcomes.responses == [Plan(name: "b", place: .remote, host: "web")])
    #expect(seen.withLock { $0 } == ["web", "web"])
  }

  var shortcut: AlertForm<Plan> {
    AlertForm("", editing: Plan(), ok: "Create") {
      FormPage("Basics") {
        FormField("Name", \.name)
        FormButton("Save") { $0.isDraft = true }
      }
      FormPage("Address") {
        FormField("Host", \.host).required()
        FormField("Retries", \.retries)
      }
    }
  }

  @Test func anAnswerFromAnEarlyPageNeedsAndTakesTheLaterOnes() throws {
    let outcomes = desktop.show(shortcut)
    try desktop.press("Save")
    #expect(outcomes.all.isEmpty && desktop.errors["Host"] != nil && labels.contains("Create"))
    try desktop.type("web")
    try desktop.fill("3", in: "Retries")
    for label in ["Back", "Save"] { try desktop.press(label) }
    #expect(outcomes.responses == [Plan(host: "web", retries: 3, isDraft: true)])
  }

  @Test func anAnswerFromAnEarlyPageIsValidatedAsItsButtonMakesIt() async throws {
    var form = shortcut.validate { $0.isDraft && $0.host == "a" ? [FormError(\.host, "No")] : [] }
    form.value.host = "a"
    let outcomes = desktop.show(form)
    try desktop.press("Save")
    await desktop.yield { !desktop.errors.isEmpty || !outcomes.all.isEmpty }
    #expect(desktop.errors == ["Host": "No"])
    try desktop.fill("b", in: "Host")
    for label in ["Back", "Save"] { try desktop.press(label) }
    await desktop.yield { !outcomes.all.isEmpty }
    #expect(outcomes.responses == [Plan(host: "b", isDraft: true)])
  }

  @Test func anEarlyPageCannotAnswerAheadOfTheWord() throws {
    var form = shortcut
    (form.value.host, form.alert.confirmationWord) = ("a", "yes")
    desktop.show(form)
    #expect(try !desktop.panelControl("Save").isEnabled)
  }

  @Test func returnInAFieldGoesToTheButtonBesideItAndNeverToCancel() throws {
    func search(_ buttons: [String]) -> AlertForm<String> {
      AlertForm("", editing: "") {
        AlertRow {
          FormField("Find", \.self)
          for label in buttons { FormButton(label) }
        }
      }
    }
    let one = desktop.show(search(["Go"]))
    try desktop.type("cats")
    try desktop.key(.return)
    let two = desktop.show(search(["Go", "Lucky"]))
    try desktop.type("dogs")
    try desktop.key(.return)
    #expect(one.responses == ["cats"] && two.all.isEmpty)
  }

  @Test func aButtonThatDoesNotSubmitLeavesOKInItsPlace() {
    desktop.show(
      AlertForm("", editing: 1) {
        AlertRow {
          ValueButton("None", 0)
          AlertButton.cancel()
        }
      })
    desktop.settle()
    #expect(labels == ["None", "Cancel", "OK"])
  }

  @Test func aDisabledFieldKeepsItsValueAndTakesNoInput() throws {
    let form = AlertForm("", editing: Plan(host: "web")) { plan in
      FormField("Host", \.host).disabled(!plan.isDraft)
      FormField("Name", \.name).required().disabled()
      FormField("Draft", \.isDraft)
    }
    let outcomes = desktop.show(form)
    try desktop.click(at: desktop.panelControl("Host").frame.center)
    #expect(try desktop.panelControl("Draft").isFocused)
    #expect(throws: TestFailure.self) { try desktop.fill("x", in: "Host") }
    try desktop.press("Draft")
    try desktop.fill("db", in: "Host")
    for label in ["Draft", "OK"] { try desktop.press(label) }
    #expect(outcomes.responses == [Plan(host: "db")])

    let terminal = FakeTerminal()
    terminal.presenter.enqueue(form)
    terminal.clock.advance(by: .seconds(2))
    #expect(terminal.lines.contains { $0.contains("Host: web") })
  }

  @Test func aPathThatIsNoTextSurvivesAnEditOfItsList() throws {
    let odd = try JSONDecoder().decode(AlertPath.self, from: Data("[47,233]".utf8))
    let outcomes = desktop.show(AlertForm("", editing: [odd]) { FormField("In", folders: \.self) })
    try desktop.pick(odd.description, "/srv", in: "In")
    try desktop.press("OK")
    #expect(outcomes.responses == [[odd, AlertPath(string: "/srv")]])
  }

  @Test func buttonsChangeTheValue() throws {
    let outcomes = desktop.show(
      AlertForm("", editing: Plan()) {
        FormField("Name", \.name)
        FormField("Host", \.host)
        AlertAction("Clear") { $0.name = "" }
        FormButton("Save as draft") { $0.isDraft = true }
      })
    for field in ["Name", "Host"] { try desktop.fill("x", in: field) }
    try desktop.press("Clear")
    #expect(try desktop.panelControl("Name").value == "")
    try desktop.press("Save as draft")
    #expect(outcomes.responses == [Plan(host: "x", isDraft: true)])
  }

  @Test func fieldsForAnArrayComeAndGoWithItsElements() throws {
    var form = AlertForm("", editing: ["a", "b", "c"]) { hosts in
      for place in hosts.indices {
        AlertRow {
          FormField("Host \(place)", \.[place])
          AlertAction("Remove \(place)") { $0.remove(at: place) }
        }
      }
      AlertAction("Add") { $0.append("new") }
    }
    let outcomes = Outcomes<[String]>()
    let request = desktop.presenter.enqueue(form, completion: outcomes.record)
    for place in [0, 2] { try desktop.fill("typed \(place)", in: "Host \(place)") }
    for label in ["Remove 0", "Add"] { try desktop.press(label) }
    #expect(desktop.top?.controls.compactMap(\.value) == ["b", "typed 2", "new"])
    form.value = ["only"]
    request.update(form)
    try desktop.press("OK")
    #expect(outcomes.responses == [["only"]])
  }

  @Test func anUpdateReachesOnlyWhatWasNotEdited() throws {
    var form = AlertForm("", editing: Plan()) {
      FormField("Name", \.name)
      FormField("Host", \.host)
    }
    let outcomes = Outcomes<Plan>()
    let request = desktop.presenter.enqueue(form, completion: outcomes.record)
    try desktop.type("mine")
    form.value = Plan(name: "theirs", host: "web")
    #expect(request.update(form))
    try desktop.press("OK")
    #expect(outcomes.responses == [Plan(name: "mine", host: "web")])
  }

  @Test func aFormOfFieldsLooksLikeTheSameAlert() throws {
    desktop.show(AlertForm("Form", editing: Plan()) { FormField("Name", \.name) })
    let typed = try desktop.picture()
    try desktop.key(.escape)
    desktop.showForm(.text("a", label: "Name"))
    #expect(try desktop.picture() == typed)
  }
}

extension FakeDesktop {
  /// Lets tasks and threads run, and the clock with them, until `condition` holds.
  func yield(until condition: () -> Bool) async {
    let deadline = ContinuousClock.now + .seconds(60)
    while !condition() {
      guard ContinuousClock.now < deadline else { return _ = Issue.record("it never happened") }
      try? await Task.sleep(for: .milliseconds(1))
      // Slowly, so that no validator runs out of time on a busy machine.
      clock.advance(by: .microseconds(400))
    }
  }
}
